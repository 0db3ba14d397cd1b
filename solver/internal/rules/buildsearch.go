package rules

import (
	"math/bits"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// A price ranks builds: by cost, then evolved cards, then awakened ones. It has each
// in a byte or more of its own, so prices add and compare as plain numbers.
type price int64

func priceOf(card query.Placed) price {
	p := price(card.CostAt(card.State)) << 16
	if card.State > dataset.Base {
		p += 1 << 8
	}
	if card.State == dataset.Awakened {
		p++
	}
	return p
}

// A buildSearch tries each state worth trying in each slot, which is at most 3⁷ builds.
// It starts with every slot at its best, and lowers them in turn.
type buildSearch struct {
	slots []searchedSlot
	// spare is how far the totals pass the thresholds, for the affiliations that are needed.
	spare dataset.Totals
	// lowest is what the best build so far pays above the cheapest cards, if one is found.
	lowest price
	found  bool
}

type searchedSlot struct {
	// needed are those of its affiliations that some carrier needs.
	needed dataset.Affiliations
	// free is the number of states worth trying, and 0 in a fixed slot.
	free      int
	top       dataset.State
	surcharge [len(triedStates)]price
	// tried is the state in hand, and best that in the best build so far.
	tried, best dataset.State
}

// triedStates leaves out those between base and emax, which cost the same as emax and give less.
var triedStates = [...]dataset.State{dataset.Base, dataset.Emax, dataset.Awakened}

// evolve turns the cheapest card of each slot into that of the deck's build.
func (d *Deck) evolve(cards []query.Placed) {
	s := buildSearch{slots: make([]searchedSlot, 0, query.MaxSize), spare: d.totalsUpTo(dataset.Awakened)}
	needed := d.subtractThresholds(&s.spare)
	for i, card := range cards {
		s.slots = append(s.slots, newSearchedSlot(d.slot(i), card, needed))
	}
	s.fill(0, 0)
	for i := range s.slots {
		s.lower(&s.slots[i], s.slots[i].top-s.slots[i].best)
	}
	for i := range s.slots {
		if slot := &s.slots[i]; slot.free > 0 {
			cards[i] = d.slot(i).cheapestIn(slot.best)
			cards[i].State = s.devolve(slot)
		}
	}
}

// subtractThresholds takes from the totals what the goals need, and returns the
// affiliations that they need it in.
func (d *Deck) subtractThresholds(totals *dataset.Totals) (needed dataset.Affiliations) {
	var thresholds dataset.Totals
	for i := range d.Carriers {
		carrier := &d.Carriers[i]
		needed |= dataset.AffiliationsOf(carrier.Needs...)
		for _, need := range carrier.Needs {
			for _, threshold := range carrier.Thresholds[:carrier.Goal] {
				thresholds[need] = max(thresholds[need], dataset.Whole(threshold))
			}
		}
	}
	for affiliation, threshold := range &thresholds {
		totals[affiliation] -= threshold
	}
	return needed
}

func newSearchedSlot(slot slot, cheapest query.Placed, needed dataset.Affiliations) searchedSlot {
	s := searchedSlot{needed: cheapest.Affiliations & needed, top: slot.state, tried: slot.state, best: slot.state}
	for i, state := range triedStates {
		if !slot.fixed && state <= slot.state {
			s.surcharge[i] = priceOf(slot.cheapestIn(state)) - priceOf(cheapest)
			s.free++
		}
	}
	return s
}

// fill tries the slots from this one on. It leaves a branch if that cannot hold
// with the later slots at their best, or win with them at their cheapest.
func (s *buildSearch) fill(index int, soFar price) {
	for index < len(s.slots) && s.slots[index].free == 0 {
		index++
	}
	if index == len(s.slots) {
		s.keep(soFar)
		return
	}
	slot := &s.slots[index]
	for i, state := range triedStates[:slot.free] {
		price := soFar + slot.surcharge[i]
		if s.found && price >= s.lowest {
			return
		}
		slot.tried = state
		if holds := s.lower(slot, slot.top-state); holds {
			s.fill(index+1, price)
		}
		s.lower(slot, state-slot.top)
	}
}

func (s *buildSearch) keep(price price) {
	s.lowest, s.found = price, true
	for i := range s.slots {
		s.slots[i].best = s.slots[i].tried
	}
}

// lower takes a slot down by some states, each a tenth, and reports whether the
// levels still hold.
func (s *buildSearch) lower(slot *searchedSlot, states dataset.State) (holds bool) {
	holds = true
	for rest := uint64(slot.needed); rest != 0; rest &= rest - 1 {
		spare := &s.spare[bits.TrailingZeros64(rest)]
		*spare -= dataset.Tenths(states)
		holds = holds && *spare >= 0
	}
	return holds
}

// devolve takes back each step of a slot's evolution that the levels do not need.
func (s *buildSearch) devolve(slot *searchedSlot) dataset.State {
	state := slot.best
	for ; state > dataset.Base; state-- {
		if holds := s.lower(slot, 1); !holds {
			s.lower(slot, -1)
			break
		}
	}
	return state
}
