package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/optimize"
)

// The limits of an atlas. The game's has 21,205 rows, out of 74,705 choices of levels that have a deck.
const (
	MaxAtlasRows    = optimize.MaxAtlasRows
	MaxAtlasChoices = optimize.MaxAtlasChoices
)

// ErrAtlasTooLarge stops an atlas that passes [MaxAtlasRows] or [MaxAtlasChoices].
var ErrAtlasTooLarge = optimize.ErrAtlasTooLarge

// An AtlasRow is a choice of levels for all skills, with its cheapest deck.
type AtlasRow = optimize.AtlasRow

// Atlas returns every deck that is worth its cost: each choice of levels in which
// raising any one level makes it dearer or impossible. Rows go by rising cost, and
// then by falling levels in the data's order of skills.
//
// It reads the query as [Best] does, but for the Wants. With an error there are no rows.
func Atlas(ctx context.Context, set *dataset.Set, q Query, opts ...Option) ([]AtlasRow, error) {
	return optimize.Atlas(ctx, set, q, progressOf(opts))
}
