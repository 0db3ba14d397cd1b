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
	builder := walk.stock.Builder()
	defer builder.Release()
	for batch := range walk.batches(ctx, noProgress) {
		byCost, err = builder.AddToHistogram(ctx, byCost, batch.gaps, batch.spent)
		if err != nil {
			return nil, err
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
