package solver

import (
	"context"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
)

// maxRemembered bounds a cache's memory on sets with millions of openings.
const maxRemembered = 1 << 15

// A gapCache takes one kind of reading from the circuits of gaps. Many openings
// leave the same gap, so it remembers its readings.
type gapCache[Reading any] struct {
	stock *cover.Stock
	read  reader[Reading]
	known map[uint64]*cachedReading[Reading] // by the gap's hash
}

type cachedReading[Reading any] struct {
	gap     cover.Gap
	reading Reading
}

type reader[Reading any] func(ctx context.Context, c *circuit.Circuit, root circuit.Node, budget int) (Reading, error)

func newGapCache[Reading any](stock *cover.Stock, read reader[Reading]) *gapCache[Reading] {
	return &gapCache[Reading]{stock: stock, read: read, known: map[uint64]*cachedReading[Reading]{}}
}

func (c *gapCache[Reading]) get(ctx context.Context, gap *cover.Gap) (reading Reading, err error) {
	hash := gap.Hash()
	if known := c.known[hash]; known != nil && known.gap == *gap {
		return known.reading, nil
	}
	builder := c.stock.Builder()
	defer builder.Release()
	root, err := builder.Build(ctx, gap)
	if err == nil {
		reading, err = c.read(ctx, &builder.Circuit, root, int(gap.Budget))
	}
	if err != nil {
		return reading, err
	}
	if len(c.known) == maxRemembered {
		clear(c.known)
	}
	c.known[hash] = &cachedReading[Reading]{*gap, reading}
	return reading, nil
}

// A tally is the number of a gap's fillings, and the cheapest with its cost.
type tally struct {
	count    circuit.Count
	cheapest int
	fillers  [cover.MaxSlots]int
}

func readTally(ctx context.Context, c *circuit.Circuit, root circuit.Node, budget int) (tally, error) {
	t, _ := readCheapest(ctx, c, root, budget)
	if t.cheapest > budget {
		return t, nil
	}
	if budget == cover.NoBudget {
		t.count = c.Count(root)
		return t, nil
	}
	counts, err := c.Histogram(ctx, root, budget)
	for _, count := range counts {
		t.count = t.count.Plus(count)
	}
	return t, err
}

// readCheapest is readTally without the count.
func readCheapest(_ context.Context, c *circuit.Circuit, root circuit.Node, budget int) (tally, error) {
	t := tally{cheapest: c.Cheapest(root)}
	if t.cheapest <= budget {
		c.AppendCheapest(t.fillers[:0], root)
	}
	return t, nil
}

func readRanking(_ context.Context, c *circuit.Circuit, root circuit.Node, _ int) (*circuit.Ranking, error) {
	return c.Rank(root), nil
}

// A spread is the number of a gap's fillings at each cost from the lowest.
type spread struct {
	counts   []circuit.Count
	cheapest int
}

func readSpread(ctx context.Context, c *circuit.Circuit, root circuit.Node, budget int) (spread, error) {
	counts, err := c.Histogram(ctx, root, budget)
	return spread{counts, c.Cheapest(root)}, err
}
