package solver

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/frontier"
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
	RatedBuild
	// Maximal is true if no deck that fits the query beats it.
	Maximal bool
}

// Atlas returns every deck that is worth its cost: each choice of levels in which
// raising any one level makes it dearer or impossible. Rows go by rising cost, and
// then by falling levels in the data's order of skills.
//
// It reads the query as [Best] does, but for the Wants. With an error there are no rows.
func Atlas(ctx context.Context, set *dataset.Set, q Query, opts ...Option) ([]AtlasRow, error) {
	p, err := newChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	for _, skill := range p.set.Skills {
		p.frontier.Skills = append(p.frontier.Skills, p.chosenSkill(skill, p.query.Level(skill.Nickname), 0))
	}
	limits := frontier.Limits{Rows: MaxAtlasRows, Choices: MaxAtlasChoices}
	decks, err := frontier.Atlas(ctx, &p.frontier, limits, newOptions(opts).progress)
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
		if build.hasSkill() {
			rows = append(rows, AtlasRow{build, deck.Maximal})
		}
	}
	return rows, nil
}
