package dataset

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// A record is a table's row as it stands in the file, with its cells tidied.
type record struct {
	at    line
	cells []string
}

func (r record) cell(position int) string {
	if position < len(r.cells) {
		return cell.WithoutDitto(r.cells[position])
	}
	return ""
}

// fills reports whether the record has text of its own under a heading. A cell that
// is merged over two rows of remarks must not give its card twice.
func (r record) fills(heading heading) bool {
	text := r.cell(heading.position)
	return text != "" && text == r.cells[heading.position]
}

func (r record) startsAsTotals() bool { return isTotalsLabel(cmp.Or(r.cells...)) }

// readTable returns the rows below a header, but for the empty ones and the comments.
func (r *collectionReader) readTable(h header) []row {
	records := r.withoutComments(r.readRecords(h))
	chosen := r.chooseColumns(h, records)
	var rows []row
	for _, record := range records {
		if !slices.ContainsFunc(chosen, record.fills) {
			continue
		}
		name := record.cell(chosen[0].position)
		if r.isCrossedOut(name) {
			r.noteSkipped(record.at, name)
			continue
		}
		row := row{at: record.at}
		for _, heading := range chosen {
			row.cells[heading.column] = record.cell(heading.position)
			r.filled[heading.column] = r.filled[heading.column] || record.fills(heading)
		}
		if needsApostrophe(name) {
			row.cells[nameColumn] = strings.TrimPrefix(name, "'")
		}
		if r.isShifted(h, chosen, record) {
			row.fault = fmt.Sprintf("the row has more cells than the header; put quotes around a name that holds %q", h.separator)
		}
		// A totals row has its label in the first column, which need not be the name's.
		row.totalsLabel = name == "" && slices.ContainsFunc(record.cells, isTotalsLabel)
		rows = append(rows, r.withMarksOfName(row))
	}
	isInventory := slices.ContainsFunc(chosen, func(heading heading) bool { return heading.column == copiesColumn && heading.alias })
	if isInventory || isChecklist(rows) {
		r.blankCopies = 0
	}
	return rows
}

// isShifted reports whether a record has more cells than the header, and those are
// not just a remark at its end. A separator has then split a name or a number.
func (r *collectionReader) isShifted(h header, chosen []heading, record record) bool {
	width := len(h.cells)
	if len(record.cells) <= width || strings.Join(record.cells[width:], "") == "" {
		return false
	}
	name, next := record.cell(chosen[0].position), record.cell(chosen[0].position+1)
	if hasLetter(next) && r.namesCard(name+next) {
		return true
	}
	remark := record.cells[width-1:]
	if isChosen(chosen, width-1) {
		remark = remark[1:]
	}
	return !hasLetter(cmp.Or(remark...))
}

// withoutComments drops the records that start with a comment's sign. If most start
// as "#12" does, that is how they are numbered.
func (r *collectionReader) withoutComments(records []record) (kept []record) {
	numbered := 0
	for _, record := range records {
		if isRowNumber(record.cell(0)) {
			numbered++
		}
	}
	for _, record := range records {
		first := record.cell(0)
		isNumber := 2*numbered > len(records) && isRowNumber(first)
		if cell.IsComment(first) && !isNumber && r.isCrossedOut(first) {
			r.noteSkipped(record.at, first)
		} else {
			kept = append(kept, record)
		}
	}
	return kept
}

func isRowNumber(text string) bool {
	digits, signed := strings.CutPrefix(text, "#")
	_, isNumber := cell.Number(digits)
	return signed && isNumber
}

// readRecords leaves out the empty rows, and the header where it is repeated.
func (r *collectionReader) readRecords(h header) []record {
	var records []record
	lines := strings.Split(h.body, "\n")
	reader := newCSVReader(h.body, h.separator)
	for {
		cells, number, err := readRecord(reader, lines, len(h.cells))
		if errors.Is(err, io.EOF) {
			return records
		}
		at := line{file: h.at.file, number: h.at.number + number}
		if err != nil {
			r.fault(at, "%v", err)
			return records
		}
		for i, cell := range cells {
			cells[i] = names.Tidy(cell)
		}
		switch {
		case cmp.Or(cells...) == "" || h.isRepeatedBy(cells):
		case len(records) == MaxHoldings:
			r.tooManyRows(at)
			return nil
		default:
			records = append(records, record{at, cells})
		}
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	// With tabs, trimming would also swallow empty cells.
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// readRecord allows quotes as people type them: FN-2199 "Nines", or "spare" for now.
// It does so line by line: over a whole file, an unclosed quote would swallow rows.
func readRecord(reader *csv.Reader, lines []string, width int) (cells []string, number int, err error) {
	cells, err = reader.Read()
	if err == nil {
		number, _ = reader.FieldPos(0)
		return cells, number, nil
	}
	broken, isBroken := errors.AsType[*csv.ParseError](err)
	if !isBroken {
		return nil, 0, err
	}
	lenient := newCSVReader(lines[broken.StartLine-1], reader.Comma)
	lenient.LazyQuotes = true
	cells, err = lenient.Read()
	swallowsCells := errors.Is(broken.Err, csv.ErrQuote) && len(cells) < width
	if broken.StartLine != broken.Line || swallowsCells {
		return nil, broken.StartLine, broken.Err
	}
	return cells, broken.Line, err
}
