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
	s := p.newSearch(ctx, p.wishes(p.Query.Skills, nil), progress)
	deck := s.lowest(byEffort, 0, 0)
	if err := s.finish(); deck == nil || err != nil {
		return nil, err
	}
	return p.plan(deck)
}

// CompilePlan is [Compile] for a query whose cards may all be made, at those prices.
func CompilePlan(set *dataset.Set, q query.Query, prices query.Prices) (*Problem, error) {
	if len(q.Skills) == 0 {
		return nil, query.ErrNoSkill
	}
	return compileWorkshop(set, q, prices)
}

func compileWorkshop(set *dataset.Set, q query.Query, prices query.Prices) (*Problem, error) {
	m, holdings, err := model.CompileUnowned(set, q)
	if err != nil {
		return nil, err
	}
	p, err := newProblem(m)
	if err != nil {
		return nil, err
	}
	p.workshop, p.LoosePins = newWorkshop(holdings, prices), true
	return p, nil
}
