package enumerate

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"strings"

	"supportdeck/dataset"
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
		return list(ctx, s, (*listing).decksInClassicOrder)
	case order == ByBuild && !s.statesAreFixed():
		return list(ctx, s, (*listing).decksByTrueCost)
	}
	return list(ctx, s, (*listing).decksByCost)
}

// firstDeck returns one with no carrier if there is none.
func (s groupSource) firstDeck(ctx context.Context, order Order) (rules.Deck, error) {
	for deck, err := range s.decksIn(ctx, order) {
		return deck, err
	}
	return rules.Deck{}, nil
}

// A listing is one pass over the groups or decks of a source. It keeps its first error, and
// nothing that its lists yield after that is of use.
type listing struct {
	groupSource
	ctx  context.Context
	walk *choiceWalk
	err  error
}

func (s groupSource) listing(ctx context.Context) *listing {
	return &listing{groupSource: s, ctx: ctx, walk: s.newWalk()}
}

func (l *listing) fail(err error) { l.err = cmp.Or(l.err, err) }

// list yields the values of a new listing, up to its error.
func list[T any](ctx context.Context, s groupSource, values func(*listing, func(T) bool)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		l, stopped := s.listing(ctx), false
		values(l, func(value T) bool {
			if l.err != nil {
				return false
			}
			stopped = !yield(value, nil)
			return !stopped
		})
		if l.err != nil && !stopped {
			var none T
			yield(none, l.err)
		}
	}
}

// deck returns the checked deck of a carrier choice and some fillers.
func (l *listing) deck(o carrierChoice, fillers []int) rules.Deck {
	deck := l.newDeck(o, fillers)
	l.fail(cmp.Or(l.checker.Deck(&deck), l.ctx.Err()))
	return deck
}

func (l *listing) decksInClassicOrder(yield func(rules.Deck) bool) {
	builder := l.walk.stock.Builder()
	defer builder.Release()
	for choice := range l.walk.choices(l.ctx, byState) {
		// The circuit finds out that a gap has no filling much sooner than InOrder.
		cheapest, err := builder.Cheapest(l.ctx, &l.walk.gap)
		l.fail(err)
		if l.err != nil {
			return
		}
		if cheapest > int(l.walk.gap.Budget) {
			continue
		}
		for fillers, err := range l.walk.stock.InOrder(l.ctx, &l.walk.gap) {
			l.fail(err)
			if l.err != nil || !yield(l.deck(choice, fillers)) {
				return
			}
		}
	}
	l.fail(l.ctx.Err())
}
