package solver

import (
	"context"
	"fmt"
	"iter"
	"strings"
)

// An Order is an order in which to list decks.
type Order string

const (
	// ByCost lists decks by minimum cost.
	ByCost Order = "cost"
	// ByBuild lists decks by true cost, which is that of [Deck.Build].
	ByBuild Order = "build"
	// Classic lists decks as the original program did. Carriers turn like an
	// odometer, the first skill's slowest. Then come the fillers, as a list of
	// profile numbers that never falls, in lexicographic order.
	Classic Order = "classic"
)

// ParseOrder reads "build", "cost" or "classic".
func ParseOrder(text string) (Order, error) {
	if order := Order(strings.ToLower(text)); order == ByBuild || order == ByCost || order == Classic {
		return order, nil
	}
	return "", fmt.Errorf("the order is %s, %s or %s, not %q", ByBuild, ByCost, Classic, text)
}

// Decks yields every deck, working out each only when it is asked for. An
// error is the last thing yielded.
func (r *Result) Decks(ctx context.Context, order Order) iter.Seq2[Deck, error] {
	switch {
	case order == Classic && !r.Empty():
		return r.problem.inClassicOrder(ctx)
	case order == ByBuild && !r.costsAreTrue():
		return r.problem.decks(ctx, r.idsByTrueCost(ctx))
	}
	return r.problem.decks(ctx, r.idsByCost(ctx))
}

func (p *problem) inClassicOrder(ctx context.Context) iter.Seq2[Deck, error] {
	return func(yield func(Deck, error) bool) {
		walk := p.openingWalk(p.query.tier())
		cache := newGapCache(walk.stock, readCheapest)
		for opening := range walk.openings(ctx, noProgress) {
			// The circuit finds out that a gap has no filling much sooner than InOrder.
			first, err := cache.get(ctx, &walk.gap)
			if err != nil {
				yield(Deck{}, err)
				return
			}
			if first.cheapest > int(walk.gap.Budget) {
				continue
			}
			for fillers, err := range walk.stock.InOrder(ctx, &walk.gap) {
				var deck Deck
				if err == nil {
					deck, err = p.deck(ctx, opening, fillers)
				}
				if !yield(deck, err) || err != nil {
					return
				}
			}
		}
		if err := ctx.Err(); err != nil {
			yield(Deck{}, err)
		}
	}
}
