package oracle

import (
	"math"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver"
)

// A Choice is a level for each of the set's skills, and what its best deck takes.
type Choice struct {
	Levels       []int
	Cost, Copies int
}

// Choices returns the levels of the decks of a valid query for [solver.Best]. It
// leaves out those that another deck, no dearer, is as high as in every skill.
// Skills that do not matter count as level 0.
func Choices(set *dataset.Set, q solver.Query, matters func(skill string) bool) []Choice {
	s := newRealSearch(set, q)
	s.listCards()
	s.placePins()
	cheapest := map[[dataset.MaxSkills]int]Choice{}
	s.visit(0, s.pins, func(deck []solver.Placed, cost int) {
		levels := s.levels(deck)
		if !s.reaches(levels, nil) {
			return
		}
		for i, skill := range set.Skills {
			if !matters(skill.Nickname) {
				levels[i] = 0
			}
		}
		var key [dataset.MaxSkills]int
		copy(key[:], levels)
		if known, seen := cheapest[key]; !seen || cost < known.Cost {
			cheapest[key] = Choice{levels, cost, math.MaxInt}
		}
	})
	var choices []Choice
	for _, choice := range cheapest {
		worthIt := true
		for _, other := range cheapest {
			worthIt = worthIt && (other.Cost > choice.Cost || !other.Beats(choice))
		}
		if worthIt {
			choices = append(choices, choice)
		}
	}
	s.visit(0, s.pins, func(deck []solver.Placed, cost int) {
		for i := range choices {
			if choices[i].Cost == cost {
				s.lowerCopies(&choices[i], deck, len(s.pins))
			}
		}
	})
	return choices
}

// Cheapest returns the lowest cost of a deck for a valid query of [solver.Best]. With no
// level to reach, a deck has a skill that is wanted, or is the pins alone with any skill.
func Cheapest(set *dataset.Set, q solver.Query) (lowest int, found bool) {
	s := newRealSearch(set, q)
	s.listCards()
	s.placePins()
	s.visit(0, s.pins, func(deck []solver.Placed, cost int) {
		if found && cost >= lowest {
			return
		}
		levels := s.levels(deck)
		for i, skill := range set.Skills {
			counts := len(q.Skills) > 0 || len(deck) == len(s.pins) || Weight(set, q, skill.Nickname) > 0
			if counts && levels[i] > 0 && s.reaches(levels, nil) {
				lowest, found = cost, true
				s.query.MaxCost = max(0, cost-1)
			}
		}
	})
	return lowest, found
}

// Beats reports whether the choice is as high in each skill, and higher in one.
func (c Choice) Beats(other Choice) bool {
	for i, level := range c.Levels {
		if level < other.Levels[i] {
			return false
		}
	}
	return !slices.Equal(c.Levels, other.Levels)
}

// Copies returns the number of base copies that it takes to make the cards.
func Copies(cards []solver.Placed) int {
	copies := 0
	for _, card := range cards {
		copies += 1 + int(min(card.State, dataset.Emax))
	}
	return copies
}

// A realSearch visits decks of real cards, of every size.
type realSearch struct {
	set   *dataset.Set
	query solver.Query
	pairs []dataset.Pair
	pins  []solver.Placed
	// Without a collection, cards leaves the states below emax to lowerCopies.
	cards []solver.Placed
	free  map[solver.Placed]int
}

func newRealSearch(set *dataset.Set, q solver.Query) realSearch {
	return realSearch{set: set, query: Excluding(set, q), pairs: Pairs(set, q), free: map[solver.Placed]int{}}
}

func (s *realSearch) listCards() {
	for _, card := range s.set.Cards {
		holdings := search{query: s.query}
		if s.query.Collection != nil {
			holdings.listHoldings(card)
		} else {
			for state := range card.BestState() + 1 {
				holdings.cards = append(holdings.cards, fixedSlot(card, state, 2*solver.MaxSize))
			}
		}
		for _, slot := range holdings.cards {
			placed := solver.Placed{Card: card, State: slot.State}
			s.free[placed] = slot.copies
			if s.allows(placed) && !slices.Contains(s.cards, placed) {
				s.cards = append(s.cards, placed)
			}
		}
	}
}

func (s *realSearch) placePins() {
	for _, stated := range []bool{true, false} {
		for _, pin := range s.query.Pins {
			if stated == (pin.State != solver.BestState) {
				s.pin(pin)
			}
		}
	}
}

func (s *realSearch) allows(card solver.Placed) bool {
	q := &s.query
	switch {
	case slices.Contains(q.Exclude, card.CardID) || card.Rarity < q.MinRarity || card.Rarity > q.MaxRarity:
		return false
	case q.BaseOnly:
		return card.State == dataset.Base
	case card.State == dataset.Awakened:
		return !q.NoAwakening
	}
	return q.Collection != nil || card.State == dataset.Emax
}

func (s *realSearch) pin(pin solver.Placement) {
	card, _ := s.set.Card(pin.Card)
	best := solver.Placed{Card: card, State: pin.State}
	for state := range card.BestState() + 1 {
		placed := solver.Placed{Card: card, State: state}
		avoided := s.query.NoAwakening && state == dataset.Awakened && best.State != solver.BestState
		if pin.State == solver.BestState && s.free[placed] > 0 && !avoided {
			best = placed
		}
	}
	s.free[best]--
	s.pins = append(s.pins, best)
}

// visit calls found with each deck that fits, and that starts with those cards.
func (s *realSearch) visit(first int, deck []solver.Placed, found func(deck []solver.Placed, cost int)) {
	cost := 0
	for _, card := range deck {
		cost += card.CostAt(card.State)
	}
	if len(deck) > s.query.Size || s.query.MaxCost != solver.NoCap && cost > s.query.MaxCost || Held(s.set, s.pairs, deck) > 0 {
		return
	}
	found(deck, cost)
	for i := first; i < len(s.cards); i++ {
		if card := s.cards[i]; len(deck) < s.query.Size && lists.Count(deck[len(s.pins):], card) < s.free[card] {
			s.visit(i, append(deck, card), found)
		}
	}
}

func (s *realSearch) levels(deck []solver.Placed) []int {
	var totals dataset.Totals
	for _, card := range deck {
		totals.Add(card.Affiliations, card.ValueAt(card.State))
	}
	levels := make([]int, len(s.set.Skills))
	for i, skill := range s.set.Skills {
		for _, carrier := range skill.Carriers {
			if slices.ContainsFunc(deck, func(card solver.Placed) bool { return card.CardID == carrier.CardID }) {
				levels[i] = max(levels[i], carrier.Level(&totals))
			}
		}
	}
	return levels
}

// reaches reports whether the levels are at least the query's, and any others given.
func (s *realSearch) reaches(levels, others []int) bool {
	for i, skill := range s.set.Skills {
		if levels[i] < s.query.Level(skill.Nickname) || others != nil && levels[i] < others[i] {
			return false
		}
	}
	return true
}

// lowerCopies tries the lower states of the deck's cards, from that slot on.
func (s *realSearch) lowerCopies(choice *Choice, deck []solver.Placed, slot int) {
	if Copies(deck[:slot])+len(deck[slot:]) >= choice.Copies || !s.reaches(s.levels(deck), choice.Levels) {
		return
	}
	if slot == len(deck) {
		choice.Copies = Copies(deck)
		return
	}
	highest, lowest := deck[slot].State, deck[slot].State
	if s.query.Collection == nil && highest == dataset.Emax {
		lowest = dataset.Base
	}
	for state := lowest; state <= highest; state++ {
		deck[slot].State = state
		s.lowerCopies(choice, deck, slot+1)
	}
}
