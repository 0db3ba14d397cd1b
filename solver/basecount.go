package solver

import (
	"context"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
)

// A baseCounter counts the base decks, mostly in the circuits that count all decks.
type baseCounter struct {
	problem *problem
	count   circuit.Count
	// walk is made on first use, because a search with no opening never looks at base values.
	walk *openingWalk
	// twins has, for each opening of the batch in hand, the index of the gap that has
	// as many fillings as it has base decks.
	twins []int

	// Scratch for countApart.
	gaps    []cover.Gap
	tallies []cover.Tally
}

// These stand for the index of a twin.
const (
	noBaseDeck = -1
	noTwin     = -2
)

// addTwins appends gaps to a batch that is about to be counted.
func (c *baseCounter) addTwins(batch *batch) {
	c.twins = c.twins[:0]
	for i := range batch.openings {
		c.twins = append(c.twins, c.addTwin(batch, i))
	}
}

func (c *baseCounter) addTwin(batch *batch, index int) int {
	if c.problem.query.BaseOnly {
		return index
	}
	if !c.setGap(batch.openings[index]) {
		return noBaseDeck
	}
	twin, exists := c.problem.stocks[atBest]().BaseTwin(&batch.gaps[index], &c.walk.gap)
	switch {
	case !exists:
		return noTwin
	case twin.Missing == batch.gaps[index].Missing:
		return index
	}
	batch.gaps = append(batch.gaps, twin)
	return len(batch.gaps) - 1
}

// add takes the tallies of a batch with its twins.
func (c *baseCounter) add(ctx context.Context, batch *batch, tallies []cover.Tally) error {
	c.gaps = c.gaps[:0]
	for i, twin := range c.twins {
		switch {
		case twin == noBaseDeck || tallies[i].Count.IsZero():
		case twin == noTwin:
			c.setGap(batch.openings[i])
			c.gaps = append(c.gaps, c.walk.gap)
		default:
			c.count = c.count.Plus(tallies[twin].Count)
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

func (c *baseCounter) setGap(o opening) (hopeful bool) {
	if c.walk == nil {
		c.walk = c.problem.openingWalk(atBase)
	}
	return c.walk.setGap(o)
}
