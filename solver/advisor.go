package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// An advisor runs the many searches behind one piece of advice, each for some
// variant of one query. A variant that is not valid has no deck. After an error
// every variant has none, so the error must be checked before any answer is used.
type advisor struct {
	ctx   context.Context
	set   *dataset.Set
	asked *problem
	err   error
}

func newAdvisor(ctx context.Context, set *dataset.Set, q Query) (*advisor, error) {
	p, err := compile(set, q)
	return &advisor{ctx: ctx, set: set, asked: p}, err
}

// problem returns nil if the variant cannot be searched.
func (a *advisor) problem(q Query) *problem {
	if a.err != nil {
		return nil
	}
	var p *problem
	var invalid error
	if sameCards(a.set, q, a.asked.query) {
		p, invalid = a.asked.problem(q)
	} else {
		p, invalid = compile(a.set, q)
	}
	if invalid != nil {
		return nil
	}
	return p
}

func (a *advisor) hasDeck(q Query) (found bool) {
	if p := a.problem(q); p != nil {
		found, a.err = p.hasDeck(a.ctx)
	}
	return found
}

func (a *advisor) cheapest(q Query) (cost int, found bool) {
	if p := a.problem(q); p != nil {
		cost, found, a.err = p.cheapest(a.ctx)
	}
	return cost, found
}

// cheapestUncappedBuild takes a cost that no build is below, and stops if it finds one of that.
func (a *advisor) cheapestUncappedBuild(q Query, floor int) (cost int, found bool) {
	if p := a.problem(q); p != nil {
		cost, found, a.err = p.atTrueCost().cheapestDownTo(a.ctx, floor)
	}
	return cost, found
}

func (a *advisor) valid(q Query) bool { return a.problem(q) != nil }

// mayUse seats the new copy as a pin would be, and so needs no catalog with it.
func (a *advisor) mayUse(card Placed) bool {
	for _, p := range a.asked.withNewCopy(card) {
		if a.err != nil {
			return false
		}
		var found bool
		_, _, found, a.err = p.cheapestOpening(a.ctx, cover.NoBudget)
		if found {
			return true
		}
	}
	return false
}

func (a *advisor) measure(q Query) (fix Fix, found bool) {
	result := a.solve(q)
	if result == nil {
		return Fix{}, false
	}
	fix = Fix{Query: q, Count: result.Count, Cheapest: result.Cheapest}
	fix.CheapestBuild, a.err = result.CheapestBuild(a.ctx)
	return fix, true
}

// solve returns nil if the variant has no deck.
func (a *advisor) solve(q Query) (result *Result) {
	if p := a.problem(q); p != nil {
		result, a.err = p.solve(a.ctx, noProgress)
	}
	if result == nil || result.Empty() {
		return nil
	}
	return result
}

// advice returns the answer, unless a search behind it failed.
func advice[T any](a *advisor, answer T) (T, error) {
	if a.err != nil {
		var none T
		return none, a.err
	}
	return answer, nil
}
