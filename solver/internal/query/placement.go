package query

import (
	"errors"
	"fmt"
	"strings"

	"supportdeck/dataset"
)

// A Placement is a named card in a state.
type Placement struct {
	Card  dataset.CardID
	State dataset.State
}

// A Placed is a real card in a state that it can reach.
type Placed struct {
	dataset.Card
	State dataset.State
}

// Placement returns the card's name and state.
func (p Placed) Placement() Placement { return Placement{p.CardID, p.State} }

// ParsePlacement is described at solver.ParsePlacement.
func ParsePlacement(set *dataset.Set, text string) (Placement, error) {
	card, err := set.FindCard(text)
	at := strings.LastIndexByte(text, '@')
	if err == nil || at < 0 {
		return Placement{card.CardID, BestState}, err
	}
	card, err = set.FindCard(text[:at])
	if err != nil {
		return Placement{}, err
	}
	state, err := dataset.ParseState(text[at+1:])
	if err != nil {
		return Placement{}, err
	}
	placement := Placement{card.CardID, state}
	_, err = placement.Resolve(set)
	return placement, err
}

// String returns the form that [ParsePlacement] reads.
func (p Placement) String() string {
	if p.State == BestState {
		return p.Card.String()
	}
	return p.Card.String() + "@" + p.State.String()
}

// Resolve looks the card up, and checks that it can reach the state.
func (p Placement) Resolve(set *dataset.Set) (Placed, error) {
	card, err := set.Card(p.Card)
	switch {
	case err != nil:
		return Placed{}, err
	case p.State == BestState:
		return Placed{card, card.BestState()}, nil
	case p.State < dataset.Base || p.State > card.BestState():
		return Placed{}, fmt.Errorf("%s cannot be %s", card, p.State)
	}
	return Placed{card, p.State}, nil
}

// ParseCards is described at solver.ParseCards.
func ParseCards(set *dataset.Set, texts []string) ([]Placed, error) {
	var cards []Placed
	var errs []error
	if len(texts) > MaxSize {
		texts, errs = texts[:MaxSize], append(errs, fmt.Errorf("a deck holds at most %d cards, not %d", MaxSize, len(texts)))
	}
	for _, text := range texts {
		placement, err := ParsePlacement(set, text)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		card, err := placement.Resolve(set)
		cards, errs = append(cards, card), append(errs, err)
	}
	return cards, errors.Join(errs...)
}
