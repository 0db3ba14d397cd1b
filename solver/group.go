package solver

import (
	"context"
	"iter"
	"math/big"
)

// A Group is the decks of a result that have the same carriers.
type Group struct {
	// Count is the number of decks, at least 1.
	Count *big.Int
	// Cheapest is the first of [Group.Decks].
	Cheapest Deck

	problem *problem
	group   group
}

// Groups yields the groups, in the order of their cheapest decks.
func (r *Result) Groups(ctx context.Context) iter.Seq2[Group, error] {
	return func(yield func(Group, error) bool) {
		walk := r.problem.openingWalk(r.problem.query.tier())
		for group, err := range r.groups.byCost(ctx) {
			var cheapest Deck
			if err == nil {
				walk.setGap(group.opening)
				cheapest, err = walk.cheapestDeck(ctx, group.opening)
			}
			if !yield(Group{group.count.Big(), cheapest, r.problem, group}, err) || err != nil {
				return
			}
		}
	}
}

// Decks yields the group's decks in cost order.
func (g Group) Decks(ctx context.Context) iter.Seq2[Deck, error] {
	alone := func(yield func(group, error) bool) { yield(g.group, nil) }
	return g.problem.decks(ctx, g.problem.ranker().merge(ctx, alone))
}
