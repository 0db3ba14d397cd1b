package enumerate

import (
	"context"
	"iter"
	"math/big"

	"supportdeck/solver/internal/rules"
)

// A Group is the decks of a result that have the same carriers.
type Group struct {
	// Count is the number of decks, at least 1.
	Count *big.Int
	// Cheapest is the first of [Group.Decks].
	Cheapest rules.Deck

	source groupSource
}

// Groups yields the groups, in the order of their cheapest decks.
func (r *Result) Groups(ctx context.Context) iter.Seq2[Group, error] {
	return list(ctx, r.groups, func(l *listing, yield func(Group) bool) {
		for group := range l.groupsByCost {
			source := l.only(group)
			cheapest, err := source.firstDeck(ctx, ByCost)
			l.fail(err)
			if !yield(Group{group.count.Big(), cheapest, source}) {
				return
			}
		}
	})
}

// Decks yields the group's decks in cost order.
func (g Group) Decks(ctx context.Context) iter.Seq2[rules.Deck, error] {
	return g.source.decksIn(ctx, ByCost)
}
