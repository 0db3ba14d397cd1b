package oracle

import (
	"cmp"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A Work is what a plan takes, in the order in which plans are compared.
type Work struct {
	Effort, Cost int
	// Copies counts those that evolving uses up, and each card that starts from no owned copy.
	Copies int
}

func (w Work) plus(other Work) Work {
	return Work{w.Effort + other.Effort, w.Cost + other.Cost, w.Copies + other.Copies}
}

func (w Work) below(other Work) bool {
	return cmp.Or(w.Effort-other.Effort, w.Cost-other.Cost, w.Copies-other.Copies) < 0
}

// Plan returns the least work of any deck for a valid query of [solver.Plan].
func Plan(set *dataset.Set, q solver.Query, prices solver.Prices) (least Work, found bool) {
	VisitPlans(set, q, prices, func(_ []int, work Work) {
		if !found || work.below(least) {
			least, found = work, true
		}
	})
	return least, found
}

// VisitPlans tries every card in every state, and gives the levels and the work of each deck that fits.
func VisitPlans(set *dataset.Set, q solver.Query, prices solver.Prices, found func(levels []int, work Work)) {
	owned := freeCopies(set, q)
	// With a collection, allows passes the states below emax too.
	s := newRealSearch(set, q)
	s.query.Collection = &dataset.Collection{}
	for _, card := range set.Cards {
		for state := range card.BestState() + 1 {
			placed := solver.Placed{Card: card, State: state}
			if s.free[placed] == 0 && s.allows(placed) {
				s.cards = append(s.cards, placed)
			}
			s.free[placed] = solver.MaxSize
		}
	}
	for _, pins := range pinChoices(set, q) {
		s.visit(0, pins, func(deck []solver.Placed, _ int) {
			if levels := s.levels(deck); s.reaches(levels, nil) {
				found(levels, workFor(deck, owned, prices))
			}
		})
	}
}

// CopiesFor returns the [Work.Copies] of a deck.
func CopiesFor(set *dataset.Set, q solver.Query, deck []solver.Placed) int {
	return workFor(deck, freeCopies(set, q), solver.Prices{}).Copies
}

func freeCopies(set *dataset.Set, q solver.Query) map[solver.Placed]int {
	if q.Collection == nil {
		return map[solver.Placed]int{}
	}
	s := newRealSearch(set, q)
	s.listCards()
	return s.free
}

// pinChoices returns the pins in each choice of states that they may have.
func pinChoices(set *dataset.Set, q solver.Query) [][]solver.Placed {
	choices := [][]solver.Placed{nil}
	for _, pin := range q.Pins {
		card, _ := set.Card(pin.Card)
		var longer [][]solver.Placed
		for state := range card.BestState() + 1 {
			barred := q.NoAwakening && state == dataset.Awakened
			if pin.State != state && (pin.State != solver.BestState || barred) {
				continue
			}
			for _, choice := range choices {
				longer = append(longer, append(slices.Clone(choice), solver.Placed{Card: card, State: state}))
			}
		}
		choices = longer
	}
	return choices
}

// workFor returns the least work that makes a deck out of those free copies.
func workFor(deck []solver.Placed, owned map[solver.Placed]int, prices solver.Prices) Work {
	var total Work
	for i, first := range deck {
		if slices.ContainsFunc(deck[:i], func(earlier solver.Placed) bool { return earlier.Card == first.Card }) {
			continue
		}
		m := maker{price: prices[first.Rarity-1]}
		for state := range m.free {
			m.free[state] = owned[solver.Placed{Card: first.Card, State: dataset.State(state)}]
		}
		for _, card := range deck {
			if card.Card == first.Card {
				m.states = append(m.states, card.State)
				total.Cost += card.CostAt(card.State)
			}
		}
		total = total.plus(m.least(nil))
	}
	return total
}

// A maker makes one card in some states.
type maker struct {
	price  int
	states []dataset.State
	free   [dataset.Awakened + 1]int
}

// least tries every copy to start from, for each card after those that have one.
func (m maker) least(from []dataset.State) Work {
	if len(from) == len(m.states) {
		return m.work(from)
	}
	least := m.least(append(from, dataset.Base))
	for start := dataset.Evo1; start <= m.states[len(from)]; start++ {
		if m.free[start] == 0 {
			continue
		}
		rest := m
		rest.free[start]--
		if work := rest.least(append(from, start)); work.below(least) {
			least = work
		}
	}
	return least
}

func (m maker) work(from []dataset.State) Work {
	var starts, stages, awakenings int
	for i, state := range m.states {
		if from[i] == dataset.Base {
			starts++
		}
		for stage := from[i]; stage < state; stage++ {
			if stage == dataset.Emax {
				awakenings++
			} else {
				stages++
			}
		}
	}
	base := m.free[dataset.Base]
	return Work{Effort: m.price * (max(0, starts+stages-base) + awakenings), Copies: stages + max(0, starts-base)}
}
