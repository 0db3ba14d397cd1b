package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// patience is how many decks are built one by one before a search takes over.
// Only tests change it.
var patience = 64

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
	first, err := p.deckAt(ctx, r.cheapestGroup.opening, r.Cheapest)
	if err != nil {
		return 0, err
	}
	if first.trueCost() == r.Cheapest {
		return r.Cheapest, nil
	}
	best, floor, built := cover.NoBudget, r.Cheapest, 0
	for deck, err := range r.Decks(ctx, ByCost) {
		if err != nil {
			return 0, err
		}
		floor = max(floor, deck.MinCost)
		best = min(best, deck.trueCost())
		if best <= floor {
			break
		}
		built++
		if built == patience {
			lowest, _, err := p.atTrueCost().cheapest(ctx)
			// A build within the cap is that of a counted deck. Else it is only a floor.
			if err != nil || !p.query.OverCap(lowest) {
				return lowest, err
			}
			floor = max(floor, lowest)
		}
	}
	return best, nil
}

// statesAreFixed reports whether no card may be awakened for a deck, so that every
// minimum cost is a true cost.
func (p *problem) statesAreFixed() bool { return p.inCollection || p.query.BaseOnly }

// trueCost returns the cost of [Deck.Build]. Evolving is free, so that is the minimum
// cost unless the deck needs an awakened bonus.
func (d *Deck) trueCost() int {
	if d.Base {
		return d.MinCost
	}
	totals := d.totalsUpTo(dataset.Emax)
	if d.holds(&totals) {
		return d.MinCost
	}
	return d.Build().Cost
}

// CheapestBuild returns what [Result.CheapestBuild] would, and whether there is a
// deck. It is quicker than [Solve], for it seldom needs to count.
func CheapestBuild(ctx context.Context, set *dataset.Set, q Query) (cost int, found bool, err error) {
	p, err := compile(set, q)
	if err != nil {
		return 0, false, err
	}
	cost, found, err = p.atTrueCost().cheapest(ctx)
	if !found || !q.OverCap(cost) {
		return cost, found, err
	}
	// That deck may not be among those counted, which go by minimum cost.
	result, err := p.solve(ctx, noProgress)
	if err != nil {
		return 0, false, err
	}
	cost, err = result.CheapestBuild(ctx)
	return cost, err == nil && !result.Empty(), err
}

// atTrueCost returns an uncapped problem whose lowest cost is the lowest true
// cost of this one. It offers each card at emax and awakened, at that state's cost.
func (p *problem) atTrueCost() *problem {
	priced := *p
	priced.query.MaxCost, priced.checker.query.MaxCost = NoCap, NoCap
	if p.statesAreFixed() {
		return &priced
	}
	priced.catalog, priced.seats = p.priced(), nil
	for _, original := range p.seats {
		seat := seat{skill: original.skill, level: original.level}
		for _, option := range original.options {
			if option.fixed {
				seat.offer(option.carrier, option.occupant)
				continue
			}
			for _, state := range pricedStates(option.State) {
				seat.offer(option.carrier, newOccupant(Placed{option.Card, state}, true))
			}
		}
		priced.seats = append(priced.seats, seat)
	}
	return &priced
}
