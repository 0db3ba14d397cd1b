package dataset

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"supportdeck/dataset/internal/names"
)

// An Import is a collection as read from a file or a pasted list.
type Import struct {
	// Collection has a holding for each row, even those that match no card.
	Collection Collection
	// Unmatched says why each of those matches none, with the nearest cards.
	Unmatched Faults
	// Warnings name the columns that were not read, if they may stand for a missing one.
	Warnings Faults
}

// ParseCollection reads CSV with the columns name, rarity, copies, state and
// in_use, of which only name is needed. Text without such a header is read as a
// list of cards, one a line. Faults name the given file. Its error is always [Faults].
//
// The separator may be a comma, a semicolon or a tab. Rows above the header,
// empty rows, other columns, the order of columns, letter case and line ends
// make no difference.
func ParseCollection(set *Set, file, text string) (Import, error) {
	if len(text) > MaxFileBytes {
		return Import{}, Faults{{File: file, Cause: fmt.Sprintf("the file passes the limit of %d MiB", MaxFileBytes>>20)}}
	}
	r := collectionReader{set: set, byName: map[string][]Card{}}
	for id, position := range set.positions() {
		r.byName[id.Name] = append(r.byName[id.Name], set.Cards[position])
	}
	rows, headed := r.readRows(file, text)
	for _, row := range rows {
		r.readHolding(row)
	}
	if len(r.faults) == 0 && !headed && len(r.Unmatched) == len(rows) {
		r.fault(line{file: file}, "there is no header row with a name column, and no line names a card")
		r.faults = append(r.faults, r.Unmatched[:min(len(r.Unmatched), maxFaults)]...)
	}
	if len(r.faults) > 0 {
		return Import{}, r.faults
	}
	return r.Import, nil
}

type collectionReader struct {
	faultLog
	Import
	set    *Set
	byName map[string][]Card // by names.Key
}

func (r *collectionReader) readHolding(row row) {
	faults := len(r.faults)
	holding := Holding{
		CardID: r.cardID(row),
		Copies: r.number(row, copiesColumn, 0, MaxNumber, 1),
		InUse:  r.number(row, inUseColumn, 0, MaxNumber, 0),
	}
	if text := row.cells[stateColumn]; text != "" {
		var err error
		holding.State, err = ParseState(text)
		if err != nil {
			r.fault(row.at, "%v", err)
		}
	}
	if len(r.faults) == faults && holding.InUse > holding.Copies {
		r.fault(row.at, "%d copies are in use, but only %d are owned", holding.InUse, holding.Copies)
	}
	if len(r.faults) == 0 {
		r.match(row.at, &holding)
		r.Collection.Holdings = append(r.Collection.Holdings, holding)
	}
}

// cardID also reads a rarity from the name, as in "4* Agen Kolar".
func (r *collectionReader) cardID(row row) CardID {
	id := CardID{Name: row.cells[nameColumn], Rarity: r.number(row, rarityColumn, MinRarity, MaxRarity, 0)}
	starred := parseCardID(id.Name)
	if r.byName[names.Key(id.Name)] == nil && starred.Rarity <= MaxRarity && starred.Rarity == cmp.Or(id.Rarity, starred.Rarity) {
		id = starred
	}
	if id.Name == "" {
		r.fault(row.at, "the row has no name")
	}
	return id
}

// number reads a cell as spreadsheets and people write it: 4, 4.0 or 4★.
func (r *collectionReader) number(row row, column column, low, high, fallback int) int {
	text := row.cells[column]
	if text == "" {
		return fallback
	}
	number, err := strconv.Atoi(withoutZeroFraction(strings.TrimRight(text, "*★ ")))
	if err != nil || number < low || number > high {
		r.fault(row.at, "%s is %s, but must be a whole number from %d to %s", columnNames[column], names.Quote(text), low, grouped(uint64(high)))
	}
	return number
}

// match gives the holding its card's own name and rarity, or notes why it cannot.
func (r *collectionReader) match(at line, holding *Holding) {
	var found []Card
	for _, card := range r.byName[names.Key(holding.Name)] {
		if holding.Rarity == 0 || holding.Rarity == card.Rarity {
			found = append(found, card)
		}
	}
	text := holding.Name
	if holding.Rarity != 0 {
		text = holding.String()
	}
	cause := names.Quote(text) + " names no single card"
	switch {
	case len(found) == 1:
		holding.CardID = found[0].CardID
		if holding.State <= found[0].BestState() {
			return
		}
		cause = names.Quote(found[0].String()) + " cannot awaken"
	case names.Affordable(len(r.Unmatched), len(r.set.Cards)):
		_, err := r.set.findCard(holding.CardID, text)
		cause = err.Error()
	}
	r.Unmatched = append(r.Unmatched, Fault{File: at.file, Line: at.number, Cause: cause})
}
