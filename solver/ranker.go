package solver

import (
	"context"
	"iter"
	"slices"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/pqueue"
)

// A deckID is a deck of a problem in little room. Equal decks have equal ones.
type deckID struct {
	opening opening
	// fillers are in rising order, as far as the problem has slots.
	fillers [cover.MaxSlots]int
	minCost int
}

// decks yields the checked deck of each id.
func (p *problem) decks(ctx context.Context, ids iter.Seq2[deckID, error]) iter.Seq2[Deck, error] {
	return func(yield func(Deck, error) bool) {
		for id, err := range ids {
			var deck Deck
			if err == nil {
				deck, err = p.deck(ctx, id.opening, id.fillers[:p.slots()])
			}
			if !yield(deck, err) || err != nil {
				return
			}
		}
	}
}

func (r *Result) idsByCost(ctx context.Context) iter.Seq2[deckID, error] {
	return r.problem.ranker().merge(ctx, r.groupsByCost(ctx))
}

// A ranker lists the decks of groups by minimum cost.
type ranker struct {
	walk  *openingWalk
	cache *gapCache[*circuit.Ranking]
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

func (c *cursor) id(minCost int) deckID {
	id := deckID{opening: c.opening, minCost: minCost}
	slices.Sort(c.ranking.AppendItems(id.fillers[:0], c.rank))
	return id
}

// merge yields the decks of groups that come cheapest first. A group's circuit
// is built only once no open group has a deck as cheap as its first.
func (r *ranker) merge(ctx context.Context, groups iter.Seq2[group, error]) iter.Seq2[deckID, error] {
	return func(yield func(deckID, error) bool) {
		var open pqueue.Queue[*cursor]
		yieldUpTo := func(highest int) bool {
			for open.Len() > 0 && open.Lowest() <= highest {
				cost, cursor := open.Pop()
				if !yield(cursor.id(cost), nil) {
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
				yield(deckID{}, err)
				return
			}
			open.Push(group.cheapest, cursor)
		}
		yieldUpTo(circuit.Unreachable)
	}
}
