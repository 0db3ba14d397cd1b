package duel

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"supportdeck/tools/duel/internal/card"
	"supportdeck/tools/duel/internal/grammar"
)

// A Pool holds the cards that decks may name.
type Pool struct {
	// records is in the order of the files. byCode is keyed by the code in capitals.
	records []*record
	byCode  map[string][]*record
}

// A record is one entry of a card file.
type record struct {
	file File
	line int
	json cardJSON
	// card reads it on first use, since a deck needs few of a pool's cards.
	card func() (*card.Card, error)
}

// ReadCards reads JSON arrays of cards, as in the WeissSchwarz-ENG-DB project.
// A faulty record, or a code that two different cards share, fails only a deck that uses it.
func ReadCards(files ...File) (*Pool, error) {
	pool := &Pool{byCode: map[string][]*record{}}
	for _, file := range files {
		if err := pool.read(file); err != nil {
			return nil, err
		}
	}
	return pool, nil
}

func (p *Pool) read(file File) error {
	text, err := file.jsonText()
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if opening, err := decoder.Token(); err != nil || opening != json.Delim('[') || !decoder.More() {
		return file.fault(1, errors.New("a card file must be a JSON array of one or more cards"))
	}
	first, named := len(p.records), false
	for line, counted := 1, 0; decoder.More(); {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		r := &record{file: file, line: line}
		// A value of the wrong kind does not stop the decoder from reading the other keys.
		decodeErr := decoder.Decode(&r.json)
		r.card = sync.OnceValues(func() (*card.Card, error) { return r.read(decodeErr) })
		p.records = append(p.records, r)
		if code := strings.ToUpper(grammar.Tidy(r.json.Code)); code != "" {
			p.byCode[code] = append(p.byCode[code], r)
			named = true
		}
	}
	if !named {
		// With no code at all, this is some other kind of file.
		_, err = p.records[first].card()
	}
	return err
}

func (r *record) read(decodeErr error) (*card.Card, error) {
	if decodeErr != nil {
		return nil, r.file.fault(r.line, plainCause(decodeErr))
	}
	c, err := r.json.card()
	if err != nil {
		return nil, r.file.fault(r.line, err)
	}
	return c, nil
}

// find returns the records with a code, or with the plain code of a foil.
func (p *Pool) find(code string) []*record {
	for _, spelling := range card.Spellings(code) {
		if records := p.byCode[spelling]; records != nil {
			return records
		}
	}
	return nil
}

// cardOf returns the card on which the records of one code agree.
func cardOf(records []*record) (*card.Card, error) {
	var first *card.Card
	for _, r := range records {
		c, err := r.card()
		switch {
		case err != nil:
			return nil, err
		case first == nil:
			first = c
		case !reflect.DeepEqual(first, c):
			return nil, r.file.fault(r.line, fmt.Errorf("a different card already has the code %s", c.Code))
		}
	}
	return first, nil
}
