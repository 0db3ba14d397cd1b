package enumerate

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// CheapestBuild returns the lowest true cost of any deck counted, or 0 if there
// is none. It may be above the cap, which goes by minimum cost.
func (r *Result) CheapestBuild(ctx context.Context) (int, error) {
	if r.groups.statesAreFixed() || r.Count.Cmp(r.BaseCount) == 0 {
		return r.Cheapest, nil
	}
	cost, _, err := r.groups.cheapestBuild(ctx, r.Cheapest)
	return cost, err
}

// cheapestBuild takes a cost that no build is below.
func (s groupSource) cheapestBuild(ctx context.Context, floor int) (cost int, found bool, err error) {
	cost, found, err = s.AtTrueCost().CheapestDownTo(ctx, floor)
	if !found || !s.Query.OverCap(cost) {
		return cost, found, err
	}
	// That deck may not be among ours, for the cap goes by minimum cost.
	deck, err := s.firstDeck(ctx, ByBuild)
	return rules.TrueCost(&deck), deck.Carriers != nil, err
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
	return p.uncountedGroups().cheapestBuild(ctx, 0)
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
