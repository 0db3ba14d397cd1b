package advise

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/optimize"
	"supportdeck/solver/internal/query"
)

// DiagnosePlan is described at solver.DiagnosePlan.
func DiagnosePlan(ctx context.Context, set *dataset.Set, q query.Query) (*Diagnosis, error) {
	p, err := optimize.CompilePlan(set, q, query.DefaultPrices())
	if err != nil {
		return nil, err
	}
	s := newPlanSearcher(ctx, set)
	diagnosis, err := s.diagnose(p)
	diagnosis.change(func(variant query.Query) query.Query { return query.WithCollectionOf(variant, q) })
	return diagnosis, err
}

// WhyNoPlan is described at solver.WhyNoPlan.
func WhyNoPlan(ctx context.Context, set *dataset.Set, q query.Query) (string, error) {
	p, err := optimize.CompilePlan(set, q, query.DefaultPrices())
	if err != nil {
		return "", err
	}
	s := newPlanSearcher(ctx, set)
	d := s.diagnoser(p)
	if d.hasDeck(d.asked) {
		return "", nil
	}
	text := d.clashText(d.clash())
	if s.err != nil {
		return "", s.err
	}
	return text, nil
}

func newPlanSearcher(ctx context.Context, set *dataset.Set) *bestSearcher {
	return &bestSearcher{ctx: ctx, set: model.WithEachCardOnce(set), planning: true}
}
