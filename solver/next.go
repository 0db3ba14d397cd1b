package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/advise"
	"supportdeck/solver/internal/optimize"
)

type (
	// Growth is how a player's best deck can get better.
	Growth = advise.Growth
	// An Upgrade is the highest score that some effort allows, and no less effort does.
	Upgrade = optimize.Upgrade
	// A LuckyCard is one of which one more base copy raises the best score, with the best deck then.
	LuckyCard = advise.LuckyCard
	// A CapRise is a cap at which the best score rises, with the best deck for it.
	CapRise = optimize.CapRise
)

// The defaults of [Next].
const (
	DefaultUpgrades = 5
	NextCaps        = advise.NextCaps
)

// Next tells how the best deck of the query's collection can get better, without any levels
// being named. It has the answers of [Upgrades], of [LuckyCards], and of [CapRises] for
// [NextCaps] caps. Without a collection nothing is owned. With an error it claims nothing.
func Next(ctx context.Context, set *dataset.Set, q Query, prices Prices, limit int, opts ...Option) (*Growth, error) {
	return advise.Next(ctx, set, q, prices, limit, progressOf(opts))
}

// Upgrades returns the first deck of [Best] in the query's collection, or nil, and the first
// rises above it of the highest score that an effort allows. Each is a plan from today's
// collection, as [Plan] gives it: of the least effort that reaches its score, and then the
// cheapest. The first has effort 0 if evolving is enough.
//
// Without a collection nothing is owned. A pin need not be owned.
func Upgrades(ctx context.Context, set *dataset.Set, q Query, prices Prices, limit int, opts ...Option) (now *BestDeck, upgrades []Upgrade, err error) {
	return optimize.Upgrades(ctx, set, q, prices, limit, progressOf(opts))
}

// LuckyCards returns every card of which one more base copy, with nothing evolved, raises the
// best score of the query's collection. They go by falling score, and then in the set's order.
func LuckyCards(ctx context.Context, set *dataset.Set, q Query, opts ...Option) ([]LuckyCard, error) {
	return advise.LuckyCards(ctx, set, q, progressOf(opts))
}

// CapRises returns the first caps above the query's at which the score of [Best] rises. A
// query without a cap has none, and one without a collection may use any card.
func CapRises(ctx context.Context, set *dataset.Set, q Query, limit int) ([]CapRise, error) {
	return optimize.CapRises(ctx, set, q, limit)
}
