package rules

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// A Deck is one solution.
type Deck struct {
	// Carriers are in the query's order.
	Carriers []Carrier
	// Fillers are the pinned cards that carry no chosen skill, and then the
	// others in the data's order.
	Fillers []Filler
	// Base is true if the deck also holds with every card valued at base.
	Base bool
	// MinCost takes each slot at its cheapest, and MaxCost at its dearest. The
	// cost of real cards that reach the levels is that of [Deck.Build].
	MinCost, MaxCost int
}

// A Carrier is the card that brings one of the query's skills to a deck.
type Carrier struct {
	dataset.Carrier
	Skill *dataset.Skill
	// Goal is the level asked for. Level is the level reached by [Deck.Totals].
	Goal, Level int
	// State is the card's best state, unless a pin or a collection has Fixed it.
	State dataset.State
	Fixed bool
}

// A Filler is a slot that is there only for its affiliations. Any member of its
// profile can take it. The members are shared with other decks, and read-only.
type Filler struct {
	dataset.Profile
	// State is the best that any member reaches. A pin or a collection makes the
	// filler Fixed: then it is one member, in this state.
	State dataset.State
	Fixed bool
}

// NamedFiller returns the filler that is just that card.
func NamedFiller(card query.Placed) Filler { return FixedFiller([]dataset.Card{card.Card}, card.State) }

// FixedFiller takes a list of one card.
func FixedFiller(members []dataset.Card, state dataset.State) Filler {
	profile := dataset.Profile{Rarity: members[0].Rarity, Affiliations: members[0].Affiliations, Members: members}
	return Filler{Profile: profile, State: state, Fixed: true}
}

// LowestCost returns what a filler adds to a deck's minimum cost.
func LowestCost(f *Filler) int {
	if f.Fixed {
		return f.Members[0].CostAt(f.State)
	}
	return f.MinCost()
}

func (f *Filler) maxCost() int {
	if f.Fixed {
		return LowestCost(f)
	}
	return f.MaxCost()
}

// Totals returns the deck's totals: at base values for a base deck, and else
// with each slot at its State.
func (d *Deck) Totals() dataset.Totals {
	if d.Base {
		return d.totalsUpTo(dataset.Base)
	}
	return d.totalsUpTo(dataset.Awakened)
}

// totalsUpTo values each slot at its State, or at the highest if that is lower.
func (d *Deck) totalsUpTo(highest dataset.State) dataset.Totals {
	var totals dataset.Totals
	for i := range d.Carriers {
		carrier := &d.Carriers[i]
		totals.Add(carrier.Affiliations, carrier.ValueAt(min(carrier.State, highest)))
	}
	for i := range d.Fillers {
		filler := &d.Fillers[i]
		totals.Add(filler.Affiliations, filler.ValueAt(min(filler.State, highest)))
	}
	return totals
}

// holds reports whether those totals bring every carrier to its goal.
func (d *Deck) holds(totals *dataset.Totals) bool {
	for i := range d.Carriers {
		if carrier := &d.Carriers[i]; carrier.Carrier.Level(totals) < carrier.Goal {
			return false
		}
	}
	return true
}

// NewDeck works out the costs of those cards, and the carriers' levels.
func NewDeck(carriers []Carrier, fillers []Filler) Deck {
	d := Deck{Carriers: carriers, Fillers: fillers}
	for i := range carriers {
		cheapest := d.slot(i).cheapest()
		d.MinCost += cheapest.CostAt(cheapest.State)
		d.MaxCost += cheapest.CostAt(carriers[i].State)
	}
	for i := range d.Fillers {
		d.MinCost += LowestCost(&d.Fillers[i])
		d.MaxCost += d.Fillers[i].maxCost()
	}
	totals := d.totalsUpTo(dataset.Base)
	d.Base = d.holds(&totals)
	if !d.Base {
		totals = d.totalsUpTo(dataset.Awakened)
	}
	for n := range d.Carriers {
		d.Carriers[n].Level = d.Carriers[n].Carrier.Level(&totals)
	}
	return d
}

// TrueCost returns the cost of [Deck.Build]. Evolving is free, so that is the minimum
// cost unless the deck needs an awakened bonus.
func TrueCost(d *Deck) int {
	if d.Base {
		return d.MinCost
	}
	totals := d.totalsUpTo(dataset.Emax)
	if d.holds(&totals) {
		return d.MinCost
	}
	return d.Build().Cost
}
