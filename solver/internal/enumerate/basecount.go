package enumerate

import (
	"context"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
)

// A baseCounter counts the base decks, mostly in the circuits that count all decks.
type baseCounter struct {
	problem *Problem
	count   circuit.Count
	// walk is made on first use, because a search with no carrier choice never looks at base values.
	walk *choiceWalk
	// baseGaps has, for each carrier choice of the batch in hand, the index of the gap that has
	// as many fillings as it has base decks.
	baseGaps []int

	// Scratch for countApart.
	gaps    []cover.Gap
	tallies []cover.Tally
}

// These stand for the index of a base gap.
const (
	noBaseDeck = -1
	noBaseGap  = -2
)

// addBaseGaps appends gaps to a batch that is about to be counted.
func (c *baseCounter) addBaseGaps(batch *batch) {
	c.baseGaps = c.baseGaps[:0]
	for i := range batch.choices {
		c.baseGaps = append(c.baseGaps, c.addBaseGap(batch, i))
	}
}

func (c *baseCounter) addBaseGap(batch *batch, index int) int {
	if c.problem.Query.BaseOnly {
		return index
	}
	if !c.setGap(batch.choices[index]) {
		return noBaseDeck
	}
	baseGap, exists := c.problem.Stocks[model.AtBest]().BaseGap(&batch.gaps[index], &c.walk.gap)
	switch {
	case !exists:
		return noBaseGap
	case baseGap.Missing == batch.gaps[index].Missing:
		return index
	}
	batch.gaps = append(batch.gaps, baseGap)
	return len(batch.gaps) - 1
}

// add takes the tallies of a batch with its base gaps.
func (c *baseCounter) add(ctx context.Context, batch *batch, tallies []cover.Tally) error {
	c.gaps = c.gaps[:0]
	for i, baseGap := range c.baseGaps {
		switch {
		case baseGap == noBaseDeck || tallies[i].Count.IsZero():
		case baseGap == noBaseGap:
			c.setGap(batch.choices[i])
			c.gaps = append(c.gaps, c.walk.gap)
		default:
			c.count = c.count.Plus(tallies[baseGap].Count)
		}
	}
	return c.countApart(ctx)
}

// countApart counts the gaps in hand with the items at base.
func (c *baseCounter) countApart(ctx context.Context) (err error) {
	if len(c.gaps) == 0 {
		return nil
	}
	builder := c.walk.stock.Builder()
	defer builder.Release()
	c.tallies, err = builder.AppendTallies(ctx, c.tallies[:0], c.gaps)
	for _, tally := range c.tallies {
		c.count = c.count.Plus(tally.Count)
	}
	return err
}

func (c *baseCounter) setGap(o carrierChoice) (hopeful bool) {
	if c.walk == nil {
		c.walk = c.problem.newWalkAt(model.AtBase)
	}
	return c.walk.setGap(o)
}
