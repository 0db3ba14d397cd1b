package rules

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// An Ownership says whether a player can field one card of a deck.
type Ownership string

// A copy counts for one slot only, and for the first of these that it can.
const (
	// Free is a card that the player can field as it is.
	Free Ownership = "free"
	// InUse is one whose copy sits in a formation. A copy in another state counts last.
	InUse Ownership = "in_use"
	// LessEvolved and MoreEvolved are cards whose free copy is in another state.
	LessEvolved Ownership = "less_evolved"
	MoreEvolved Ownership = "more_evolved"
	// Missing is a card with no copy left for it.
	Missing Ownership = "missing"
)

// An OwnedCard is one card of a deck, held against a collection.
type OwnedCard struct {
	query.Placed
	Ownership Ownership
	// Held is the state of the copy that was found, unless the card is [Missing].
	Held dataset.State
}

// Own is described at solver.Own.
func Own(set *dataset.Set, collection *dataset.Collection, deck []query.Placement) ([]OwnedCard, error) {
	cards := make([]OwnedCard, len(deck))
	for i, placement := range deck {
		card, err := placement.Resolve(set)
		if err != nil {
			return nil, err
		}
		cards[i] = OwnedCard{Placed: card, Ownership: Missing}
	}
	if collection == nil {
		return cards, nil
	}
	owned, _ := collection.Match(set)
	// Of two copies that fit, the more evolved one is of less use to another card.
	slices.Reverse(owned)
	for _, kind := range copyKinds {
		// A card that names its state goes first, or one that does not could take its copy.
		for _, stated := range []bool{true, false} {
			for i, placement := range deck {
				if cards[i].Ownership == Missing && stated == (placement.State != query.BestState) {
					cards[i].claim(owned, kind, stated)
				}
			}
		}
	}
	return cards, nil
}

// claim takes the first copy of that kind out of the holdings, if there is one.
func (c *OwnedCard) claim(owned []dataset.Owned, kind copyKind, stated bool) {
	for i := range owned {
		own := &owned[i]
		wanted := c.State
		if !stated {
			wanted = own.State
		}
		if own.CardID != c.CardID || !kind.matches(own.Holding, wanted) {
			continue
		}
		own.Copies--
		if kind.ownership == InUse {
			own.InUse--
		}
		c.State, c.Ownership, c.Held = wanted, kind.ownership, own.State
		return
	}
}

// A copyKind is one way in which a copy may stand to the state that a deck wants.
type copyKind struct {
	ownership Ownership
	matches   func(held dataset.Holding, wanted dataset.State) bool
}

// copyKinds are in the order in which cards claim them.
var copyKinds = []copyKind{
	{Free, func(held dataset.Holding, wanted dataset.State) bool { return held.Free() > 0 && held.State == wanted }},
	{InUse, func(held dataset.Holding, wanted dataset.State) bool { return held.InUse > 0 && held.State == wanted }},
	{LessEvolved, func(held dataset.Holding, wanted dataset.State) bool { return held.Free() > 0 && held.State < wanted }},
	{MoreEvolved, func(held dataset.Holding, wanted dataset.State) bool { return held.Free() > 0 && held.State > wanted }},
	{InUse, func(held dataset.Holding, _ dataset.State) bool { return held.InUse > 0 }},
}
