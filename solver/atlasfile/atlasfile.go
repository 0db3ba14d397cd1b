// Package atlasfile writes an atlas as a table for a spreadsheet, a forum or a
// wiki. Its columns are the cost, the level of each of the set's skills, and the
// cards. No name, whatever it holds, turns into a formula or markup.
package atlasfile

import (
	"bytes"
	"fmt"
	"io"
	"math"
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
	// Markdown is a table as GitHub reads it.
	Markdown Format = "markdown"
	// Wikitext is a sortable table for MediaWiki, or several: see [Table.WikiPages].
	Wikitext Format = "wikitext"
)

// Write writes the rows of a set's atlas.
func Write(w io.Writer, format Format, set *dataset.Set, rows []solver.AtlasRow) error {
	return Table{Set: set, Rows: rows}.Write(w, format)
}

// A Table is decks of one set.
type Table struct {
	Set  *dataset.Set
	Rows []solver.AtlasRow
	// byCap adds a first column, with the lowest formation CAP that allows each deck.
	byCap bool
}

// Write writes the table. A wiki's pages follow one another.
func (t Table) Write(w io.Writer, format Format) error {
	var text string
	switch format {
	case CSV:
		text = t.csv()
	case Markdown:
		text = markdown.pages(t, math.MaxInt)[0]
	case Wikitext:
		text = strings.Join(t.WikiPages(), "\n")
	default:
		return fmt.Errorf("the format is %s, %s or %s, not %q", CSV, Markdown, Wikitext, format)
	}
	_, err := io.WriteString(w, text)
	return err
}

// WikiPages returns the table in as many parts as it takes for each to fit a page of a
// MediaWiki, whose default limit is 2 MiB. If there are several, each starts with its number.
func (t Table) WikiPages() []string {
	// This leaves some room for a wiki's own words around the table.
	const pageBytes = 2_000_000
	pages := wikitext.pages(t, pageBytes)
	if len(pages) > 1 {
		for i, page := range pages {
			pages[i] = fmt.Sprintf("<!-- Page %d of %d -->\n%s", i+1, len(pages), page)
		}
	}
	return pages
}

// Files returns the table as files by name, which starts with the stem. Only a wiki's
// pages may be several.
func (t Table) Files(stem string, format Format) (map[string][]byte, error) {
	extension := map[Format]string{CSV: ".csv", Markdown: ".md", Wikitext: ".wiki.txt"}[format]
	if format != Wikitext {
		var content bytes.Buffer
		err := t.Write(&content, format)
		return map[string][]byte{stem + extension: content.Bytes()}, err
	}
	files, pages := map[string][]byte{}, t.WikiPages()
	for i, page := range pages {
		name := stem
		if len(pages) > 1 {
			name = fmt.Sprint(stem, "-", i+1)
		}
		files[name+extension] = []byte(page)
	}
	return files, nil
}

// headings returns those of the columns of numbers.
func (t Table) headings(formation, cost string) []string {
	cells := []string{cost}
	if t.byCap {
		cells = []string{formation, cost}
	}
	for _, skill := range t.Set.Skills {
		cells = append(cells, skill.Nickname)
	}
	return cells
}

func (t Table) numbers(row *solver.AtlasRow) []string {
	cells := make([]string, 0, 2+len(t.Set.Skills)+solver.MaxSize)
	if t.byCap {
		cells = append(cells, strconv.Itoa(dataset.FormationShare*row.Cost))
	}
	cells = append(cells, strconv.Itoa(row.Cost))
	for i := range t.Set.Skills {
		cells = append(cells, strconv.Itoa(row.Level(t.Set.Skills[i].Nickname)))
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

func (t Table) csv() string {
	lines := [][]string{t.headings("formation_cap", "cost")}
	for slot := range solver.MaxSize {
		lines[0] = append(lines[0], fmt.Sprint("card_", slot+1))
	}
	for i := range t.Rows {
		slots := make([]string, solver.MaxSize)
		copy(slots, cards(&t.Rows[i]))
		lines = append(lines, append(t.numbers(&t.Rows[i]), slots...))
	}
	return dataset.CSV(lines)
}
