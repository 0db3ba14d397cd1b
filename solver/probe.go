package solver

import (
	"context"
	"iter"

	"supportdeck/solver/internal/cover"
)

// This file has the searches that count nothing. They rule out most openings by the
// floor of a [cover.Pricer], under a cap that falls as they find decks.

// pricedOpenings yields each opening whose floor is within the walk's cap, with the floor
// of its gap. The walk holds that gap meanwhile. It ends early if the context does.
func (w *openingWalk) pricedOpenings(ctx context.Context) iter.Seq2[opening, int] {
	return func(yield func(opening, int) bool) {
		w.pricer = w.stock.Pricer()
		defer w.pricer.Release()
		for cards := range w.openings(ctx, byCard) {
			if ctx.Err() != nil {
				return
			}
			for o := range w.states(cards) {
				if !w.setGap(o) {
					continue
				}
				floor := w.pricer.Floor(&w.gap)
				if floor <= int(w.gap.Budget) && !yield(o, floor) {
					return
				}
			}
		}
	}
}

// uncountedGroups returns the groups that may have decks.
func (p *problem) uncountedGroups() groupSource {
	return groupSource{problem: p, drawUp: func(ctx context.Context, list *shortlist) error {
		walk := p.openingWalk(p.query.tier())
		for opening, floor := range walk.pricedOpenings(ctx) {
			list.add(group{opening: opening, exact: walk.stock.FloorIsExact(&walk.gap), floor: int32(walk.spent + floor)})
			if list.cut {
				walk.maxCost = int(list.last().floor)
			}
		}
		return ctx.Err()
	}}
}

// hasDeck stops at the first deck.
func (p *problem) hasDeck(ctx context.Context) (bool, error) {
	_, found, err := p.cheapestDownTo(ctx, cover.NoBudget)
	return found, err
}

// cheapest returns the lowest minimum cost, and whether there is a deck.
func (p *problem) cheapest(ctx context.Context) (lowest int, found bool, err error) {
	return p.cheapestDownTo(ctx, 0)
}

// cheapestDownTo is cheapest, but stops at the first deck that costs enough or less.
func (p *problem) cheapestDownTo(ctx context.Context, enough int) (lowest int, found bool, err error) {
	best, lowest, found, err := p.cheapestOpening(ctx, enough)
	if !found {
		return 0, false, err
	}
	// The cost stands only once a deck has passed the checker.
	deck, err := p.deckAt(ctx, best, lowest)
	return deck.MinCost, err == nil, err
}

// cheapestOpening is cheapestDownTo without the deck.
func (p *problem) cheapestOpening(ctx context.Context, enough int) (best opening, lowest int, found bool, err error) {
	walk := p.openingWalk(p.query.tier())
	for opening, cost := range walk.pricedOpenings(ctx) {
		if !walk.stock.FloorIsExact(&walk.gap) {
			cost, err = walk.stock.CheapestFrom(ctx, &walk.gap, cost)
		}
		if err != nil {
			return best, 0, false, err
		}
		if cost > int(walk.gap.Budget) {
			continue
		}
		best, lowest, found = opening, walk.spent+cost, true
		if lowest <= enough {
			break
		}
		walk.maxCost = lowest - 1
	}
	err = ctx.Err()
	return best, lowest, found && err == nil, err
}

// deckAt returns some deck of an opening's lowest cost, which is known. With that as
// its cap, the circuit admits few fillers.
func (p *problem) deckAt(ctx context.Context, o opening, cost int) (Deck, error) {
	walk := p.openingWalk(p.query.tier())
	walk.maxCost = cost
	walk.setGap(o)
	return walk.cheapestDeck(ctx, o)
}

// cheapestDeck returns the first deck by cost of the opening whose gap the walk holds.
func (w *openingWalk) cheapestDeck(ctx context.Context, o opening) (Deck, error) {
	builder := w.stock.Builder()
	defer builder.Release()
	root, err := builder.Build(ctx, &w.gap)
	if err != nil {
		return Deck{}, err
	}
	if builder.Circuit.Cheapest(root) > int(w.gap.Budget) {
		return Deck{}, flaw("does not exist")
	}
	return w.deck(ctx, o, builder.Circuit.AppendCheapest(make([]int, 0, cover.MaxSlots), root))
}
