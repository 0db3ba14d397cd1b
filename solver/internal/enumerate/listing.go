package enumerate

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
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
func (r *Result) Decks(ctx context.Context, order Order) iter.Seq2[rules.Deck, error] {
	if r.Empty() {
		order = ByCost // which has no carrier choice to walk
	}
	return r.groups.decksIn(ctx, order)
}

// Decks is described at solver.Decks.
func Decks(ctx context.Context, set *dataset.Set, q query.Query, order Order) iter.Seq2[rules.Deck, error] {
	p, err := Compile(set, q)
	if err != nil {
		return func(yield func(rules.Deck, error) bool) { yield(rules.Deck{}, err) }
	}
	return p.uncountedGroups().decksIn(ctx, order)
}

func (s groupSource) decksIn(ctx context.Context, order Order) iter.Seq2[rules.Deck, error] {
	switch {
	case order == Classic:
		return s.inClassicOrder(ctx)
	case order == ByBuild && !s.statesAreFixed():
		return s.inTrueOrder(ctx)
	}
	return s.decks(ctx, s.idsByCost(ctx))
}

func (p *Problem) inClassicOrder(ctx context.Context) iter.Seq2[rules.Deck, error] {
	return func(yield func(rules.Deck, error) bool) {
		walk := p.choiceWalk(model.ValuationOf(&p.Query))
		builder := walk.stock.Builder()
		defer builder.Release()
		for choice := range walk.choices(ctx, byState) {
			// The circuit finds out that a gap has no filling much sooner than InOrder.
			cheapest, err := builder.Cheapest(ctx, &walk.gap)
			if err != nil {
				yield(rules.Deck{}, err)
				return
			}
			if cheapest > int(walk.gap.Budget) {
				continue
			}
			for fillers, err := range walk.stock.InOrder(ctx, &walk.gap) {
				var deck rules.Deck
				if err == nil {
					deck, err = p.deck(ctx, choice, fillers)
				}
				if !yield(deck, err) || err != nil {
					return
				}
			}
		}
		if err := ctx.Err(); err != nil {
			yield(rules.Deck{}, err)
		}
	}
}
