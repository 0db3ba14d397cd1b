package solver

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
)

// pinnedCards returns the card that each pin of a resolved query names.
func (c *catalog) pinnedCards(q Query) ([]occupant, error) {
	// A pin that names its state goes first, or one that does not could take its copy.
	cards := make([]occupant, len(q.Pins))
	for _, stated := range []bool{true, false} {
		for i, pin := range q.Pins {
			if stated != (pin.State != BestState) {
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
func (c *catalog) pinnedCard(q Query, pin Placement, taken []occupant) (occupant, error) {
	if slices.Contains(q.Exclude, pin.Card) {
		return occupant{}, fmt.Errorf("%s is both pinned and excluded", pin.Card)
	}
	card, err := pin.Resolve(c.set)
	if err != nil {
		return occupant{}, err
	}
	states := []dataset.State{pin.State}
	if pin.State == BestState {
		states = q.preferredStates(card.Card)
	}
	if !c.inCollection {
		return newOccupant(Placed{card.Card, states[0]}, true), nil
	}
	for _, state := range states {
		for held := range c.ownedOccupants(pin.Card) {
			if held.State == state && count(taken, held) < held.copies {
				return held, nil
			}
		}
	}
	return occupant{}, fmt.Errorf("the collection has no free copy of %s left to pin", pin)
}

// preferredStates orders the states for a pin that names none. A pin passes every
// filter, so a state that is barred still comes last.
func (q Query) preferredStates(card dataset.Card) []dataset.State {
	unawakened := []dataset.State{dataset.Emax, dataset.Evo2, dataset.Evo1, dataset.Base}
	switch {
	case !card.CanAwaken:
		return unawakened
	case q.NoAwakening:
		return append(unawakened, dataset.Awakened)
	}
	return append([]dataset.State{dataset.Awakened}, unawakened...)
}
