package optimize

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// The limits of an atlas. The game's whole atlas has 21,205 rows, out of 74,705
// choices of levels that have a deck.
const (
	MaxAtlasRows    = 150_000
	MaxAtlasChoices = 500_000
)

// ErrAtlasTooLarge stops an atlas that passes [MaxAtlasRows] or [MaxAtlasChoices].
var ErrAtlasTooLarge = fmt.Errorf("the atlas passes the limit of %d rows, or of %d choices of levels; "+
	"narrow it with a cap, a smaller size, or levels that must be reached", MaxAtlasRows, MaxAtlasChoices)

// An AtlasRow is a choice of levels for all skills, with its cheapest deck.
type AtlasRow struct {
	rules.RatedBuild
	// Maximal is true if no deck that fits the query beats it.
	Maximal bool
}

// Atlas is described at solver.Atlas.
func Atlas(ctx context.Context, set *dataset.Set, q query.Query, progress func(done float64)) ([]AtlasRow, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	t := newTabulator(p.newSearch(ctx, p.atlasWishes(), progress))
	t.run(t, 0, 1)
	if err := t.finish(); err != nil {
		return nil, err
	}
	entries := slices.DeleteFunc(t.entries, func(e entry) bool { return e.deck == nil })
	if len(entries) > MaxAtlasRows {
		return nil, ErrAtlasTooLarge
	}
	sort.Slice(entries, func(i, j int) bool {
		a, b := &entries[i], &entries[j]
		return a.cost < b.cost || a.cost == b.cost && bytes.Compare(a.deck.levels, b.deck.levels) > 0
	})
	rows := make([]AtlasRow, 0, len(entries))
	for _, e := range entries {
		build, err := p.build(e.deck)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if rules.HasSkill(&build) {
			rows = append(rows, AtlasRow{build, !e.beaten})
		}
	}
	return rows, nil
}

// atlasWishes let every skill play a part, at any level from the query's on.
func (p *Problem) atlasWishes() []wish {
	wishes := p.wishes(p.Query.Skills, nil)
	for i, skill := range p.Set.Skills {
		wishes[i].top = skill.MaxLevel
	}
	return wishes
}
