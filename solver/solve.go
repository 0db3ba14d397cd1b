package solver

import (
	"context"
	"iter"

	"supportdeck/dataset"
	"supportdeck/solver/internal/enumerate"
	"supportdeck/solver/internal/rules"
)

type (
	// A Deck is one solution.
	Deck = rules.Deck
	// A Carrier is the card that brings one of the query's skills to a deck.
	Carrier = rules.Carrier
	// A Filler is a slot that is there only for its affiliations.
	Filler = rules.Filler
	// A Result is the answer to a query.
	Result = enumerate.Result
	// A Group is the decks of a result that have the same carriers.
	Group = enumerate.Group
	// A CarrierCount is the number of decks in which a card carries a skill.
	CarrierCount = enumerate.CarrierCount
	// A CostCount is the number of decks of one minimum cost.
	CostCount = enumerate.CostCount
	// An Order is an order in which to list decks.
	Order = enumerate.Order
)

// Decks are listed by true cost, by minimum cost, or as the original program did.
const (
	ByBuild = enumerate.ByBuild
	ByCost  = enumerate.ByCost
	Classic = enumerate.Classic
)

// ParseOrder reads "build", "cost" or "classic".
func ParseOrder(text string) (Order, error) {
	return enumerate.ParseOrder(text)
}

// Solve counts the decks that answer a query and finds their lowest cost.
func Solve(ctx context.Context, set *dataset.Set, q Query, opts ...Option) (*Result, error) {
	return enumerate.Solve(ctx, set, q, progressOf(opts))
}

// Decks yields what [Result.Decks] would, in the same order, but counts nothing. So
// the cheapest decks need not wait for a slow [Solve].
func Decks(ctx context.Context, set *dataset.Set, q Query, order Order) iter.Seq2[Deck, error] {
	return enumerate.Decks(ctx, set, q, order)
}

// CheapestBuild returns what [Result.CheapestBuild] would, and whether there is a
// deck. It is quicker than [Solve], for it seldom needs to count.
func CheapestBuild(ctx context.Context, set *dataset.Set, q Query) (cost int, found bool, err error) {
	return enumerate.CheapestBuild(ctx, set, q)
}

// Histogram returns the number of the query's decks at each minimum cost that
// has any, by rising cost.
func Histogram(ctx context.Context, set *dataset.Set, q Query) ([]CostCount, error) {
	return enumerate.Histogram(ctx, set, q)
}
