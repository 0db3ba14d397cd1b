package enumerate

import (
	"context"
	"iter"

	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
)

// This file has the searches that count nothing. They rule out most carrier choices by the
// floor of a [cover.Pricer], under a cap that falls as they find decks.

// choicesWithFloors yields each carrier choice whose floor is within the walk's cap, with the floor
// of its gap. The walk holds that gap meanwhile. It ends early if the context does.
func (w *choiceWalk) choicesWithFloors(ctx context.Context) iter.Seq2[carrierChoice, int] {
	return func(yield func(carrierChoice, int) bool) {
		w.pricer = w.stock.Pricer()
		defer w.pricer.Release()
		for cards := range w.choices(ctx, byCard) {
			if ctx.Err() != nil {
				return
			}
			for o := range w.states(cards) {
				if !w.setGap(o) {
					continue
				}
				floor := w.pricer.Floor(&w.gap)
				if floor <= int(w.gap.Budget) && !yield(o, floor) {
					return
				}
			}
		}
	}
}

// uncountedGroups returns the groups that may have decks.
func (p *Problem) uncountedGroups() groupSource {
	return groupSource{Problem: p, drawUp: func(ctx context.Context, list *shortlist) error {
		walk := p.newWalk()
		for choice, floor := range walk.choicesWithFloors(ctx) {
			list.add(group{choice: choice, exact: walk.stock.FloorIsExact(&walk.gap), floor: int32(walk.spent + floor)})
			if list.cut {
				walk.maxCost = list.last().Cost
			}
		}
		return ctx.Err()
	}}
}

// CheapestDownTo returns the lowest minimum cost, and whether there is a deck. It stops at the
// first deck that costs enough or less.
func (p *Problem) CheapestDownTo(ctx context.Context, enough int) (lowest int, found bool, err error) {
	best, lowest, found, err := p.cheapestChoice(ctx, enough)
	if !found {
		return 0, false, err
	}
	// The cost stands only once a deck has passed the checker. Under that cap, few fillers are admitted.
	capped := *p
	capped.Query.MaxCost = lowest
	deck, err := capped.only(group{choice: best, exact: true, floor: int32(lowest)}).firstDeck(ctx, ByCost)
	return deck.MinCost, err == nil, err
}

// cheapestChoice is CheapestDownTo without the deck.
func (p *Problem) cheapestChoice(ctx context.Context, enough int) (best carrierChoice, lowest int, found bool, err error) {
	walk := p.newWalk()
	for choice, cost := range walk.choicesWithFloors(ctx) {
		if !walk.stock.FloorIsExact(&walk.gap) {
			cost, err = walk.stock.CheapestFrom(ctx, &walk.gap, cost)
		}
		if err != nil {
			return best, 0, false, err
		}
		if cost > int(walk.gap.Budget) {
			continue
		}
		best, lowest, found = choice, walk.spent+cost, true
		if lowest <= enough {
			break
		}
		walk.maxCost = lowest - 1
	}
	err = ctx.Err()
	return best, lowest, found && err == nil, err
}

// MayUse is false only if no deck in the collection could hold a further copy of the
// card. It places the copy as a pin would be, and so needs no catalog with it.
func (p *Problem) MayUse(ctx context.Context, card query.Placed) (bool, error) {
	for _, variant := range p.withNewCopy(card) {
		_, _, found, err := variant.cheapestChoice(ctx, cover.NoBudget)
		if found || err != nil {
			return found, err
		}
	}
	return false, nil
}
