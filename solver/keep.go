package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/optimize"
)

type (
	// Sorted has each free copy of a collection in the first of four lists that it fits.
	Sorted = optimize.Sorted
	// A Need is what [Keep] must keep besides the copies of its query's atlas.
	Need = optimize.Need
)

// ErrNoCollection is the error of [Keep] for a query without one.
var ErrNoCollection = optimize.ErrNoCollection

// Keep sorts the free copies of the query's collection by what they are for. It keeps copies
// that have the same [Atlas] as the whole collection, and none that could go without changing
// it, but for one of every carrier. Many such lists may exist. It then sets aside what the
// [Upgrades] use, and the base copies that would evolve all of those.
//
// The rest are spare, which says nothing of their worth in a formation.
func Keep(ctx context.Context, set *dataset.Set, q Query, need Need, opts ...Option) (*Sorted, error) {
	return optimize.Keep(ctx, set, q, need, progressOf(opts))
}
