package dataset

import (
	"slices"
	"strings"
	"unicode"

	"supportdeck/dataset/internal/names"
)

type column int

const (
	nameColumn column = iota
	rarityColumn
	copiesColumn
	stateColumn
	inUseColumn
	columns
)

var columnNames = [columns]string{"name", "rarity", "copies", "state", "in_use"}

// columnAliases holds the [NameKey] of the other names that players give each column.
// "Level", "Rank" and "Number" are not among them, for they mostly mean something else.
var columnAliases = [columns][]string{
	nameColumn:   {"cardname", "card", "cards", "names", "character", "characters", "charactername", "charactercard", "cardtitle"},
	rarityColumn: {"stars", "star", "starrating", "starlevel", "raritystars", "cardrarity", "★", "*"},
	copiesColumn: {
		"quantity", "qty", "count", "amount", "owned", "own", "have", "copy",
		"copiesowned", "numberowned", "quantityowned", "qtyowned", "numberofcopies", "noofcopies", "ofcopies",
	},
	stateColumn: {"evo", "evolution", "evolutions", "evostate", "evolevel", "evolutionstate", "evolutionlevel", "cardstate", "status"},
	inUseColumn: {"used", "copiesinuse", "information", "indeck", "equipped"}, // "In formation"
}

// maxTitleRows is how far down the header is looked for.
const maxTitleRows = 50

// A heading is a cell of the header that may stand for one of the columns.
type heading struct {
	position int
	column   column
	alias    bool
}

// A header says where a table is and how it is laid out.
type header struct {
	at        line
	separator rune
	cells     []string
	headings  []heading
}

// findHeader returns the first line, and the separator, that give a name column
// and the most others. It also returns the text below that line.
func findHeader(file, text string) (best header, body string) {
	rest := text
	for number := 1; number <= maxTitleRows && rest != "" && best.known() < int(columns); number++ {
		var candidate string
		candidate, rest, _ = strings.Cut(rest, "\n")
		for _, separator := range ",;\t" {
			cells, _ := newCSVReader(candidate, separator).Read()
			found := header{line{file: file, number: number}, separator, cells, readHeadings(cells)}
			if found.namesCards() && found.known() > best.known() {
				best, body = found, rest
			}
		}
	}
	return best, body
}

func readHeadings(cells []string) []heading {
	var headings []heading
	for position, cell := range cells {
		word, key := onlyLetters(cell), NameKey(cell)
		for column := range columns {
			if word == strings.ReplaceAll(columnNames[column], "_", "") {
				headings = append(headings, heading{position, column, false})
			} else if slices.Contains(columnAliases[column], key) {
				headings = append(headings, heading{position, column, true})
			}
		}
	}
	return headings
}

// onlyLetters is [names.Letters] without the digits.
func onlyLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return r
	}, names.Letters(text))
}

// of returns the headings that have a column's own name, or else those that have another of its names.
func (h header) of(column column) []heading {
	found := slices.DeleteFunc(slices.Clone(h.headings), func(heading heading) bool { return heading.column != column })
	isAlias := func(heading heading) bool { return heading.alias }
	if own := slices.DeleteFunc(slices.Clone(found), isAlias); len(own) > 0 {
		return own
	}
	return found
}

// known returns how many of the columns the header may have.
func (h header) known() (count int) {
	for column := range columns {
		count += min(1, len(h.of(column)))
	}
	return count
}

// namesCards is false for a lone word such as "Cards", which is more likely a title.
func (h header) namesCards() bool {
	found := h.of(nameColumn)
	return len(found) > 0 && (!found[0].alias || strings.TrimSpace(strings.Join(h.cells, "")) != strings.TrimSpace(h.cells[found[0].position]))
}

func (h header) isRepeatedBy(cells []string) bool {
	position := h.of(nameColumn)[0].position
	return position < len(cells) && onlyLetters(cells[position]) == onlyLetters(h.cells[position]) &&
		slices.Equal(readHeadings(cells), h.headings)
}

func (h header) text(position int) string { return names.Tidy(h.cells[position]) }

// chooseColumns returns the heading of each column that the table has, and tells
// the user of those that it renames or leaves out.
func (r *collectionReader) chooseColumns(h header, records []record) (chosen []heading) {
	for column := range columns {
		found := r.fitting(h.of(column), records)
		switch {
		case len(found) == 0:
			continue
		case len(found) > 1 && found[0].alias:
			r.fault(h.at, "the columns %s could both be %s; give the right one that name",
				names.All([]string{h.text(found[0].position), h.text(found[1].position)}), columnNames[column])
		case len(found) > 1:
			r.fault(h.at, "two columns are called %s", columnNames[column])
		case found[0].alias:
			r.note(h.at, "the column "+names.Quote(h.text(found[0].position))+" is read as "+columnNames[column])
		}
		chosen = append(chosen, found[0])
	}
	var others []string
	for position := range h.cells {
		isChosen := slices.ContainsFunc(chosen, func(heading heading) bool { return heading.position == position })
		if !isChosen && onlyLetters(h.cells[position]) != "" {
			others = append(others, h.text(position))
		}
	}
	if len(others) > 0 && len(chosen) < int(columns) {
		cause := "only the columns " + strings.Join(columnNames[:], ", ") + " are read, and not " + names.Either(others)
		r.Warnings = append(r.Warnings, Fault{h.at.file, h.at.number, cause})
	}
	return chosen
}

// fitting drops each alias under which no cell fits the column, such as a
// "Status" that holds "for trade". A name column always remains.
func (r *collectionReader) fitting(headings []heading, records []record) []heading {
	fitting := slices.DeleteFunc(slices.Clone(headings), func(heading heading) bool {
		return heading.alias && !slices.ContainsFunc(records, func(record record) bool {
			return r.fits(heading.column, record.cell(heading.position))
		})
	})
	if len(fitting) == 0 && len(headings) > 0 && headings[0].column == nameColumn {
		return headings[:1]
	}
	return fitting
}
