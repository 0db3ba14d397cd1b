package duel

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/duel/internal/card"
	"supportdeck/tools/duel/internal/grammar"
)

const (
	maxDeckLines = 10_000
	maxCount     = 1000
)

var (
	codeShape   = regexp.MustCompile(`^\w+/\w+-\S+$`)
	wholeNumber = regexp.MustCompile(`^(?i)[x×]?(\d+)(?:[.,]00?|[x×])?$`)
	countHeader = regexp.MustCompile(`^(?i)(count|quantity|qty\.?|amount|copies)$`)
	// sheetError is what a spreadsheet leaves in place of a count. It starts like a comment.
	sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])$`)
)

// A Deck is a list of cards. It need not be legal.
type Deck struct {
	name string
	// cards has each copy, in the order of the codes.
	cards []*card.Card
}

// ReadDeck reads an EncoreDecks list, as text or CSV: a code and a count on each line,
// in either order. If no line has a count, each line is one card.
func (p *Pool) ReadDeck(file File) (*Deck, error) {
	text, err := file.content()
	if err != nil {
		return nil, err
	}
	if strings.Count(text, "\n") > maxDeckLines {
		return nil, fmt.Errorf("%s: a deck list passes the limit of %d lines", file.Name, maxDeckLines)
	}
	var rows [][]string
	for line := range strings.SplitSeq(text, "\n") {
		rows = append(rows, p.cells(line))
	}
	layout := p.findLayout(rows)
	deck := &Deck{name: file.Name}
	for i := layout.firstRow; i < len(rows); i++ {
		c, count, err := p.readRow(rows[i], layout)
		if err == nil && len(deck.cards)+count > maxCount {
			err = fmt.Errorf("the list passes the limit of %d cards", maxCount)
		}
		if err != nil {
			return nil, file.fault(i+1, err)
		}
		deck.cards = append(deck.cards, slices.Repeat([]*card.Card{c}, count)...)
	}
	if len(deck.cards) == 0 {
		return nil, fmt.Errorf("%s: found no line with a card's code and its count", file.Name)
	}
	slices.SortFunc(deck.cards, func(a, b *card.Card) int { return strings.Compare(a.Code, b.Code) })
	return deck, nil
}

// cells splits a line at the first separator in it. Each line is read alone,
// because the text format leaves the quotes in names unescaped.
func (p *Pool) cells(line string) []string {
	cells := []string{line}
	if at := strings.IndexAny(line, "\t,;|"); at >= 0 {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = rune(line[at]), true
		if record, err := reader.Read(); err == nil {
			cells = record
		}
	}
	for i, cell := range cells {
		cells[i] = strings.Trim(grammar.Tidy(cell), `"`)
	}
	if strings.HasPrefix(cells[0], "#") && !sheetError.MatchString(cells[0]) {
		return nil
	}
	// A typed list has spaces for tabs.
	if words := strings.Fields(cells[0]); len(words) > 1 && slices.ContainsFunc(words[:2], p.isCode) {
		return words
	}
	return cells
}

func (p *Pool) isCode(cell string) bool {
	return p.find(cell) != nil || codeShape.MatchString(cell)
}

// A deckLayout says where a list has its codes and counts.
type deckLayout struct {
	firstRow int
	// These are the columns that the header names, or -1.
	code, count int
	// numbered is set if the numbers before the codes run 1, 2, 3 and so on, and so are no counts.
	numbered bool
	// bare is set if the list has nothing but codes.
	bare bool
}

func (p *Pool) findLayout(rows [][]string) deckLayout {
	layout := p.readHeader(rows)
	cards, inOrder, withNumber, withMore := 0, 0, 0, 0
	for _, cells := range rows[layout.firstRow:] {
		at := p.codeColumn(cells, layout)
		if !p.isCode(cellAt(cells, at)) {
			continue
		}
		cards++
		if cellAt(cells, at-1) == strconv.Itoa(cards) {
			inOrder++
		}
		if wholeNumber.MatchString(cellAt(cells, at-1)) {
			withNumber++
		}
		if strings.Join(cells[at+1:], "") != "" {
			withMore++
		}
	}
	// Few cards have over four copies, so five rows in order are no accident.
	layout.numbered = inOrder == cards && cards > usualCopies
	layout.bare = layout.count < 0 && withMore == 0 && (withNumber == 0 || layout.numbered)
	return layout
}

// readHeader looks for a row with "Code" that comes before every card.
func (p *Pool) readHeader(rows [][]string) deckLayout {
	for row, cells := range rows {
		if slices.ContainsFunc(cells, p.isCode) {
			break
		}
		if code := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, "code") }); code >= 0 {
			return deckLayout{firstRow: row + 1, code: code, count: slices.IndexFunc(cells, countHeader.MatchString)}
		}
	}
	return deckLayout{code: -1, count: -1}
}

// cellAt returns "" for a column that the row lacks.
func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return cells[column]
}

// codeColumn returns where a row has its code, or would have it.
func (p *Pool) codeColumn(cells []string, layout deckLayout) int {
	switch at := slices.IndexFunc(cells, p.isCode); {
	case layout.code >= 0:
		return layout.code
	case at >= 0:
		return at
	case wholeNumber.MatchString(cellAt(cells, 0)) && cellAt(cells, 1) != "":
		return 1
	}
	return 0
}

// countCell returns the count that goes with the code in a column.
func (l deckLayout) countCell(cells []string, code int) (string, error) {
	before, after := cellAt(cells, code-1), cellAt(cells, code+1)
	switch {
	case l.count >= 0:
		return cellAt(cells, l.count), nil
	case l.numbered || !wholeNumber.MatchString(before):
		return after, nil
	case !wholeNumber.MatchString(after):
		return before, nil
	case l.code >= 0:
		return after, nil
	}
	return "", fmt.Errorf(`the count may be %.40s or %.40s; head the columns "Code" and "Count"`, before, after)
}

// readRow gives a heading or an empty row a count of 0. In a bare list, a card's row counts 1.
func (p *Pool) readRow(cells []string, layout deckLayout) (*card.Card, int, error) {
	at := p.codeColumn(cells, layout)
	code := cellAt(cells, at)
	countText, err := layout.countCell(cells, at)
	if layout.bare && p.isCode(code) {
		countText = "1"
	}
	records, digits := p.find(code), wholeNumber.FindStringSubmatch(countText)
	switch {
	case !p.isCode(code) && slices.ContainsFunc(cells, p.isCode):
		return nil, 0, errors.New(`the code is not in the column headed "Code"`)
	case !p.isCode(code) && digits == nil:
		return nil, 0, nil
	case records == nil:
		return nil, 0, fmt.Errorf("the card files have no card with the code %.40q", code)
	case err != nil:
		return nil, 0, err
	case digits != nil:
		if count, err := strconv.Atoi(digits[1]); err == nil && count > 0 && count <= maxCount {
			c, err := cardOf(records)
			return c, count, err
		}
	}
	return nil, 0, fmt.Errorf("the count of %s must be a whole number from 1 to %d, not %.40q", code, maxCount, countText)
}
