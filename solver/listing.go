package solver

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"supportdeck/dataset"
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
	if r.Empty() {
		order = ByCost // which has no opening to walk
	}
	return r.groups.decksIn(ctx, order)
}

// Decks yields what [Result.Decks] would, in the same order, but counts nothing. So
// the cheapest decks need not wait for a slow [Solve].
func Decks(ctx context.Context, set *dataset.Set, q Query, order Order) iter.Seq2[Deck, error] {
	p, err := compile(set, q)
	if err != nil {
		return func(yield func(Deck, error) bool) { yield(Deck{}, err) }
	}
	return p.uncountedGroups().decksIn(ctx, order)
}

func (s groupSource) decksIn(ctx context.Context, order Order) iter.Seq2[Deck, error] {
	switch {
	case order == Classic:
		return s.inClassicOrder(ctx)
	case order == ByBuild && !s.statesAreFixed():
		return s.inTrueOrder(ctx)
	}
	return s.decks(ctx, s.idsByCost(ctx))
}

func (p *problem) inClassicOrder(ctx context.Context) iter.Seq2[Deck, error] {
	return func(yield func(Deck, error) bool) {
		walk := p.openingWalk(p.query.tier())
		builder := walk.stock.Builder()
		defer builder.Release()
		for opening := range walk.openings(ctx, byState) {
			// The circuit finds out that a gap has no filling much sooner than InOrder.
			cheapest, err := builder.Cheapest(ctx, &walk.gap)
			if err != nil {
				yield(Deck{}, err)
				return
			}
			if cheapest > int(walk.gap.Budget) {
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
