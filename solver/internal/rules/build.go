package rules

import (
	"math"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
)

// A Build is real cards that make a deck.
type Build struct {
	// Cost is the deck's true cost. It is above the minimum cost if the deck
	// needs an awakened bonus.
	Cost int
	// Cards are in the deck's order, carriers first.
	Cards []query.Placed
}

// Build returns the cheapest real cards that reach the query's levels. Of
// equally cheap builds it takes one with the fewest evolved cards, and evolves
// none further than it must.
func (d *Deck) Build() Build {
	cards := make([]query.Placed, len(d.Carriers)+len(d.Fillers))
	for i := range cards {
		cards[i] = d.slot(i).cheapest()
	}
	if !d.Base {
		d.evolve(cards)
	}
	return Build{Cost: costOf(cards), Cards: cards}
}

// evolve turns the cheapest card of each slot into that of the deck's build. It first chooses
// the cards to evolve and to awaken, and then the fewest stages for those.
func (d *Deck) evolve(cards []query.Placed) {
	var totals cover.Totals
	e := cover.Evolution{Cards: make([]cover.Evolvable, len(cards))}
	for i, card := range cards {
		totals.Add(card.Affiliations, int16(card.ValueAt(card.State)))
		e.Cards[i] = cover.Evolvable{Affiliations: card.Affiliations, Steps: d.slot(i).steps(card)}
	}
	var need cover.Need
	for _, carrier := range d.Carriers {
		need.Require(dataset.AffiliationsOf(carrier.Needs...), cover.Threshold(carrier.Thresholds[carrier.Goal-1]), &totals)
	}
	e.Cheapest(&need, math.MaxInt)
	for i, card := range cards {
		e.Cards[i] = cover.ByStages(card.Affiliations, e.Gains[i])
	}
	e.Cheapest(&need, math.MaxInt)
	for i, card := range cards {
		cards[i] = d.slot(i).cheapestIn(card.State + dataset.State(e.Gains[i]))
	}
}

// steps prices the states by cost, then by evolving at all, then by awakening. It leaves out
// those between base and emax, which cost the same as emax and give less.
func (s slot) steps(cheapest query.Placed) []cover.Step {
	const perCost, perEvolved = 1 << 12, 1 << 6
	steps := make([]cover.Step, 1, 3)
	for state := dataset.Emax; !s.fixed && state <= s.state; state++ {
		dearer := s.cheapestIn(state).CostAt(state) - cheapest.Cost
		steps = append(steps, cover.Step{Gain: int16(state), Price: dearer*perCost + perEvolved + int(state)})
	}
	return steps
}

// A slot is what may take one place of a deck: any of some cards up to a state, or
// if it is fixed, the first in just that state.
type slot struct {
	members []dataset.Card
	// carrier stands for the members of a carrier's slot.
	carrier *dataset.Card
	state   dataset.State
	fixed   bool
}

// slot returns one of the deck's, carriers first.
func (d *Deck) slot(index int) slot {
	if index < len(d.Carriers) {
		carrier := &d.Carriers[index]
		return slot{carrier: &carrier.Card, state: carrier.State, fixed: carrier.Fixed}
	}
	filler := &d.Fillers[index-len(d.Carriers)]
	return slot{members: filler.Members, state: filler.State, fixed: filler.Fixed}
}

func (s slot) cheapest() query.Placed {
	if s.fixed {
		return s.cheapestIn(s.state)
	}
	return s.cheapestIn(dataset.Base)
}

func (s slot) cheapestIn(state dataset.State) query.Placed {
	switch {
	case s.carrier != nil:
		return query.Placed{Card: *s.carrier, State: state}
	case s.fixed:
		return query.Placed{Card: s.members[0], State: state}
	}
	return CheapestIn(s.members, state)
}

// CheapestIn returns the first of the cheapest cards that can reach the state.
func CheapestIn(cards []dataset.Card, state dataset.State) query.Placed {
	var cheapest *dataset.Card
	for i := range cards {
		if card := &cards[i]; card.BestState() >= state && (cheapest == nil || card.Cost < cheapest.Cost) {
			cheapest = card
		}
	}
	return query.Placed{Card: *cheapest, State: state}
}
