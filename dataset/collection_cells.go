package dataset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// A row is a holding's cells, tidied.
type row struct {
	at    line
	cells [columns]string
	// totalsLabel is set if a cell outside the name's calls the row a total.
	totalsLabel bool
	// fault is set if the cells may not be in their columns.
	fault string
}

func nameRow(text string) row { return row{cells: [columns]string{nameColumn: text}} }

// unread stands for a number or a state that cannot be read.
const unread = -1

// readHolding logs a fault for each cell that cannot be read.
func (r *collectionReader) readHolding(row row) Holding {
	earlier := len(r.faults)
	if row.fault != "" {
		r.fault(row.at, "%s", row.fault)
	}
	holding := Holding{
		CardID: r.cardID(row),
		State:  r.state(row),
		Copies: r.number(row, copiesColumn, r.blankCopies),
		InUse:  r.number(row, inUseColumn, 0),
	}
	inUse := row.cells[inUseColumn]
	ticked, _ := cell.Tick(inUse)
	switch {
	case len(r.faults) > earlier:
	case ticked && holding.Copies > 1:
		r.fault(row.at, "in_use is %s, but must say how many of the %d copies are in use", names.Quote(inUse), holding.Copies)
	case holding.InUse > holding.Copies:
		r.fault(row.at, "more copies are in use (%d) than are owned (%d)", holding.InUse, holding.Copies)
	}
	return holding
}

// omitted takes an empty cell for a default only beside filled ones. A row with no
// copies and no state is about the card in every state.
func (r *collectionReader) omitted(row row, copies int) Omitted {
	return Omitted{
		Copies: row.cells[copiesColumn] == "" && copies > 0,
		State:  row.cells[stateColumn] == "" && (!r.filled[stateColumn] || copies == 0),
		InUse:  row.cells[inUseColumn] == "" && !r.filled[inUseColumn],
	}
}

// cardID also reads a rarity from the name, as in "4* Agen Kolar".
func (r *collectionReader) cardID(row row) CardID {
	id := CardID{Name: row.cells[nameColumn], Rarity: max(0, r.number(row, rarityColumn, 0))}
	if cause := cell.Error(id.Name); cause != "" {
		r.fault(row.at, "%s", cause)
		return CardID{Rarity: id.Rarity}
	}
	starred := parseCardID(id.Name)
	agrees := starred.Rarity <= MaxRarity && starred.Rarity == cmp.Or(id.Rarity, starred.Rarity)
	if agrees && !r.index.hasExactly(id.Name) {
		id = starred
	}
	if id.Name == "" {
		r.fault(row.at, "the row has no name")
	}
	return id
}

func (r *collectionReader) state(row row) State {
	if row.cells[stateColumn] == "" {
		return Base
	}
	state, err := readState(row.cells[stateColumn])
	if err != nil {
		r.fault(row.at, "%s", cmp.Or(cell.Error(row.cells[stateColumn]), err.Error()))
		return unread
	}
	return state
}

// readState also takes the number of evolutions.
func readState(text string) (State, error) {
	if evolutions, ok := cell.Number(text); ok && 0 <= evolutions && evolutions <= int(Emax) {
		return State(evolutions), nil
	}
	return ParseState(text)
}

func (r *collectionReader) number(row row, column column, blank int) int {
	text := row.cells[column]
	if text == "" {
		return blank
	}
	if !r.fits(column, text) {
		low, high := column.limits()
		cause := fmt.Sprintf("%s is %s, but must be a whole number from %d to %s", columnNames[column], names.Quote(text), low, grouped(uint64(high)))
		r.fault(row.at, "%s", cmp.Or(cell.Error(text), cause))
		return unread
	}
	number, _ := readNumber(column, text)
	return number
}

func (c column) limits() (low, high int) {
	if c == rarityColumn {
		return MinRarity, MaxRarity
	}
	return 0, MaxNumber
}

// readNumber reads a rarity such as 4 or 4★, and a count such as 3, 3x or a tick.
func readNumber(column column, text string) (number int, ok bool) {
	if number, ok := cell.Number(text); ok {
		return number, true
	}
	if column == rarityColumn {
		return cell.Stars(text)
	}
	ticked, ok := cell.Tick(text)
	switch {
	case ticked:
		return 1, true
	case ok:
		return 0, true
	}
	return cell.Times(text)
}

// fits reports whether a cell can be read as one of a column's.
func (r *collectionReader) fits(column column, text string) bool {
	switch column {
	case nameColumn:
		_, found := r.withMarks(nameRow(text), nameMarks)
		return found
	case stateColumn:
		_, err := readState(text)
		return err == nil
	}
	number, ok := readNumber(column, text)
	low, high := column.limits()
	return ok && low <= number && number <= high
}

// isChecklist reports whether copies are ticked, so that a blank means none.
func isChecklist(rows []row) bool {
	return slices.ContainsFunc(rows, func(row row) bool {
		ticked, _ := cell.Tick(row.cells[copiesColumn])
		return ticked
	})
}

var totalsLabels = []string{"total", "totals", "sum", "grandtotal", "subtotal", "totalcards", "cardstotal", "totalcopies", "totalowned"}

func isTotalsLabel(text string) bool { return slices.Contains(totalsLabels, onlyLetters(text)) }

// isTotals knows a totals row by its label. The last row needs none, if it has no
// name and its copies are the sum of those above, or a formula.
func (r *collectionReader) isTotals(row row, last bool) bool {
	name := row.cells[nameColumn]
	if row.totalsLabel || isTotalsLabel(name) && !r.namesCard(name) {
		return true
	}
	if !last || name+row.cells[stateColumn] != "" {
		return false
	}
	sum := 0
	for _, holding := range r.Collection.Holdings {
		sum += holding.Copies
	}
	stated, ok := cell.Number(row.cells[copiesColumn])
	return ok && stated == sum || strings.HasPrefix(row.cells[copiesColumn], cell.NoValue)
}
