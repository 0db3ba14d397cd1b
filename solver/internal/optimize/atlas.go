package optimize

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/frontier"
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
// One that a sample of the choices shows to be far past them is refused
// before the search.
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
	p, err := NewChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	for _, skill := range p.Set.Skills {
		p.frontier.Skills = append(p.frontier.Skills, p.chosenSkill(skill, p.Query.Level(skill.Nickname), 0))
	}
	limits := frontier.Limits{Rows: MaxAtlasRows, Choices: MaxAtlasChoices}
	decks, err := frontier.Atlas(ctx, &p.frontier, limits, progress)
	if errors.Is(err, frontier.ErrLimit) {
		return nil, ErrAtlasTooLarge
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(decks, func(a, b frontier.Deck) int { return cmp.Or(a.Cost-b.Cost, bytes.Compare(b.Levels, a.Levels)) })
	rows := make([]AtlasRow, 0, len(decks))
	for _, deck := range decks {
		build, err := p.build(deck)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if rules.HasSkill(&build) {
			rows = append(rows, AtlasRow{build, deck.Maximal})
		}
	}
	return rows, nil
}
