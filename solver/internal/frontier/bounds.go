package frontier

import "slices"

// bounds holds, for each opening of the seats in hand, a cost that none of its
// decks for one choice is below.
type bounds []int32

// lowest returns the likeliest opening. Trying it first lowers the budget for the rest.
func (b bounds) lowest() int { return slices.Index(b, slices.Min(b)) }

// tighten asks the finder about one opening, and reports whether it may still
// have a deck within the budget.
func (w *walk) tighten(b bounds, i, budget int) bool {
	if int(b[i]) > budget || w.stopped() {
		return false
	}
	o := &w.openings().list[i]
	fillers := w.finder.Cheapest(w.needOf(i), o.slots, w.searchBudget(budget, o.slots)-o.cost)
	b[i] = max(b[i], int32(o.cost+fillers))
	return int(b[i]) <= budget
}

// searchBudget returns how far past a budget to look. A higher bound spares the higher
// choices a search, and is cheap to get where the slots are few.
func (w *walk) searchBudget(budget, slots int) int {
	if slots <= 2 {
		return w.budget
	}
	return min(w.budget, budget+budget/(3*slots))
}

// mayFit stops at the first opening that may have a deck. False proves that none has.
func (w *walk) mayFit(b bounds) bool {
	if len(b) > 0 && w.tighten(b, b.lowest(), w.budget) {
		return true
	}
	for i, bound := range b {
		if int(bound) <= w.budget && w.tighten(b, i, w.budget) {
			return true
		}
	}
	return false
}

// cheapest returns the lowest cost of a deck for the choice in hand, if that is
// within the budget.
func (w *walk) cheapest(b bounds, budget int) (cost int, found bool) {
	try := func(i int) {
		if !w.tighten(b, i, budget) {
			return
		}
		b[i] = int32(w.completion.cheapest(i, int(b[i]), budget))
		if int(b[i]) <= budget {
			cost, found = int(b[i]), true
			budget = cost - 1
		}
	}
	if len(b) > 0 {
		try(b.lowest())
	}
	for i, bound := range b {
		if int(bound) <= budget {
			try(i)
		}
	}
	return cost, found
}

// deck returns the best deck for the choice in hand, whose lowest cost is known.
func (w *walk) deck(b bounds, cost int) Deck {
	w.completion.startTies(cost)
	for i, bound := range b {
		if int(bound) <= cost && w.tighten(b, i, cost) {
			w.completion.complete(i)
		}
	}
	return Deck{Levels: w.levels(), Cost: cost, Picks: slices.Clone(w.completion.picks), fullCost: w.completion.limit}
}
