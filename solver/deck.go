package solver

import (
	"context"
	"slices"

	"supportdeck/dataset"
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

func namedFiller(card Placed) Filler { return fixedFiller([]dataset.Card{card.Card}, card.State) }

// fixedFiller takes a list of one card.
func fixedFiller(members []dataset.Card, state dataset.State) Filler {
	profile := dataset.Profile{Rarity: members[0].Rarity, Affiliations: members[0].Affiliations, Members: members}
	return Filler{Profile: profile, State: state, Fixed: true}
}

func (f *Filler) minCost() int {
	if f.Fixed {
		return f.Members[0].CostAt(f.State)
	}
	return f.MinCost()
}

func (f *Filler) maxCost() int {
	if f.Fixed {
		return f.minCost()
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

// deck returns the checked deck of an opening and some fillers, which it sorts.
func (p *problem) deck(ctx context.Context, o opening, fillers []int) (Deck, error) {
	d := Deck{Carriers: make([]Carrier, len(p.seats)), Fillers: make([]Filler, 0, len(p.pins)+len(fillers))}
	for n := range p.seats {
		seat := &p.seats[n]
		option := &seat.options[o[n]]
		d.Carriers[n] = Carrier{Carrier: option.carrier, Skill: &seat.skill, Goal: seat.level, State: option.State, Fixed: option.fixed}
		d.MinCost += option.cost
		d.MaxCost += option.CostAt(option.State)
	}
	for _, pin := range p.pins {
		d.Fillers = append(d.Fillers, namedFiller(pin.Placed))
	}
	slices.Sort(fillers)
	for _, filler := range fillers {
		d.Fillers = append(d.Fillers, p.fillers[filler])
	}
	for i := range d.Fillers {
		d.MinCost += d.Fillers[i].minCost()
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
	if err := p.checker.checkDeck(&d); err != nil {
		return Deck{}, err
	}
	return d, ctx.Err()
}
