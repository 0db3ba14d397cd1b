package solver

import (
	"context"

	"supportdeck/dataset"
)

// DiagnosePlan is [DiagnoseBest] for a query of [Plan]. It returns nil if there is a plan.
// Its queries keep the collection.
func DiagnosePlan(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	p, err := newPlanProblem(set, q)
	if err != nil {
		return nil, err
	}
	s := newPlanSearcher(ctx, set)
	diagnosis, err := s.diagnose(p.choiceProblem)
	diagnosis.change(func(variant Query) Query { return variant.withCollectionOf(q) })
	return diagnosis, err
}

// WhyNoPlan returns only the Text of [DiagnosePlan], which is far quicker to find than
// the fixes. It is empty if there is a plan.
func WhyNoPlan(ctx context.Context, set *dataset.Set, q Query) (string, error) {
	p, err := newPlanProblem(set, q)
	if err != nil {
		return "", err
	}
	s := newPlanSearcher(ctx, set)
	d := s.diagnoser(p.choiceProblem)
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
	return &bestSearcher{ctx: ctx, set: withEachCardOnce(set), planning: true}
}
