package enumerate

import (
	"context"
	"iter"
	"slices"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/pqueue"
	"supportdeck/solver/internal/rules"
)

// A deckID is a deck of a problem in little room. Equal decks have equal ones.
type deckID struct {
	choice carrierChoice
	// fillers are in rising order, as far as the problem has slots.
	fillers [cover.MaxSlots]int
	minCost int
}

func (p *Problem) deckOf(ctx context.Context, id deckID) (rules.Deck, error) {
	return p.deck(ctx, id.choice, id.fillers[:p.slots()])
}

// decks yields the checked deck of each id.
func (p *Problem) decks(ctx context.Context, ids iter.Seq2[deckID, error]) iter.Seq2[rules.Deck, error] {
	return func(yield func(rules.Deck, error) bool) {
		for id, err := range ids {
			var deck rules.Deck
			if err == nil {
				deck, err = p.deckOf(ctx, id)
			}
			if !yield(deck, err) || err != nil {
				return
			}
		}
	}
}

func (s groupSource) idsByCost(ctx context.Context) iter.Seq2[deckID, error] {
	return s.ranker().merge(ctx, s.byCost(ctx))
}

// maxRankings bounds the rankings that a ranker keeps for later groups.
const maxRankings = 1 << 10

// A ranker lists the decks of groups by minimum cost.
type ranker struct {
	walk *choiceWalk
	// rankings spare a circuit where carrier choices leave the same gap.
	rankings map[cover.Gap]*circuit.Ranking
}

// A cursor is the next deck of one group.
type cursor struct {
	choice        carrierChoice
	spent, budget int
	ranking       *circuit.Ranking
	rank          int
}

func (p *Problem) ranker() *ranker {
	return &ranker{walk: p.choiceWalk(model.ValuationOf(&p.Query)), rankings: map[cover.Gap]*circuit.Ranking{}}
}

func (r *ranker) open(ctx context.Context, g group) (*cursor, error) {
	r.walk.setGap(g.choice)
	ranking, err := r.rank(ctx, &r.walk.gap)
	return &cursor{choice: g.choice, spent: r.walk.spent, budget: int(r.walk.gap.Budget), ranking: ranking}, err
}

func (r *ranker) rank(ctx context.Context, gap *cover.Gap) (*circuit.Ranking, error) {
	if known := r.rankings[*gap]; known != nil {
		return known, nil
	}
	builder := r.walk.stock.Builder()
	defer builder.Release()
	root, err := builder.Build(ctx, gap)
	if err != nil {
		return nil, err
	}
	if len(r.rankings) == maxRankings {
		clear(r.rankings)
	}
	ranking := builder.Circuit.Rank(root)
	r.rankings[*gap] = ranking
	return ranking, nil
}

func (r *ranker) release() {
	for _, ranking := range r.rankings {
		ranking.Release()
	}
	clear(r.rankings)
}

func (c *cursor) id(minCost int) deckID {
	id := deckID{choice: c.choice, minCost: minCost}
	slices.Sort(c.ranking.AppendItems(id.fillers[:0], c.rank))
	return id
}

// merge yields the decks of groups that come cheapest first. A group's circuit
// is built only once no open group has a deck as cheap as its first.
func (r *ranker) merge(ctx context.Context, groups iter.Seq2[group, error]) iter.Seq2[deckID, error] {
	return func(yield func(deckID, error) bool) {
		defer r.release()
		var open pqueue.Queue[*cursor]
		yieldUpTo := func(highest int) bool {
			for open.Due(highest) {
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
				if !yieldUpTo(int(group.floor)) {
					return
				}
				cursor, err = r.open(ctx, group)
			}
			if err != nil {
				yield(deckID{}, err)
				return
			}
			open.Push(int(group.floor), cursor)
		}
		yieldUpTo(circuit.Unreachable)
	}
}
