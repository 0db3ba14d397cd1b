package enumerate

import (
	"slices"

	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/pqueue"
	"supportdeck/solver/internal/rules"
)

// A deckID is a deck of a problem in little room. Equal decks have equal ones.
type deckID struct {
	choice carrierChoice
	// fillers are in rising order, as far as the problem has slots.
	fillers [cover.MaxSlots]int
}

// A costedDeck is a deck, and its place in some list.
type costedDeck struct {
	deckID
	cost int
}

func (d costedDeck) key() pqueue.Key { return pqueue.Key{Cost: d.cost} }

// A cursor is the next deck of one group.
type cursor struct {
	spent, budget int
	ranking       *circuit.Ranking
	rank          int
}

// rankings spare a circuit where carrier choices leave the same gap.
type rankings map[cover.Gap]*circuit.Ranking

// maxRankings bounds those that are kept for later groups.
const maxRankings = 1 << 10

func (r rankings) release() {
	for _, ranking := range r {
		ranking.Release()
	}
}

func (l *listing) decksByCost(yield func(rules.Deck) bool) {
	for listed := range l.idsByCost {
		if !yield(l.deck(listed.choice, listed.fillers[:l.slots()])) {
			return
		}
	}
}

// idsByCost yields the decks by minimum cost. A group's circuit is built only once it has the next deck.
func (l *listing) idsByCost(yield func(costedDeck) bool) {
	known := rankings{}
	defer known.release()
	var open pqueue.Queue[group]
	for g := range open.Merge(l.groupsByCost, group.key) {
		if g.cursor == nil {
			g.cursor = l.open(g.choice, known)
		}
		if l.err != nil {
			return
		}
		c, deck := g.cursor, costedDeck{deckID{choice: g.choice}, int(g.floor)}
		slices.Sort(c.ranking.AppendItems(deck.fillers[:0], c.rank))
		if !yield(deck) {
			return
		}
		c.rank++
		if next, exists := c.ranking.Cost(c.rank); exists && next <= c.budget {
			g.floor = int32(c.spent + next)
			open.Push(g.key(), g)
		}
	}
}

func (l *listing) open(choice carrierChoice, known rankings) *cursor {
	l.walk.setGap(choice)
	gap := &l.walk.gap
	if known[*gap] == nil {
		builder := l.walk.stock.Builder()
		defer builder.Release()
		root, err := builder.Build(l.ctx, gap)
		if err == nil && builder.Circuit.Cheapest(root) > int(gap.Budget) {
			err = check.Flaw("does not exist")
		}
		if err != nil {
			l.fail(err)
			return nil
		}
		if len(known) == maxRankings {
			clear(known)
		}
		known[*gap] = builder.Circuit.Rank(root)
	}
	return &cursor{spent: l.walk.spent, budget: int(gap.Budget), ranking: known[*gap]}
}
