package dataset

import (
	"cmp"
	"sort"
)

// MaxHoldings limits the rows of a collection.
const MaxHoldings = 50_000

// A Holding is some copies of one card in one state.
type Holding struct {
	CardID
	State  State
	Copies int
	// InUse is how many of the copies sit in a formation, and so cannot join a deck.
	InUse int
}

// Free returns the number of copies that can join a deck.
func (h Holding) Free() int { return h.Copies - h.InUse }

// A Collection lists the cards that a player owns. It names them, so it
// outlives a change of card set.
type Collection struct {
	Holdings []Holding
}

// An Owned is a holding together with its card.
type Owned struct {
	Holding
	Card Card
}

// Match looks each holding up in a set, as [Set.Card] does. Owned is in the
// data's order and then by state, and rows for one card and state are added up.
// Strays are the holdings that name no single card of the set, or a state that
// their card cannot reach. [Set.Mismatch] says which.
func (c *Collection) Match(set *Set) (owned []Owned, strays []Holding) {
	type place struct {
		card  int
		state State
	}
	index := set.index()
	merged := map[place]Holding{}
	var places []place
	for _, holding := range c.Holdings {
		card, mismatch := index.match(holding)
		if mismatch.Reason != "" {
			strays = append(strays, holding)
			continue
		}
		at := place{card, holding.State}
		sum, repeated := merged[at]
		if !repeated {
			places = append(places, at)
		}
		merged[at] = Holding{set.Cards[card].CardID, holding.State, sum.Copies + holding.Copies, sum.InUse + holding.InUse}
	}
	sort.SliceStable(places, func(i, j int) bool {
		return cmp.Or(places[i].card-places[j].card, int(places[i].state-places[j].state)) < 0
	})
	for _, at := range places {
		owned = append(owned, Owned{merged[at], set.Cards[at.card]})
	}
	return owned, strays
}
