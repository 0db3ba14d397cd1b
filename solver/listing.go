package solver

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/pqueue"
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
		return r.byTrueCost(ctx)
	}
	return r.problem.ranker().merge(ctx, r.groupsByCost(ctx))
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

// A ranker lists the decks of groups by cost.
type ranker struct {
	walk    *openingWalk
	cache   *gapCache[*circuit.Ranking]
	fillers []int
}

// A cursor is the next deck of one group.
type cursor struct {
	opening       opening
	spent, budget int
	ranking       *circuit.Ranking
	rank          int
}

func (p *problem) ranker() *ranker {
	walk := p.openingWalk(p.query.tier())
	return &ranker{walk: walk, cache: newGapCache(walk.stock, readRanking)}
}

func (r *ranker) open(ctx context.Context, g group) (*cursor, error) {
	r.walk.computeGap(g.opening, len(r.walk.seats))
	ranking, err := r.cache.get(ctx, &r.walk.gap)
	return &cursor{opening: g.opening, spent: r.walk.spent, budget: int(r.walk.gap.Budget), ranking: ranking}, err
}

func (r *ranker) deckAt(ctx context.Context, c *cursor) (Deck, error) {
	r.fillers = c.ranking.AppendItems(r.fillers[:0], c.rank)
	return r.walk.deck(ctx, c.opening, r.fillers)
}

// merge yields the decks of groups that come cheapest first. A group's circuit
// is built only once no open group has a deck as cheap as its first.
func (r *ranker) merge(ctx context.Context, groups iter.Seq2[group, error]) iter.Seq2[Deck, error] {
	return func(yield func(Deck, error) bool) {
		var open pqueue.Queue[*cursor]
		yieldUpTo := func(cost int) bool {
			for open.Len() > 0 && open.Lowest() <= cost {
				_, cursor := open.Pop()
				if deck, err := r.deckAt(ctx, cursor); !yield(deck, err) || err != nil {
					return false
				}
				cursor.rank++
				if next, exists := cursor.ranking.Cost(cursor.rank); exists && next <= cursor.budget {
					open.Push(cursor.spent+next, cursor)
				}
			}
			return true
		}
		for group, err := range groups {
			var cursor *cursor
			if err == nil {
				if !yieldUpTo(group.cheapest) {
					return
				}
				cursor, err = r.open(ctx, group)
			}
			if err != nil {
				yield(Deck{}, err)
				return
			}
			open.Push(group.cheapest, cursor)
		}
		yieldUpTo(circuit.Unreachable)
	}
}
