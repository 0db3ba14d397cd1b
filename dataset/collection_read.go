package dataset

import (
	"slices"
	"strings"

	"supportdeck/dataset/internal/names"
	"supportdeck/internal/lists"
)

// An Import is a collection as read from a file or a pasted list.
type Import struct {
	// Collection has a holding for each row, even those that match no card.
	Collection Collection
	// Unmatched says why each of those matches none, with the nearest cards.
	Unmatched Faults
	// Warnings name the columns that were not read, if they may stand for a missing
	// one. They also tell of a table without rows.
	Warnings Faults
	// UnmatchedRows is Unmatched as data, in the same order.
	UnmatchedRows []UnmatchedRow
	// Notes say how the file was understood: which columns went by another name,
	// which rows were skipped, and what an empty cell of copies stands for.
	Notes Faults
	// Omitted says for each holding what its row left to a default.
	Omitted []Omitted
	// BadRows are the rows that could not be read, which Collection lacks.
	BadRows []BadRow
}

// Omitted says which numbers of a holding are defaults, and not from the file.
type Omitted struct{ Copies, State, InUse bool }

// A BadRow is a row with a cell that cannot be read.
type BadRow struct {
	Line  int
	Cause string
	// Holding has the cells that could be read. For the others it has no name, rarity 0, or -1.
	Holding Holding
	Omitted Omitted
}

// An UnmatchedRow is a row of an [Import] that matches no card.
type UnmatchedRow struct {
	// Index is the row's place in the Import's Collection.Holdings.
	Index int
	Line  int
	// Holding has the name as it was written, and rarity 0 if none was. The
	// exception is a card that cannot awaken, which has its own name and rarity.
	Holding Holding
	// Past the first few hundred rows, an unknown name has no candidates here.
	// [Set.Mismatch] finds them.
	Mismatch
}

// ParseCollection reads CSV with the columns name, rarity, copies, state and
// in_use, of which only name is needed. They may have other usual names, such as
// Quantity. Text without such a header is read as a list of cards, with lines such
// as "3x Rabe (emax)". Faults name the given file. Its error is always [Faults].
// If all those are in single rows, the Import comes with it, and has them as BadRows.
// A header without rows is an empty collection, as [Collection.WriteCSV] writes it.
//
// The separator may be a comma, a semicolon or a tab. Rows above the header,
// empty rows, comments, totals rows, other columns, the order of columns and
// line ends make no difference. Names match as [NameKey] says.
func ParseCollection(set *Set, file, text string) (Import, error) {
	r := collectionReader{index: set.index(), blankCopies: 1}
	rows, headed := r.readRows(file, text)
	fileIsSound := len(r.faults) == 0
	for i := 0; i < len(rows) && !r.gaveUp(); i++ {
		r.readRow(rows[i], i == len(rows)-1)
	}
	r.noteBlankCopies()
	lists.SortBy(r.Notes, func(a, b Fault) int { return a.Line - b.Line })
	switch {
	case len(r.faults) > 0 && fileIsSound && !r.gaveUp():
		return r.Import, r.faults
	case len(r.faults) > 0:
	case len(r.Collection.Holdings) == 0 && headed:
		r.Warnings = append(r.Warnings, Fault{File: file, Cause: noCards})
		return r.Import, nil
	case len(r.Collection.Holdings) == 0:
		r.fault(line{file: file}, noCards)
	case !headed && !r.looksLikeList():
		r.fault(line{file: file}, "there is no header row with a name column, and no line names a card; the first is %s",
			names.Quote(rows[0].cells[nameColumn]))
	default:
		return r.Import, nil
	}
	return Import{}, r.faults
}

const noCards = "the file lists no cards"

type collectionReader struct {
	faultLog
	Import
	index cardIndex
	// filled says which columns of a table have text in some row.
	filled [columns]bool
	// blankCopies is what an empty cell of copies stands for. It is 1 under "copies",
	// but a column such as "Owned" or "Qty" is left empty for a card that one lacks.
	blankCopies int
	// blanks are the rows that have such a cell beside filled ones.
	blanks []line
}

func (r *collectionReader) note(at line, text string) {
	if len(r.Notes) < maxFaults {
		r.Notes = append(r.Notes, Fault{at.file, at.number, text})
	}
}

// readRows returns the rows that are not empty, and whether they had a header.
func (r *collectionReader) readRows(file, text string) (rows []row, headed bool) {
	if len(text) > MaxFileBytes {
		r.fault(line{file: file}, "the file passes the limit of %d MiB", MaxFileBytes>>20)
		return nil, false
	}
	if strings.ContainsRune(text, 0) {
		r.fault(line{file: file}, notText)
		return nil, false
	}
	text = lineEnds.Replace(strings.TrimPrefix(text, byteOrderMark))
	header := r.findHeader(file, text)
	if header.known() == 0 {
		return r.readList(file, text), false
	}
	return r.readTable(header), true
}

func (r *collectionReader) tooManyRows(at line) {
	r.fault(at, "the file passes the limit of %s rows", grouped(MaxHoldings))
}

func (r *collectionReader) readRow(row row, last bool) {
	if r.isTotals(row, last) {
		r.note(row.at, "the row is skipped as a total")
		return
	}
	earlier := len(r.faults)
	holding := r.readHolding(row)
	omitted := r.omitted(row, holding.Copies)
	position, mismatch := r.index.match(holding)
	if position >= 0 {
		holding.CardID = r.index.set.Cards[position].CardID
	}
	if len(r.faults) > earlier {
		var causes []string
		for _, fault := range r.faults[earlier:] {
			causes = append(causes, fault.Cause)
		}
		r.BadRows = append(r.BadRows, BadRow{row.at.number, strings.Join(causes, "; "), holding, omitted})
		return
	}
	if row.cells[copiesColumn] == "" && r.filled[copiesColumn] {
		r.blanks = append(r.blanks, row.at)
	}
	if mismatch.Reason == UnknownName && names.Affordable(len(r.Unmatched), len(r.index.set.Cards)) {
		mismatch.Candidates = r.index.set.nearCards(holding.CardID)
	}
	if mismatch.Reason != "" {
		r.Unmatched = append(r.Unmatched, Fault{row.at.file, row.at.number, mismatch.cause(holding.CardID)})
		r.UnmatchedRows = append(r.UnmatchedRows, UnmatchedRow{len(r.Collection.Holdings), row.at.number, holding, mismatch})
	}
	r.Collection.Holdings = append(r.Collection.Holdings, holding)
	r.Omitted = append(r.Omitted, omitted)
}

// noteBlankCopies is not bound by the limit on notes, for it may concern most rows.
func (r *collectionReader) noteBlankCopies() {
	if len(r.blanks) == 0 {
		return
	}
	text := "an empty cell of copies is read as not owned"
	if r.blankCopies == 1 {
		text = "an empty cell of copies is read as 1; write 0 for a card that you do not own"
	}
	if len(r.blanks) > 1 {
		text += " (" + names.Count(len(r.blanks), "row") + ")"
	}
	r.Notes = append(r.Notes, Fault{r.blanks[0].file, r.blanks[0].number, text})
}

// looksLikeList reports whether some line names a card, or nearly does. A line with
// separators that is only near a name is more likely from a table with an unknown header.
func (r *collectionReader) looksLikeList() bool {
	return len(r.UnmatchedRows) < len(r.Collection.Holdings) || slices.ContainsFunc(r.UnmatchedRows, func(row UnmatchedRow) bool {
		return row.Reason != UnknownName || len(row.Candidates) > 0 && !strings.ContainsAny(row.Holding.Name, ",;")
	})
}
