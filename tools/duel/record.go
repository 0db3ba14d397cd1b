package duel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"supportdeck/tools/duel/internal/card"
	"supportdeck/tools/duel/internal/grammar"
)

const (
	maxCardNumber = 100_000
	maxCardLines  = 20
)

type cardJSON struct {
	Code, Name, Type, Color  string
	Level, Cost, Power, Soul json.RawMessage
	Attributes               json.RawMessage
	Trigger, Ability         []string
}

// traits takes a list or one trait. Any other value means none, as a card plays without them.
func (r cardJSON) traits() []string {
	var list []string
	if json.Unmarshal(r.Attributes, &list) == nil {
		return list
	}
	var one string
	if json.Unmarshal(r.Attributes, &one) == nil {
		return []string{one}
	}
	return nil
}

func (r cardJSON) card() (*card.Card, error) {
	c := &card.Card{
		Code: grammar.Tidy(r.Code), Name: grammar.Tidy(r.Name),
		Type: card.Types[strings.ToLower(grammar.Tidy(r.Type))], Colour: card.ColourNames[strings.ToLower(grammar.Tidy(r.Color))],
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
		text := grammar.Tidy(strings.Trim(string(raw), `"`))
		if text == "" || text == "-" || text == "null" {
			return nil
		}
		*into, err = strconv.Atoi(strings.TrimSuffix(text, ".0"))
		if err != nil || *into < 0 || *into > maxCardNumber {
			return fmt.Errorf("the %s of %s must be a whole number from 0 to %d, not %.40q", field, c.Code, maxCardNumber, text)
		}
		return nil
	}
	err := cmp.Or(number("level", r.Level, &c.Level), number("cost", r.Cost, &c.Cost), number("power", r.Power, &c.Power), number("soul", r.Soul, &c.Soul))
	if err != nil {
		return nil, err
	}
	c.Read(card.Text{Traits: r.traits(), Icons: r.Trigger, Lines: r.Ability})
	return c, nil
}
