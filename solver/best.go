package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/optimize"
)

// A BestDeck is a deck that no other beats in the skills wanted.
type BestDeck = optimize.BestDeck

// Best chooses the skills, their levels and the size of the deck. Among the skills
// of weight above 0, it finds the choices of levels that no deck beats: none is as
// high in each skill and higher in one. It returns the cheapest deck for each, by
// falling score and then rising cost, and at most limit of them. Of equally cheap
// decks it takes one with the highest sum of level ÷ top level over the skills of weight
// 0 that have no opposite, and of those one that needs the fewest base copies to make.
//
// A deck here is up to Size real cards, with the levels and the cost that [Rate]
// gives it. It reaches the query's Skills, of which there may be none. The rarity
// limits, BaseOnly and NoAwakening hold for every card but the pins, and BaseOnly
// bars evolved cards. MinMatches and Ignore are errors. No deck holds carriers of both
// skills of a pair that is [Query.Opposed].
//
// A deck with no skill is never listed. If there is none, [DiagnoseBest] says why.
// With an error there are no decks, for those found so far may not be the best.
func Best(ctx context.Context, set *dataset.Set, q Query, limit int, opts ...Option) ([]BestDeck, error) {
	return optimize.Best(ctx, set, q, limit, progressOf(opts))
}

// Better returns a deck that is as high as the given one in every skill and no dearer,
// and is higher in some skill or cheaper. It returns nil if the query allows none.
//
// The query is read as [Best] reads it, so its Collection keeps the answer to the
// player's free cards. The given deck need not fit the query. A gain in an unwanted skill
// of an opposed pair does not count, so no deck that Best lists has a better one. None is
// better than the answer either.
//
// Only the levels that [Query.Kept] returns must be kept. If the given deck holds an opposed
// pair, a deck that keeps those and is no dearer is better.
func Better(ctx context.Context, set *dataset.Set, q Query, deck []Placed, opts ...Option) (*RatedBuild, error) {
	return optimize.Better(ctx, set, q, deck, progressOf(opts))
}
