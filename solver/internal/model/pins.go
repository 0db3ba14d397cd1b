package model

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// pinnedCards returns the card that each pin of a resolved query names.
func (c *Catalog) pinnedCards(q *query.Query) ([]SlotCard, error) {
	// A pin that names its state goes first, or one that does not could take its copy.
	cards := make([]SlotCard, len(q.Pins))
	for _, stated := range []bool{true, false} {
		for i, pin := range q.Pins {
			if stated != (pin.State != query.BestState) {
				continue
			}
			card, err := c.pinnedCard(q, pin, cards)
			if err != nil {
				return nil, err
			}
			cards[i] = card
		}
	}
	return cards, nil
}

// pinnedCard returns the card that a pin names, given those that other pins took.
func (c *Catalog) pinnedCard(q *query.Query, pin query.Placement, taken []SlotCard) (SlotCard, error) {
	if slices.Contains(q.Exclude, pin.Card) {
		return SlotCard{}, fmt.Errorf("%s is both pinned and excluded", pin.Card)
	}
	card, err := pin.Resolve(c.Set)
	if err != nil {
		return SlotCard{}, err
	}
	states := []dataset.State{pin.State}
	if pin.State == query.BestState {
		states = query.PreferredStates(q, card.Card)
	}
	if !c.InCollection {
		return NewSlotCard(query.Placed{Card: card.Card, State: states[0]}, true), nil
	}
	for _, state := range states {
		for held := range c.FreeHoldings(pin.Card) {
			if held.State == state && lists.Count(taken, held) < held.Copies {
				return held, nil
			}
		}
	}
	return SlotCard{}, UnownedPinError{pin}
}

// An UnownedPinError is for a pin that the collection cannot supply.
type UnownedPinError struct{ pin query.Placement }

func (e UnownedPinError) Error() string {
	return fmt.Sprintf("the collection has no free copy of %s left to pin", e.pin)
}
