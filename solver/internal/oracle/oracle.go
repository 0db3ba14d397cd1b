// Package oracle is the brute force that the solver is checked against. It
// visits every candidate, straight from the rules, and takes nothing from the
// solver but the types of a query.
package oracle

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A Slot is one slot of a deck.
type Slot struct {
	// Cards may take the slot. They share a rarity and affiliations.
	Cards []dataset.Card
	// State is the slot's best, or its only one if it is Fixed.
	State dataset.State
	Fixed bool

	copies           int // in a collection
	minCost, maxCost int
}

// A Deck is a solution.
type Deck struct {
	Carriers []dataset.Carrier
	// Slots holds the carriers, the other pins, and then the fillers.
	Slots            []Slot
	Levels           []int
	Base             bool
	MinCost, MaxCost int
}

// Decks returns the decks of a valid query in classic order.
func Decks(set *dataset.Set, q solver.Query) []Deck {
	var decks []Deck
	Visit(set, q, func(d *Deck) {
		decks = append(decks, Deck{slices.Clone(d.Carriers), slices.Clone(d.Slots), slices.Clone(d.Levels), d.Base, d.MinCost, d.MaxCost})
	})
	return decks
}

// Visit calls found with each deck of a valid query, in classic order. The deck
// is good only during the call.
func Visit(set *dataset.Set, q solver.Query, found func(*Deck)) {
	s := search{query: Excluding(set, q), found: found}
	s.listCards(set)
	s.listSeats(set)
	s.chooseCarriers()
}

type search struct {
	query solver.Query
	found func(*Deck)
	// cards are the profiles, or the holdings of a collection.
	cards   []Slot
	seats   [][]candidate
	pins    []Slot
	fillers []Slot
	deck    Deck
}

type candidate struct {
	carrier dataset.Carrier
	slot    Slot
}

func (s *search) chooseCarriers() {
	d := &s.deck
	if seat := len(d.Carriers); seat < len(s.seats) {
		for _, candidate := range s.seats[seat] {
			d.Carriers, d.Slots = append(d.Carriers[:seat], candidate.carrier), append(d.Slots[:seat], candidate.slot)
			s.chooseCarriers()
		}
		return
	}
	var needed dataset.Affiliations
	for _, carrier := range d.Carriers {
		needed |= dataset.AffiliationsOf(carrier.Needs...)
	}
	s.fillers = slices.DeleteFunc(slices.Clone(s.cards), func(slot Slot) bool {
		card := slot.Cards[0]
		return card.Rarity < s.query.MinRarity || card.Rarity > s.query.MaxRarity || (card.Affiliations&needed).Len() < s.query.MinMatches
	})
	d.Slots = append(d.Slots, s.pins...)
	s.chooseFillers(0)
}

func (s *search) chooseFillers(first int) {
	filled := len(s.deck.Slots)
	if filled == s.query.Size {
		s.judge()
		return
	}
	for i := first; i < len(s.fillers); i++ {
		s.deck.Slots = append(s.deck.Slots[:filled], s.fillers[i])
		s.chooseFillers(i)
	}
}

func (s *search) judge() {
	d := &s.deck
	if !s.reaches(func(slot int) dataset.State { return d.Slots[slot].State }) {
		return
	}
	d.Base = s.reaches(func(int) dataset.State { return dataset.Base })
	if !d.Base {
		s.reaches(func(slot int) dataset.State { return d.Slots[slot].State })
	}
	d.MinCost, d.MaxCost = 0, 0
	for _, slot := range d.Slots {
		d.MinCost += slot.minCost
		d.MaxCost += slot.maxCost
		if s.query.Collection != nil && used(d.Slots, slot) > slot.copies {
			return
		}
	}
	if (d.Base || !s.query.BaseOnly) && (s.query.MaxCost == solver.NoCap || d.MinCost <= s.query.MaxCost) {
		s.found(d)
	}
}

// reaches reports whether the deck holds in those states. If so, it sets the levels.
func (s *search) reaches(state func(slot int) dataset.State) bool {
	d := &s.deck
	d.Levels = d.Levels[:0]
	for seat := range d.Carriers {
		level := Level(&d.Carriers[seat], d.Slots, state)
		if level < s.query.Skills[seat].Level {
			return false
		}
		d.Levels = append(d.Levels, level)
	}
	return true
}

// Level returns a carrier's level in a deck whose slots are in those states.
func Level(carrier *dataset.Carrier, slots []Slot, state func(slot int) dataset.State) int {
	level := len(carrier.Thresholds)
	for _, need := range carrier.Needs {
		tenths := 0
		for i := range slots {
			if card := &slots[i].Cards[0]; card.Affiliations.Has(need) {
				tenths += 10*card.Rarity + int(state(i))
			}
		}
		for level > 0 && tenths < 10*carrier.Thresholds[level-1] {
			level--
		}
	}
	return level
}

func used(slots []Slot, holding Slot) int {
	copies := 0
	for _, slot := range slots {
		if slot.Cards[0] == holding.Cards[0] && slot.State == holding.State {
			copies++
		}
	}
	return copies
}
