package dataset

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset/internal/cell"
)

const byteOrderMark = "\ufeff"

// WriteCSV writes the collection so that [ParseCollection] reads it back whole.
// The text starts with a byte order mark, which tells spreadsheets that it is UTF-8.
func (c *Collection) WriteCSV(w io.Writer) error { return c.WriteCSVWith(w, "", nil) }

// WriteCSVWith adds a column with a remark for each holding, unless its heading is "".
func (c *Collection) WriteCSVWith(w io.Writer, heading string, remarks []string) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	records := [][]string{columnNames[:]}
	for _, holding := range c.Holdings {
		name, rarity := holding.Name, ""
		if needsApostrophe(name) {
			name = "'" + name
		}
		if holding.Rarity != 0 {
			rarity = strconv.Itoa(holding.Rarity)
		}
		records = append(records, []string{name, rarity, strconv.Itoa(holding.Copies), holding.State.String(), strconv.Itoa(holding.InUse)})
	}
	for i, cell := range append([]string{heading}, remarks...) {
		if heading != "" {
			records[i] = slices.Concat(records[i], []string{cell})
		}
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	return writer.WriteAll(records)
}

// needsApostrophe reports whether a name would else be run by a spreadsheet, or not be read back as a name.
func needsApostrophe(name string) bool {
	return looksLikeFormula(name) || cell.IsCrossedOut(strings.TrimLeft(name, "'"))
}

// SpreadsheetText returns a name as a cell of a CSV file. It puts an apostrophe
// before one that a spreadsheet would run as a formula.
func SpreadsheetText(name string) string {
	if looksLikeFormula(name) {
		return "'" + name
	}
	return name
}

// looksLikeFormula reports whether a name needs an apostrophe to stay text in a
// spreadsheet. One that has such an apostrophe already needs another, so that
// taking one off always gives the name back.
func looksLikeFormula(name string) bool {
	return strings.IndexAny(strings.TrimLeft(name, "'"), "=+-@") == 0
}
