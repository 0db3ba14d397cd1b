package optimize

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// Plan is what package solver describes under that name.
func Plan(ctx context.Context, set *dataset.Set, q query.Query, prices query.Prices, progress func(done float64)) (*rules.PlannedDeck, error) {
	if err := query.CheckPrices(prices); err != nil {
		return nil, err
	}
	p, err := CompilePlan(set, q, prices)
	if err != nil {
		return nil, err
	}
	deck, err := p.newSearch(ctx, p.wishes(p.Query.Skills, nil), progress).leastEffort()
	if deck == nil || err != nil {
		return nil, err
	}
	return p.plan(deck)
}

// CompilePlan is [Compile] for a query whose cards may all be made, at those prices.
func CompilePlan(set *dataset.Set, q query.Query, prices query.Prices) (*Problem, error) {
	if len(q.Skills) == 0 {
		return nil, query.ErrNoSkill
	}
	m, holdings, err := model.CompileUnowned(set, q)
	if err != nil {
		return nil, err
	}
	p, err := newProblem(m)
	if err != nil {
		return nil, err
	}
	p.workshop = newWorkshop(holdings, prices)
	return p, nil
}

// A workshop is what a player has to make cards from.
type workshop struct {
	// holdings has one for each card and state that is owned.
	holdings []dataset.Holding
	prices   query.Prices
	supplies map[dataset.CardID]*rules.Supply
}

func newWorkshop(holdings []dataset.Holding, prices query.Prices) *workshop {
	w := &workshop{holdings, prices, map[dataset.CardID]*rules.Supply{}}
	for _, held := range holdings {
		w.supplyOf(held.CardID).Add(held.State, held.Free())
	}
	return w
}

// supplyOf returns nil if there is no workshop.
func (w *workshop) supplyOf(card dataset.CardID) *rules.Supply {
	if w == nil {
		return nil
	}
	if w.supplies[card] == nil {
		w.supplies[card] = new(rules.NewSupply(query.PriceOf(w.prices, card)))
	}
	return w.supplies[card]
}

// easiest is the objective of [Plan]. It keeps the one deck of the lowest rank.
type easiest struct {
	*search
	toBeat rank
	deck   *found
}

func (e *easiest) leastScore() int             { return 0 }
func (e *easiest) limit([]openSkill, int) rank { return e.toBeat }

func (e *easiest) visit(n *node, limit rank) {
	if deck := e.complete(n, limit); deck != nil {
		e.deck, e.toBeat = deck, deck.rank
	}
}

// leastEffort returns nil if there is no deck. Once it knows that there is one, it allows ever
// more effort until it finds one. The first deck that a search with no limit met could be
// far from the best, and would rule out little.
func (s *search) leastEffort() (*found, error) {
	e := &easiest{search: s, toBeat: anyRank}
	s.objective = e
	var start outlook
	s.assess(s.root(), &start)
	lowest := (s.path[0].spent + start.owed).effort()

	s.completion.anyDeck = true
	s.run(e, 0, passShare)
	if e.deck == nil {
		return nil, s.finish()
	}
	s.completion.anyDeck, e.deck = false, nil
	for effort, left := lowest, 1-passShare; e.deck == nil && s.err == nil; left *= 1 - passShare {
		e.toBeat = upToEffort(effort)
		s.run(e, 1-left, left*passShare)
		effort += 1 + (effort-lowest)/4
	}
	return e.deck, s.finish()
}
