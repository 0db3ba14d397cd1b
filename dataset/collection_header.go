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
	nameColumn:   {"cardname", "card", "cards", "names", "character", "characters", "charactername", "charactercard", "title", "cardtitle"},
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

// maxHeadings bounds the work on an absurd header, for each heading is held against each row.
const maxHeadings = 100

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
	// body is the text below it.
	body string
}

// findHeader returns the first line, and the separator, that give a name column
// and the most others. Failing that, a line with other columns will do if cards follow it.
func (r *collectionReader) findHeader(file, text string) header {
	var named, unnamed header
	cardSeen := false
	rest := text
	for number := 1; number <= maxTitleRows && rest != "" && named.known() < int(columns); number++ {
		var candidate string
		candidate, rest, _ = strings.Cut(rest, "\n")
		for _, separator := range ",;\t" {
			cells, _ := newCSVReader(candidate, separator).Read()
			found := header{line{file: file, number: number}, separator, cells, readHeadings(cells), rest}
			cardSeen = cardSeen || slices.ContainsFunc(cells[:min(len(cells), maxHeadings)], r.namesCard)
			switch {
			case found.isTitle():
			case len(found.of(nameColumn)) > 0 && found.known() > named.known():
				named = found
			case !cardSeen && found.known() > unnamed.known():
				unnamed = found
			}
		}
	}
	if named.known() == 0 && cardSeen {
		return unnamed
	}
	return named
}

func readHeadings(cells []string) []heading {
	var headings []heading
	for position, cell := range cells {
		if len(headings) == maxHeadings || isLookAlike(cell) {
			continue
		}
		key, word := NameKey(cell), onlyLetters(cell)
		for column := range columns {
			// With digits, as in "Rarity (1-5)" or "Copies 2016", a column's own name is an alias.
			own := strings.ReplaceAll(columnNames[column], "_", "")
			if word == own || slices.Contains(columnAliases[column], key) {
				headings = append(headings, heading{position, column, key != own})
			}
		}
	}
	return headings
}

// isLookAlike reports whether a heading has the letters of an alias, but another
// meaning: "Information" is not "In formation", and "Copy #" numbers the copies.
func isLookAlike(heading string) bool {
	key := names.Key(heading)
	return strings.Contains(key, "information") || NameKey(key) == "copy" && strings.Contains(key, "#")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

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

// isTitle reports whether the line is a lone word such as "Cards". Only "name" heads a table alone.
func (h header) isTitle() bool {
	if len(h.headings) != 1 {
		return false
	}
	only := h.headings[0]
	alone := strings.TrimSpace(strings.Join(h.cells, "")) == strings.TrimSpace(h.cells[only.position])
	return alone && (only.alias || only.column != nameColumn)
}

func (h header) isRepeatedBy(cells []string) bool {
	position := h.headings[0].position
	return position < len(cells) && onlyLetters(cells[position]) == onlyLetters(h.cells[position]) &&
		slices.Equal(readHeadings(cells), h.headings)
}
