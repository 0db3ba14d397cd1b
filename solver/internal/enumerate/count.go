package enumerate

import (
	"context"

	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
)

// countBatches calls counted with each batch and the tallies of its carrier choices. It also
// counts the base decks, if it is given a counter for them.
func (p *Problem) countBatches(ctx context.Context, progress func(float64), base *baseCounter, counted func(*batch, []cover.Tally)) error {
	walk := p.choiceWalk(model.ValuationOf(&p.Query))
	builder := walk.stock.Builder()
	defer builder.Release()
	var tallies []cover.Tally
	for batch := range walk.batches(ctx, progress) {
		if base != nil {
			base.addBaseGaps(batch)
		}
		var err error
		tallies, err = builder.AppendTallies(ctx, tallies[:0], batch.gaps)
		if err == nil && base != nil {
			err = base.add(ctx, batch, tallies)
		}
		if err != nil {
			return err
		}
		counted(batch, tallies[:len(batch.choices)])
	}
	return ctx.Err()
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
			s.add(group{batch.choices[i], tally.Exact, int32(batch.spent[i] + tally.Floor), tally.Count})
		}
	}
}
