package enumerate

import (
	"context"
	"iter"
	"math/big"

	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/rules"
)

// A Group is the decks of a result that have the same carriers.
type Group struct {
	// Count is the number of decks, at least 1.
	Count *big.Int
	// Cheapest is the first of [Group.Decks].
	Cheapest rules.Deck

	problem *Problem
	group   group
}

// Groups yields the groups, in the order of their cheapest decks.
func (r *Result) Groups(ctx context.Context) iter.Seq2[Group, error] {
	return func(yield func(Group, error) bool) {
		walk := r.problem.choiceWalk(model.ValuationOf(&r.problem.Query))
		for group, err := range r.groups.byCost(ctx) {
			var cheapest rules.Deck
			if err == nil {
				walk.setGap(group.choice)
				cheapest, err = walk.cheapestDeck(ctx, group.choice)
			}
			if !yield(Group{group.count.Big(), cheapest, r.problem, group}, err) || err != nil {
				return
			}
		}
	}
}

// Decks yields the group's decks in cost order.
func (g Group) Decks(ctx context.Context) iter.Seq2[rules.Deck, error] {
	alone := func(yield func(group, error) bool) { yield(g.group, nil) }
	return g.problem.decks(ctx, g.problem.ranker().merge(ctx, alone))
}
