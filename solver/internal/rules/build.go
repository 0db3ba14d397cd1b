package rules

import (
	"supportdeck/dataset"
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
