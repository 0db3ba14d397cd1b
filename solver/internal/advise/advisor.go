// Package advise says what else is in reach, why a query has no deck, and what would give it
// one. It searches nothing itself: it puts variants of the query to enumerate and optimize.
package advise

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/enumerate"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// An advisor runs the many searches behind one piece of advice, each for some
// variant of one query. A variant that is not valid has no deck. After an error
// every variant has none, so the error must be checked before any answer is used.
type advisor struct {
	ctx   context.Context
	set   *dataset.Set
	asked *model.Model
	err   error
}

// newAdvisor takes a query of Solve.
func newAdvisor(ctx context.Context, set *dataset.Set, q query.Query) (*advisor, error) {
	p, err := enumerate.Compile(set, q)
	if err != nil {
		return nil, err
	}
	return &advisor{ctx: ctx, set: set, asked: &p.Model}, nil
}

// problem returns nil if the variant cannot be searched.
func (a *advisor) problem(q query.Query) *enumerate.Problem {
	if a.err != nil {
		return nil
	}
	m, invalid := a.asked.Variant(a.set, &q)
	if invalid != nil {
		return nil
	}
	p, _ := enumerate.NewProblem(m)
	return p
}

func (a *advisor) hasDeck(q query.Query) bool {
	_, found := a.cheapest(q, cover.NoBudget)
	return found
}

// cheapest stops at the first deck that costs enough or less.
func (a *advisor) cheapest(q query.Query, enough int) (cost int, found bool) {
	if p := a.problem(q); p != nil {
		cost, found, a.err = p.CheapestDownTo(a.ctx, enough)
	}
	return cost, found
}

// cheapestUncappedBuild takes a cost that no build is below, and stops if it finds one of that.
func (a *advisor) cheapestUncappedBuild(q query.Query, floor int) (cost int, found bool) {
	if p := a.problem(q); p != nil {
		cost, found, a.err = p.AtTrueCost().CheapestDownTo(a.ctx, floor)
	}
	return cost, found
}

func (a *advisor) valid(q query.Query) bool { return a.problem(q) != nil }

func (a *advisor) mayUse(card query.Placed) (found bool) {
	if p := a.problem(a.asked.Query); p != nil {
		found, a.err = p.MayUse(a.ctx, card)
	}
	return found
}

func (a *advisor) measure(q query.Query) (fix Fix, found bool) {
	var result *enumerate.Result
	if p := a.problem(q); p != nil {
		result, a.err = p.Solve(a.ctx, func(float64) {})
	}
	if result == nil || result.Empty() {
		return Fix{}, false
	}
	fix = Fix{Query: q, Count: result.Count, Cheapest: result.Cheapest}
	fix.CheapestBuild, a.err = result.CheapestBuild(a.ctx)
	return fix, true
}

// advice returns the answer, unless a search behind it failed.
func advice[T any](a *advisor, answer T) (T, error) {
	if a.err != nil {
		var none T
		return none, a.err
	}
	return answer, nil
}
