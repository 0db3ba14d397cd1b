package enumerate

import (
	"context"

	"supportdeck/solver/internal/cover"
)

// countBatches calls counted with each batch and the tallies of its carrier choices. It also
// counts the base decks, if it is given a counter for them.
func (p *Problem) countBatches(ctx context.Context, progress func(float64), base *baseCounter, counted func(*batch, []cover.Tally)) error {
	walk := p.newWalk()
	builder := walk.stock.Builder()
	defer builder.Release()
	var tallies []cover.Tally
	return walk.inBatches(ctx, progress, func(batch *batch) (err error) {
		if base != nil {
			base.addBaseGaps(batch)
		}
		tallies, err = builder.AppendTallies(ctx, tallies[:0], batch.gaps)
		if err == nil && base != nil {
			err = base.add(ctx, batch, tallies)
		}
		if err == nil {
			counted(batch, tallies[:len(batch.choices)])
		}
		return err
	})
}

// countedGroups returns the groups with their counts, from a first shortlist on.
func (p *Problem) countedGroups(first *shortlist) groupSource {
	return groupSource{Problem: p, first: first, drawUp: func(ctx context.Context, list *shortlist) error {
		return p.countBatches(ctx, noProgress, nil, list.addCounted)
	}}
}

func (s *shortlist) addCounted(batch *batch, tallies []cover.Tally) {
	for i, tally := range tallies {
		if !tally.Count.IsZero() {
			s.add(group{choice: batch.choices[i], exact: tally.Exact, floor: int32(batch.spent[i] + tally.Floor), count: tally.Count})
		}
	}
}
