package solver

import (
	"slices"

	"supportdeck/dataset"
)

// An Ownership says whether a player can field one card of a deck.
type Ownership string

// A copy counts for one slot only, and for the first of these that it can.
const (
	// Free is a card that the player can field as it is.
	Free Ownership = "free"
	// InUse is one whose copy sits in a formation.
	InUse Ownership = "in_use"
	// LessEvolved and MoreEvolved are cards that are free only in another state.
	LessEvolved Ownership = "less_evolved"
	MoreEvolved Ownership = "more_evolved"
	// Missing is a card with no copy left for it.
	Missing Ownership = "missing"
)

// An OwnedCard is one card of a deck, held against a collection.
type OwnedCard struct {
	Placed
	Ownership Ownership
	// Held is the state of the copy that was found, unless the card is [Missing].
	Held dataset.State
}

// Own holds a deck against a collection, card by card. A card that names no state
// takes that of its best owned copy, a free one first.
func Own(set *dataset.Set, collection *dataset.Collection, deck []Placement) ([]OwnedCard, error) {
	cards := make([]OwnedCard, len(deck))
	for i, placement := range deck {
		card, err := placement.Resolve(set)
		if err != nil {
			return nil, err
		}
		cards[i] = OwnedCard{Placed: card, Ownership: Missing}
	}
	owned, _ := collection.Match(set)
	// Of two copies that fit, the more evolved one is of less use to another card.
	slices.Reverse(owned)
	for _, ownership := range []Ownership{Free, InUse, LessEvolved, MoreEvolved} {
		// A card that names its state goes first, or one that does not could take its copy.
		for _, stated := range []bool{true, false} {
			for i, placement := range deck {
				if cards[i].Ownership == Missing && stated == (placement.State != BestState) {
					cards[i].claim(owned, ownership, stated)
				}
			}
		}
	}
	return cards, nil
}

// claim takes the first copy that gives the card that ownership out of the holdings.
func (c *OwnedCard) claim(owned []dataset.Owned, ownership Ownership, stated bool) {
	for i := range owned {
		own := &owned[i]
		wanted := c.State
		if !stated {
			wanted = own.State
		}
		if own.CardID != c.CardID || !ownership.givenBy(own.Holding, wanted) {
			continue
		}
		own.Copies--
		if ownership == InUse {
			own.InUse--
		}
		c.State, c.Ownership, c.Held = wanted, ownership, own.State
		return
	}
}

func (o Ownership) givenBy(held dataset.Holding, wanted dataset.State) bool {
	switch o {
	case InUse:
		return held.InUse > 0 && held.State == wanted
	case LessEvolved:
		return held.Free() > 0 && held.State < wanted
	case MoreEvolved:
		return held.Free() > 0 && held.State > wanted
	}
	return held.Free() > 0 && held.State == wanted
}
