package enumerate

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// CheapestBuild returns the lowest true cost of any deck counted, or 0 if there
// is none. It may be above the cap, which goes by minimum cost.
func (r *Result) CheapestBuild(ctx context.Context) (int, error) {
	p := r.problem
	if p.statesAreFixed() || r.Count.Cmp(r.BaseCount) == 0 {
		return r.Cheapest, nil
	}
	// No deck's true cost is below its minimum cost, so the answer is mostly that of
	// the first deck. Else it is among the next few, unless nearly all of them need
	// an awakened bonus.
	first, err := p.deckAt(ctx, r.cheapestGroup.choice, r.Cheapest)
	if err != nil {
		return 0, err
	}
	if rules.TrueCost(&first) == r.Cheapest {
		return r.Cheapest, nil
	}
	best, floor, built := cover.NoBudget, r.Cheapest, 0
	for deck, err := range r.Decks(ctx, ByCost) {
		if err != nil {
			return 0, err
		}
		floor = max(floor, deck.MinCost)
		best = min(best, rules.TrueCost(&deck))
		if best <= floor {
			break
		}
		built++
		if built == Limits.BuiltOneByOne {
			lowest, _, err := p.AtTrueCost().Cheapest(ctx)
			// A build within the cap is that of a counted deck. Else it is only a floor.
			if err != nil || !p.Query.OverCap(lowest) {
				return lowest, err
			}
			floor = max(floor, lowest)
		}
	}
	return best, nil
}

// statesAreFixed reports whether no card may be awakened for a deck, so that every
// minimum cost is a true cost.
func (p *Problem) statesAreFixed() bool { return p.InCollection || p.Query.BaseOnly }

// CheapestBuild is described at solver.CheapestBuild.
func CheapestBuild(ctx context.Context, set *dataset.Set, q query.Query) (cost int, found bool, err error) {
	p, err := Compile(set, q)
	if err != nil {
		return 0, false, err
	}
	cost, found, err = p.AtTrueCost().Cheapest(ctx)
	if !found || !q.OverCap(cost) {
		return cost, found, err
	}
	// That deck may not be among those counted, which go by minimum cost.
	result, err := p.Solve(ctx, noProgress)
	if err != nil {
		return 0, false, err
	}
	cost, err = result.CheapestBuild(ctx)
	return cost, err == nil && !result.Empty(), err
}

// AtTrueCost returns an uncapped problem whose lowest cost is the lowest true
// cost of this one. It offers each card at emax and awakened, at that state's cost.
func (p *Problem) AtTrueCost() *Problem {
	stated := *p
	stated.Query.MaxCost, stated.checker.Query.MaxCost = query.NoCap, query.NoCap
	if p.statesAreFixed() {
		return &stated
	}
	stated.Catalog, stated.goals = p.ByState(), nil
	for _, original := range p.goals {
		goal := goal{skill: original.skill, level: original.level}
		for _, candidate := range original.candidates {
			if candidate.Fixed {
				goal.offer(candidate.carrier, candidate.SlotCard)
				continue
			}
			for _, state := range model.StatesByCost(candidate.State) {
				goal.offer(candidate.carrier, model.NewSlotCard(query.Placed{Card: candidate.Card, State: state}, true))
			}
		}
		stated.goals = append(stated.goals, goal)
	}
	return &stated
}
