package oracle

import (
	"math"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

func newSlot(cards []dataset.Card) Slot {
	slot := Slot{Cards: cards, State: dataset.Emax, minCost: math.MaxInt}
	for _, card := range cards {
		slot.State = max(slot.State, card.BestState())
		slot.minCost, slot.maxCost = min(slot.minCost, card.Cost), max(slot.maxCost, card.CostAt(card.BestState()))
	}
	return slot
}

func fixedSlot(card dataset.Card, state dataset.State, copies int) Slot {
	return Slot{Cards: []dataset.Card{card}, State: state, Fixed: true, copies: copies, minCost: card.CostAt(state), maxCost: card.CostAt(state)}
}

func (s *search) listCards(set *dataset.Set) {
	for i, card := range set.Cards {
		alike := slices.IndexFunc(s.cards, func(slot Slot) bool {
			return slot.Cards[0].Rarity == card.Rarity && slot.Cards[0].Affiliations == card.Affiliations
		})
		switch {
		case slices.Contains(s.query.Exclude, card.CardID):
		case s.query.Collection != nil:
			if slices.Index(set.Cards, card) == i {
				s.listHoldings(card)
			}
		case alike >= 0:
			s.cards[alike] = newSlot(append(s.cards[alike].Cards, card))
		default:
			s.cards = append(s.cards, newSlot([]dataset.Card{card}))
		}
	}
}

func (s *search) listHoldings(card dataset.Card) {
	var copies [dataset.Awakened + 1]int
	for _, holding := range s.query.Collection.Holdings {
		if holding.CardID == card.CardID {
			copies[holding.State] += holding.Copies - holding.InUse
		}
	}
	for _, obtained := range s.query.Obtain {
		if obtained.Card == card.CardID {
			copies[obtained.State]++
		}
	}
	for _, evolved := range s.query.Evolve {
		if evolved.Card == card.CardID {
			copies[slices.IndexFunc(copies[:], func(free int) bool { return free > 0 })]--
			copies[evolved.State]++
		}
	}
	for state, free := range copies {
		if free > 0 {
			s.cards = append(s.cards, fixedSlot(card, dataset.State(state), free))
		}
	}
}

// LeastEvolved returns the state of a card's least evolved free copy in a query's collection.
func LeastEvolved(q solver.Query, card dataset.Card) (state dataset.State, owned bool) {
	s := search{query: q}
	s.listHoldings(card)
	if len(s.cards) == 0 {
		return dataset.Base, false
	}
	return s.cards[0].State, true
}

func (s *search) listSeats(set *dataset.Set) {
	var carriers [][]dataset.Carrier
	for _, goal := range s.query.Skills {
		skill := slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == goal.Skill })
		carriers = append(carriers, set.Skills[skill].Carriers)
	}
	s.seats = make([][]candidate, len(carriers))
	var pinned []Slot
	for _, pin := range s.query.Pins {
		if pin.State != solver.BestState {
			pinned = append(pinned, s.pinnedSlot(set, pin, nil))
		}
	}
pins:
	for _, pin := range s.query.Pins {
		slot := s.pinnedSlot(set, pin, pinned)
		if pin.State == solver.BestState {
			pinned = append(pinned, slot)
		}
		for seat := range carriers {
			for _, carrier := range carriers[seat] {
				if carrier.CardID == pin.Card && s.seats[seat] == nil {
					s.seats[seat] = []candidate{{carrier, slot}}
					continue pins
				}
			}
		}
		s.pins = append(s.pins, slot)
	}
	for seat := range carriers {
		if s.seats[seat] == nil {
			s.seats[seat] = s.candidates(carriers[seat])
		}
	}
}

func (s *search) pinnedSlot(set *dataset.Set, pin solver.Placement, pinned []Slot) Slot {
	for _, slot := range slices.Backward(s.cards) {
		if slot.Fixed && slot.Cards[0].CardID == pin.Card &&
			(pin.State == slot.State || pin.State == solver.BestState && used(pinned, slot) < slot.copies) {
			return slot
		}
	}
	card := set.Cards[slices.IndexFunc(set.Cards, func(card dataset.Card) bool { return card.CardID == pin.Card })]
	if pin.State == solver.BestState {
		return fixedSlot(card, card.BestState(), 0)
	}
	return fixedSlot(card, pin.State, 0)
}

func (s *search) candidates(carriers []dataset.Carrier) []candidate {
	var candidates []candidate
	for _, carrier := range carriers {
		if slices.Contains(s.query.Ignore, carrier.CardID) || slices.Contains(s.query.Exclude, carrier.CardID) {
			continue
		}
		if s.query.Collection == nil {
			candidates = append(candidates, candidate{carrier, newSlot([]dataset.Card{carrier.Card})})
			continue
		}
		for _, slot := range s.cards {
			if slot.Cards[0] == carrier.Card {
				candidates = append(candidates, candidate{carrier, slot})
			}
		}
	}
	return candidates
}
