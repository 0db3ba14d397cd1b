package optimize

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// Plan is described at solver.Plan.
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

// easiest is the objective of [Plan]. It keeps the one deck of the lowest rank.
type easiest struct {
	*search
	toBeat rank
	deck   *found
}

func (e *easiest) demand([]openSkill, int) demand { return demand{limit: e.toBeat} }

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
	start := s.start(e)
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
