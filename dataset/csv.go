package dataset

import (
	"encoding/csv"
	"errors"
	"io"
	"math"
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

// firstCell keeps a name at the start of a row from making that a comment.
func firstCell(name string) string {
	if looksLikeComment(name) {
		return "'" + name
	}
	return name
}

func looksLikeComment(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, "'"), "#") }

// A csvRow is one of a set's CSV files'.
type csvRow struct {
	record
	isComment bool
}

// table returns the rows of one of a set's CSV files, but for empty ones.
// Their separator is the first that gives some row that the caller knows.
func (p *parser) table(file string, maxRows int, known func(csvRow) bool) []csvRow {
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
func splitTable(file, text string, separator rune, maxRows int) ([]csvRow, Faults) {
	var rows []csvRow
	lines, reader := strings.Split(text, "\n"), newCSVReader(text, separator)
	for {
		cells, number, err := readRecord(reader, lines, math.MaxInt)
		isComment := len(cells) > 0 && strings.HasPrefix(names.Tidy(cells[0]), "#")
		row := csvRow{record{line{file: file, number: number}, plainCells(cells)}, isComment}
		switch {
		case errors.Is(err, io.EOF):
			return rows, nil
		case err != nil:
			return rows, Faults{{file, number, err.Error()}}
		case len(row.cells) == 0:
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
		if looksLikeFormula(cells[i]) || i == 0 && looksLikeComment(cells[i]) {
			cells[i] = strings.TrimPrefix(cells[i], "'")
		}
		if cells[i] != "" {
			filled = i + 1
		}
	}
	return cells[:filled]
}
