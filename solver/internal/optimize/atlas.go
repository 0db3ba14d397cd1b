package optimize

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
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

// Atlas is what package solver describes under that name.
func Atlas(ctx context.Context, set *dataset.Set, q query.Query, progress func(done float64)) ([]AtlasRow, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	wishes := p.wishes(p.Query.Skills, nil)
	for i, skill := range p.Set.Skills {
		wishes[i].top = skill.MaxLevel
	}
	t := &table{search: p.newSearch(ctx, wishes, progress), room: MaxAtlasChoices, needs: make([]cover.Need, len(wishes))}
	t.oneLevel = true
	t.run(t, 0, 1)
	if err := t.finish(); err != nil {
		return nil, err
	}
	sorted := t.root.appendRows(nil, make([]uint8, len(wishes)))
	if len(sorted) > MaxAtlasRows {
		return nil, ErrAtlasTooLarge
	}
	slices.SortFunc(sorted, func(a, b *row) int { return cmp.Or(a.rank.cost()-b.rank.cost(), bytes.Compare(b.levels, a.levels)) })
	rows := make([]AtlasRow, 0, len(sorted))
	for _, row := range sorted {
		build, err := p.build(&row.found)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if rules.HasSkill(&build) {
			rows = append(rows, AtlasRow{build, row.maximal})
		}
	}
	return rows, nil
}
