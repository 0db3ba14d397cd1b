package solver

import (
	"context"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

// A CostCount is the number of decks of one minimum cost.
type CostCount struct {
	Cost  int
	Decks *big.Int
}

// Histogram returns the number of the query's decks at each minimum cost that
// has any, by rising cost.
func Histogram(ctx context.Context, set *dataset.Set, q Query) ([]CostCount, error) {
	p, err := compile(set, q)
	if err != nil {
		return nil, err
	}
	var byCost []circuit.Count
	walk := p.openingWalk(p.query.tier())
	cache := newGapCache(walk.stock, readSpread)
	for range walk.openings(ctx, noProgress) {
		spread, err := cache.get(ctx, &walk.gap)
		if err != nil {
			return nil, err
		}
		for above, count := range spread.counts {
			cost := walk.spent + spread.cheapest + above
			for len(byCost) <= cost {
				byCost = append(byCost, circuit.Count{})
			}
			byCost[cost] = byCost[cost].Plus(count)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var histogram []CostCount
	for cost, count := range byCost {
		if !count.IsZero() {
			histogram = append(histogram, CostCount{cost, count.Big()})
		}
	}
	return histogram, nil
}
