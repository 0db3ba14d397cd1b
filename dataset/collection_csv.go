package dataset

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"supportdeck/dataset/internal/names"
)

// A record is a table's row as it stands in the file, with its cells tidied.
type record struct {
	at    line
	cells []string
}

func (r record) cell(position int) string {
	if position < len(r.cells) {
		return r.cells[position]
	}
	return ""
}

func (r record) fills(heading heading) bool { return r.cell(heading.position) != "" }

// readTable returns the rows below a header, but for the empty ones.
func (r *collectionReader) readTable(h header, body string) []row {
	records := r.readRecords(h, body)
	chosen := r.chooseColumns(h, records)
	var rows []row
	for _, record := range records {
		row := row{at: record.at}
		for _, heading := range chosen {
			row.cells[heading.column] = record.cell(heading.position)
		}
		if looksLikeFormula(row.cells[nameColumn]) {
			row.cells[nameColumn] = strings.TrimPrefix(row.cells[nameColumn], "'")
		}
		// A totals row has its label in the first column, which need not be the name's.
		row.totalsLabel = row.cells[nameColumn] == "" && slices.ContainsFunc(record.cells, isTotalsLabel)
		if row.cells != [columns]string{} {
			rows = append(rows, r.withMarksOfName(row))
		}
	}
	return rows
}

func (r *collectionReader) readRecords(h header, body string) []record {
	var records []record
	lines := strings.Split(body, "\n")
	reader := newCSVReader(body, h.separator)
	for !r.gaveUp() {
		cells, number, err := readRecord(reader, lines)
		if errors.Is(err, io.EOF) {
			break
		}
		at := line{file: h.at.file, number: h.at.number + number}
		if err != nil {
			r.fault(at, "%v", err)
			break
		}
		for i, cell := range cells {
			cells[i] = names.Tidy(cell)
		}
		record := record{at, cells}
		switch {
		case strings.Join(cells[min(len(h.cells), len(cells)):], "") != "":
			r.fault(at, "the row has more cells than the header; put quotes around a name that holds %q", h.separator)
		case h.isRepeatedBy(cells) || !slices.ContainsFunc(h.headings, record.fills):
		case len(records) == MaxHoldings:
			r.tooManyRows(at)
			return nil
		default:
			records = append(records, record)
		}
	}
	return records
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	// With tabs, trimming would also swallow empty cells.
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// readRecord allows quotes inside a plain cell, as in a typed FN-2199 "Nines".
// It does so line by line: over a whole file, an unclosed quote would swallow rows.
func readRecord(reader *csv.Reader, lines []string) (cells []string, number int, err error) {
	cells, err = reader.Read()
	broken, isBroken := errors.AsType[*csv.ParseError](err)
	switch {
	case err == nil:
		number, _ = reader.FieldPos(0)
		return cells, number, nil
	case !isBroken:
		return nil, 0, err
	case errors.Is(err, csv.ErrBareQuote) && broken.StartLine == broken.Line:
		lenient := newCSVReader(lines[broken.Line-1], reader.Comma)
		lenient.LazyQuotes = true
		cells, err = lenient.Read()
		return cells, broken.Line, err
	}
	return nil, broken.StartLine, broken.Err
}
