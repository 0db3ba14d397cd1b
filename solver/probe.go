package solver

import (
	"context"
	"iter"
)

// improvements yields the costs of ever cheaper checked decks, and counts nothing. Each
// deck found tightens the cap for the openings after it.
func (p *problem) improvements(ctx context.Context) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		narrowed := *p
		walk := narrowed.openingWalk(p.query.tier())
		cache := newGapCache(walk.stock, readCheapest)
		for opening := range walk.openings(ctx, noProgress) {
			first, err := cache.get(ctx, &walk.gap)
			if err != nil {
				yield(0, err)
				return
			}
			if first.cheapest > int(walk.gap.Budget) {
				continue
			}
			deck, err := p.deck(ctx, opening, first.fillers[:p.slots()])
			if !yield(deck.MinCost, err) || err != nil || deck.MinCost == 0 {
				return
			}
			narrowed.query.MaxCost = deck.MinCost - 1
		}
		if err := ctx.Err(); err != nil {
			yield(0, err)
		}
	}
}

// hasDeck stops at the first deck.
func (p *problem) hasDeck(ctx context.Context) (bool, error) {
	for _, err := range p.improvements(ctx) {
		return err == nil, err
	}
	return false, nil
}

// cheapest returns the lowest minimum cost, and whether there is a deck.
func (p *problem) cheapest(ctx context.Context) (lowest int, found bool, err error) {
	for cost, err := range p.improvements(ctx) {
		if err != nil {
			return 0, false, err
		}
		lowest, found = cost, true
	}
	return lowest, found, nil
}
