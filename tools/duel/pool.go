package duel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"supportdeck/tools/duel/internal/card"
)

const (
	maxCardNumber = 100_000
	maxCardLines  = 20
)

// A Pool holds the cards that decks may name.
type Pool struct {
	// Both are keyed by the code in capitals.
	cards map[string]*card.Card
	// clashes holds the codes that two different cards share. Only a deck that uses one fails.
	clashes map[string]error
}

// ReadCards reads JSON arrays of cards, as in the WeissSchwarz-ENG-DB project.
func ReadCards(files ...File) (*Pool, error) {
	pool := &Pool{map[string]*card.Card{}, map[string]error{}}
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
	for line, counted := 1, 0; decoder.More(); {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ", \t\n"))
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		var record cardJSON
		if err := decoder.Decode(&record); err != nil {
			return file.fault(line, plainCause(err))
		}
		c, err := record.card()
		if err != nil {
			return file.fault(line, err)
		}
		if key := strings.ToUpper(c.Code); p.cards[key] == nil {
			p.cards[key] = c
		} else if !reflect.DeepEqual(p.cards[key], c) {
			p.clashes[key] = file.fault(line, fmt.Errorf("a different card already has the code %s", c.Code))
		}
	}
	return nil
}

type cardJSON struct {
	Code, Name, Type, Color  string
	Level, Cost, Power, Soul json.RawMessage
	Trigger, Ability         []string
}

var (
	cardTypes   = map[string]card.Type{"character": card.Character, "event": card.Event, "climax": card.Climax}
	cardColours = map[string]card.Colours{"yellow": card.Yellow, "green": card.Green, "red": card.Red, "blue": card.Blue, "purple": card.Purple}
)

func (r cardJSON) card() (*card.Card, error) {
	c := &card.Card{
		Code: card.Tidy(r.Code), Name: card.Tidy(r.Name),
		Type: cardTypes[strings.ToLower(card.Tidy(r.Type))], Colour: cardColours[strings.ToLower(card.Tidy(r.Color))],
	}
	switch {
	case c.Code == "" || c.Name == "":
		return nil, errors.New(`a card needs a "code" and a "name"`)
	case c.Type == 0:
		return nil, fmt.Errorf("the type of %s must be Character, Event or Climax, not %.40q", c.Code, r.Type)
	case c.Colour == 0:
		return nil, fmt.Errorf("the color of %s must be yellow, green, red, blue or purple, not %.40q", c.Code, r.Color)
	case max(len(r.Ability), len(r.Trigger)) > maxCardLines:
		return nil, fmt.Errorf("%s passes the limit of %d abilities or icons", c.Code, maxCardLines)
	}
	number := func(field string, raw json.RawMessage, into *int) (err error) {
		if raw == nil && c.Type == card.Character {
			return fmt.Errorf("the character %s has no %q", c.Code, field)
		}
		text := card.Tidy(strings.Trim(string(raw), `"`))
		if text == "" || text == "-" || text == "null" {
			return nil
		}
		*into, err = strconv.Atoi(text)
		if err != nil || *into < 0 || *into > maxCardNumber {
			return fmt.Errorf("the %s of %s must be a whole number from 0 to %d, not %.40q", field, c.Code, maxCardNumber, text)
		}
		return nil
	}
	err := cmp.Or(number("level", r.Level, &c.Level), number("cost", r.Cost, &c.Cost), number("power", r.Power, &c.Power), number("soul", r.Soul, &c.Soul))
	if err != nil {
		return nil, err
	}
	for _, line := range r.Ability {
		c.AddAbility(line)
	}
	if c.Type == card.Event && c.Unmodelled == nil {
		c.Unmodelled = []string{"Events cannot be played."}
	}
	for _, icon := range r.Trigger {
		c.AddIcon(icon)
	}
	return c, nil
}
