package enumerate

import (
	"context"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/query"
)

// A CostCount is the number of decks of one minimum cost.
type CostCount struct {
	Cost  int
	Decks *big.Int
}

// Histogram is described at solver.Histogram.
func Histogram(ctx context.Context, set *dataset.Set, q query.Query) ([]CostCount, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	var byCost []circuit.Count
	walk := p.newWalk()
	builder := walk.stock.Builder()
	defer builder.Release()
	err = walk.inBatches(ctx, noProgress, func(batch *batch) (err error) {
		byCost, err = builder.AddToHistogram(ctx, byCost, batch.gaps, batch.spent)
		return err
	})
	if err != nil {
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
