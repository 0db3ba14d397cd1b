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
	wholeNumber = regexp.MustCompile(`^(\d+)(?:[.,]00?)?$`)
)

// A Deck is a list of cards. It need not be legal.
type Deck struct {
	name string
	// cards has each copy, in the order of the codes.
	cards []*card.Card
}

// ReadDeck reads an EncoreDecks list, as text or CSV: a code and a count on each line.
// If no line has a count, each line is one card.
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
	header, column := p.findHeader(rows)
	bare := !slices.ContainsFunc(rows[header+1:], func(cells []string) bool { return p.hasMoreThanACode(cells, column) })
	deck := &Deck{name: file.Name}
	for i := header + 1; i < len(rows); i++ {
		c, count, err := p.readRow(rows[i], column, bare)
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
	if strings.HasPrefix(cells[0], "#") {
		return nil
	}
	// A typed list has spaces for tabs.
	if words := strings.Fields(cells[0]); len(words) > 1 && slices.ContainsFunc(words[:2], p.isCode) {
		return words
	}
	return cells
}

func (p *Pool) isCode(cell string) bool {
	return p.byCode[strings.ToUpper(cell)] != nil || codeShape.MatchString(cell)
}

// findHeader returns the row and column of "Code", if it comes before every card. Otherwise the row is -1.
func (p *Pool) findHeader(rows [][]string) (row, column int) {
	for row, cells := range rows {
		if slices.ContainsFunc(cells, p.isCode) {
			break
		}
		if column := slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(cell, "code") }); column >= 0 {
			return row, column
		}
	}
	return -1, 0
}

// hasMoreThanACode reports whether a card's row has anything after the code.
func (p *Pool) hasMoreThanACode(cells []string, column int) bool {
	return len(cells) > column+1 && p.isCode(cells[column]) && strings.Join(cells[column+1:], "") != ""
}

// readRow gives a heading or an empty row a count of 0. In a bare list, a card's row counts 1.
func (p *Pool) readRow(cells []string, column int, bare bool) (*card.Card, int, error) {
	var fields [2]string
	copy(fields[:], cells[min(column, len(cells)):])
	if bare && p.isCode(fields[0]) {
		fields[1] = "1"
	}
	code, digits := strings.ToUpper(fields[0]), wholeNumber.FindStringSubmatch(fields[1])
	switch {
	case !p.isCode(code) && slices.ContainsFunc(cells, p.isCode):
		return nil, 0, errors.New("the code must come first, and then the count")
	case !p.isCode(code) && digits == nil:
		return nil, 0, nil
	case p.byCode[code] == nil:
		return nil, 0, fmt.Errorf("the card files have no card with the code %.40q", fields[0])
	case digits != nil:
		if count, err := strconv.Atoi(digits[1]); err == nil && count > 0 && count <= maxCount {
			c, err := p.card(code)
			return c, count, err
		}
	}
	return nil, 0, fmt.Errorf("the count after %s must be a whole number from 1 to %d, not %.40q", fields[0], maxCount, fields[1])
}
