package optimize

import (
	"context"
	"maps"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// A trimmer takes copies out of a collection for as long as its atlas stays the same.
//
// Fewer copies make no deck cheaper. So the atlas stays the same if each row still has a
// deck at its cost, and a copy that cannot go at one time cannot go later.
type trimmer struct {
	ctx      context.Context
	set      *dataset.Set
	query    query.Query
	holdings []dataset.Holding
	kept     copies
	rows     []keptRow
}

// A keptRow is a row of the atlas, with a deck of the kept copies for it.
type keptRow struct {
	levels []query.Goal
	cost   int
	deck   []query.Placement
}

// atlasCopies returns the copies of [Sorted.Keep]. The holdings are those of the query's collection.
func atlasCopies(ctx context.Context, set *dataset.Set, q query.Query, holdings []dataset.Holding, progress func(done float64)) (copies, error) {
	t := &trimmer{ctx: ctx, set: set, query: q, holdings: holdings, kept: copies{}}
	t.query.Obtain, t.query.Evolve = nil, nil
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	t.kept.allow(lists.Map(p.PinnedCards(), query.Placed.Placement))
	pins := maps.Clone(t.kept)
	if err := t.addRows(q, Part(progress, 0, 0.4)); err != nil {
		return nil, err
	}
	t.addIdleCarriers()
	order := t.leastUsedFirst()
	for i, card := range order {
		progress(0.4 + 0.6*float64(i)/float64(len(order)))
		for removed := true; removed && t.kept[card] > pins[card] && !t.isLastOfCarrier(card.Card); {
			removed, err = t.remove(card)
			if err != nil {
				return nil, err
			}
		}
	}
	return t.kept, nil
}

func (t *trimmer) addRows(q query.Query, progress func(done float64)) error {
	rows, err := Atlas(t.ctx, t.set, q, progress)
	for _, row := range rows {
		deck := lists.Map(row.Cards, query.Placed.Placement)
		t.rows = append(t.rows, keptRow{row.Levels, row.Cost, deck})
		t.kept.allow(deck)
	}
	return err
}

func (t *trimmer) keptOf(card dataset.CardID) (copies int) {
	for state := range dataset.Awakened + 1 {
		copies += t.kept[query.Placement{Card: card, State: state}]
	}
	return copies
}

func (t *trimmer) isCarrier(card dataset.CardID) bool { return len(t.set.SkillsOf(card)) > 0 }

func (t *trimmer) isLastOfCarrier(card dataset.CardID) bool {
	return t.keptOf(card) == 1 && t.isCarrier(card)
}

// addIdleCarriers keeps the most evolved free copy of each carrier that no row uses.
func (t *trimmer) addIdleCarriers() {
	for _, held := range slices.Backward(t.holdings) {
		if held.Free() > 0 && t.keptOf(held.CardID) == 0 && t.isCarrier(held.CardID) {
			t.kept[placementOf(held)] = 1
		}
	}
}

// leastUsedFirst starts with the cards that are likeliest to go, and that take the least work.
func (t *trimmer) leastUsedFirst() []query.Placement {
	uses := copies{}
	for _, row := range t.rows {
		for _, card := range row.deck {
			uses[card]++
		}
	}
	order := slices.DeleteFunc(lists.Map(t.holdings, placementOf), func(card query.Placement) bool { return uses[card] == 0 })
	lists.SortBy(order, func(a, b query.Placement) int { return uses[a] - uses[b] })
	return order
}

// remove takes out one copy, if each row that uses all of them gets another deck.
func (t *trimmer) remove(card query.Placement) (removed bool, err error) {
	t.kept[card]--
	var p *Problem
	var s *search
	for i := range t.rows {
		row := &t.rows[i]
		if lists.Count(row.deck, card) <= t.kept[card] {
			continue
		}
		if s == nil {
			p, err = t.compile()
			if err != nil {
				return false, err
			}
			s = p.newSearch(t.ctx, p.atlasWishes(), noProgress)
		}
		s.wish(p.wishes(row.levels, nil))
		deck := s.anyDeck(0, upToCost(row.cost))
		if err := s.finish(); deck == nil || err != nil {
			t.kept[card]++
			return false, err
		}
		row.deck = lists.Map(deck.cards, func(c pick) query.Placement { return query.Placement{Card: c.card.CardID, State: c.state} })
	}
	return true, nil
}

// compile returns the problem in the kept copies.
func (t *trimmer) compile() (*Problem, error) {
	t.query.Collection = &dataset.Collection{}
	for _, held := range t.holdings {
		if kept := t.kept[placementOf(held)]; kept > 0 {
			t.query.Collection.Holdings = append(t.query.Collection.Holdings, dataset.Holding{CardID: held.CardID, State: held.State, Copies: kept})
		}
	}
	return Compile(t.set, t.query)
}
