package dataset

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"supportdeck/dataset/internal/names"
)

// CSV returns rows as a file for spreadsheets, in which each cell stays text. It starts
// with a byte order mark, which tells them that it is UTF-8.
func CSV(rows [][]string) string {
	var text strings.Builder
	text.WriteString(byteOrderMark)
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = SpreadsheetText(cell)
		}
		// Writing to a string cannot fail.
		_ = writer.Write(cells)
	}
	writer.Flush()
	return text.String()
}

// table returns the rows of one of a set's CSV files, but for empty ones and comments.
// Their separator is the first that gives some row that the caller knows.
func (p *parser) table(file string, maxRows int, known func(record) bool) []record {
	text := lineEnds.Replace(strings.TrimPrefix(p.files[file], byteOrderMark))
	separators := []rune{',', ';', '\t'}
	at := slices.IndexFunc(separators, func(separator rune) bool {
		rows, _ := splitTable(file, text, separator, maxRows)
		return slices.ContainsFunc(rows, known)
	})
	rows, faults := splitTable(file, text, separators[max(0, at)], maxRows)
	p.faults = append(p.faults, faults...)
	return rows
}

// splitTable stops at the first fault, and returns the rows before it.
func splitTable(file, text string, separator rune, maxRows int) ([]record, Faults) {
	var rows []record
	lines, reader := strings.Split(text, "\n"), newCSVReader(text, separator)
	for {
		cells, number, err := readRecord(reader, lines)
		row := record{line{file: file, number: number}, plainCells(cells)}
		switch {
		case errors.Is(err, io.EOF):
			return rows, nil
		case err != nil:
			return rows, Faults{{file, number, err.Error()}}
		case len(row.cells) == 0 || strings.HasPrefix(row.cells[0], "#"):
		case len(rows) == maxRows:
			return rows, Faults{{file, number, "the file passes the limit of " + grouped(uint64(maxRows)) + " rows"}}
		default:
			rows = append(rows, row)
		}
	}
}

// plainCells undoes what [CSV] and spreadsheets add: apostrophes, and empty cells at the end.
func plainCells(cells []string) []string {
	filled := 0
	for i, cell := range cells {
		cells[i] = names.Tidy(cell)
		if looksLikeFormula(cells[i]) {
			cells[i] = strings.TrimPrefix(cells[i], "'")
		}
		if cells[i] != "" {
			filled = i + 1
		}
	}
	return cells[:filled]
}
