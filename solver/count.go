package solver

import (
	"context"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
)

// countBatches calls counted with each batch and the tallies of its gaps.
func (p *problem) countBatches(ctx context.Context, progress func(float64), counted func(*batch, []cover.Tally) error) error {
	walk := p.openingWalk(p.query.tier())
	builder := walk.stock.Builder()
	defer builder.Release()
	var tallies []cover.Tally
	for batch := range walk.batches(ctx, progress) {
		var err error
		tallies, err = builder.AppendTallies(ctx, tallies[:0], batch.gaps)
		if err != nil {
			return err
		}
		if err := counted(batch, tallies); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// countedGroups returns the groups with their counts, from a first shortlist on.
func (p *problem) countedGroups(first *shortlist) groupSource {
	return groupSource{problem: p, first: first, drawUp: func(ctx context.Context, list *shortlist) error {
		return p.countBatches(ctx, noProgress, func(batch *batch, tallies []cover.Tally) error {
			list.addCounted(batch, tallies)
			return nil
		})
	}}
}

func (s *shortlist) addCounted(batch *batch, tallies []cover.Tally) {
	for i, tally := range tallies {
		if !tally.Count.IsZero() {
			s.add(group{batch.openings[i], tally.Exact, int32(batch.spent[i] + tally.Floor), tally.Count})
		}
	}
}

// A baseCounter counts the base decks, given the counts at the best states.
type baseCounter struct {
	problem *problem
	count   circuit.Count
	// walk is made on first use, because a search with no deck never looks at base values.
	walk    *openingWalk
	gaps    []cover.Gap
	tallies []cover.Tally
}

// add counts anew only those gaps in which a bonus may matter.
func (c *baseCounter) add(ctx context.Context, batch *batch, tallies []cover.Tally) error {
	c.gaps = c.gaps[:0]
	for i, tally := range tallies {
		switch {
		case tally.Count.IsZero():
		case c.problem.query.BaseOnly:
			c.count = c.count.Plus(tally.Count)
		case !c.setGap(batch.openings[i]):
		case c.problem.stocks[atBest]().BonusMayMatter(&batch.gaps[i], &c.walk.gap):
			c.gaps = append(c.gaps, c.walk.gap)
		default:
			c.count = c.count.Plus(tally.Count)
		}
	}
	if len(c.gaps) == 0 {
		return nil
	}
	builder := c.walk.stock.Builder()
	defer builder.Release()
	var err error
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
