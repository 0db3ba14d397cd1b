package cover

import "supportdeck/dataset"

// An Evolvable is a card of a deck whose state is still to be chosen.
type Evolvable struct {
	Affiliations dataset.Affiliations
	// Steps are its states, from the lowest up.
	Steps []Step
}

// A Step is what a state adds to a card's lowest value, in tenths. Its price must be at least
// its gain, so that what is still missing bounds the price to come.
type Step struct {
	Gain  int16
	Price int
}

var stages = []Step{{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}}

// ByStages returns a card that may gain that many tenths, each at a price of 1.
func ByStages(affiliations dataset.Affiliations, most int16) Evolvable {
	return Evolvable{affiliations, stages[:most+1]}
}

// An Evolution finds the least evolving that makes up a need, by branch and bound. Of equal
// ways it takes the one that spares the first cards, for those are the carriers.
type Evolution struct {
	Cards []Evolvable
	// Gains has that of each card, once Cheapest has found a way.
	Gains [MaxSlots + 1]int16

	// most is the highest price that is still of use, and tried has the gains in hand.
	most  int
	tried [MaxSlots + 1]int16
	// short is what is missing, by the number of cards that have their state.
	short   [MaxSlots + 2]Need
	scratch Need
}

// Cheapest reports whether some steps make up the need, at that price or less.
func (e *Evolution) Cheapest(need *Need, most int) bool {
	e.most, e.short[0] = most, *need
	e.choose(0, 0)
	return e.most < most
}

// choose tries the steps of the cards from n on.
func (e *Evolution) choose(n, price int) {
	short := &e.short[n]
	if price+int(short.Highest()) > e.most {
		return
	}
	if short.Open == 0 {
		clear(e.tried[n:])
		e.Gains, e.most = e.tried, price-1
		return
	}
	e.scratch = *short
	for _, later := range e.Cards[n:] {
		e.scratch.Supply(later.Affiliations, later.Steps[len(later.Steps)-1].Gain)
	}
	if e.scratch.Open != 0 {
		return
	}
	card := &e.Cards[n]
	for _, step := range card.Steps {
		e.tried[n] = step.Gain
		e.short[n+1].SetAfter(short, card.Affiliations, step.Gain)
		e.choose(n+1, price+step.Price)
		if card.Affiliations&short.Open == 0 {
			return
		}
	}
}
