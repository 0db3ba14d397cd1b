// Package atlasfile writes an atlas as a table for a spreadsheet, a forum or a
// wiki. Its columns are the cost, the level of each of the set's skills, and the
// cards. No name, whatever it holds, turns into a formula or markup.
package atlasfile

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A Format is a way to write a table.
type Format string

const (
	// CSV has a column for each card. It starts with a byte order mark, which tells
	// spreadsheets that it is UTF-8.
	CSV Format = "csv"
	// Markdown is a table as GitHub and Reddit read it.
	Markdown Format = "markdown"
	// Wikitext is a sortable table for MediaWiki.
	Wikitext Format = "wikitext"
)

// Write writes the rows of a set's atlas.
func Write(w io.Writer, format Format, set *dataset.Set, rows []solver.AtlasRow) error {
	switch format {
	case CSV:
		return writeCSV(w, set, rows)
	case Markdown:
		return markdown.write(w, set, rows)
	case Wikitext:
		return wikitext.write(w, set, rows)
	}
	return fmt.Errorf("the format is %s, %s or %s, not %q", CSV, Markdown, Wikitext, format)
}

// numbers returns a row's cost and levels.
func numbers(set *dataset.Set, row *solver.AtlasRow) []string {
	cells := append(make([]string, 0, 1+len(set.Skills)+solver.MaxSize), strconv.Itoa(row.Cost))
	for i := range set.Skills {
		cells = append(cells, strconv.Itoa(row.Level(set.Skills[i].Nickname)))
	}
	return cells
}

// cards returns texts such as "4* Agen Kolar (emax)". No formula starts with a digit.
func cards(row *solver.AtlasRow) []string {
	texts := make([]string, len(row.Cards))
	for i, card := range row.Cards {
		texts[i] = card.String() + " (" + card.State.String() + ")"
	}
	return texts
}

func writeCSV(w io.Writer, set *dataset.Set, rows []solver.AtlasRow) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	header := []string{"cost"}
	for _, skill := range set.Skills {
		header = append(header, dataset.SpreadsheetText(skill.Nickname))
	}
	for slot := range solver.MaxSize {
		header = append(header, fmt.Sprint("card_", slot+1))
	}
	// The writer keeps its first error for the end.
	table := csv.NewWriter(w)
	table.UseCRLF = true
	_ = table.Write(header)
	for i := range rows {
		slots := make([]string, solver.MaxSize)
		copy(slots, cards(&rows[i]))
		_ = table.Write(append(numbers(set, &rows[i]), slots...))
	}
	table.Flush()
	return table.Error()
}

func (m markup) write(w io.Writer, set *dataset.Set, rows []solver.AtlasRow) error {
	header := []string{"Cost"}
	for _, skill := range set.Skills {
		header = append(header, m.escape.Replace(skill.Nickname))
	}
	out := bufio.NewWriter(w)
	fmt.Fprint(out, m.header(append(header, "Cards")))
	for i := range rows {
		deck := m.escape.Replace(strings.Join(cards(&rows[i]), ", "))
		fmt.Fprint(out, m.row(append(numbers(set, &rows[i]), deck)))
	}
	fmt.Fprint(out, m.end)
	return out.Flush()
}
