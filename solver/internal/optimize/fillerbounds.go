package optimize

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// This file bounds what it takes to meet a need with any cards. It asks a [cover.Finder], which
// lets each offer repeat at its first rank and knows of no opposed skills. That only makes a
// need easier to meet, so no deck is lost.

// An effortBound limits effort and cost at once, by a weighted sum of the two. Fillers that
// keep to a limit on each keep to that sum of the limits, whatever the weights.
type effortBound struct {
	effortWeight, costWeight int
	finder                   *cover.Finder
}

func (s *stock) newEffortBound(offers []*offer, effortWeight, costWeight int) effortBound {
	items := make([]cover.Item, len(offers))
	for i, o := range offers {
		items[i] = cover.Item{Affiliations: o.affiliations, Value: dataset.Tenths(o.high), Cost: effortWeight*o.rank.effort() + costWeight*o.rank.cost()}
	}
	return effortBound{effortWeight, costWeight, cover.NewFinder(items, int(s.maxThreshold))}
}

// mayMeet reports whether some cards that have that rank may still meet a need and beat the
// limit: with less effort at any cost within the cap, or with as much at a lower cost. Only
// false proves anything, unless nothing is needed.
func (s *stock) mayMeet(need *cover.Need, slots int, spent, limit rank) bool {
	if !s.affords(spent, limit) {
		return false
	}
	room, underCap := limit-1-spent, s.maxCost-spent.cost()
	if room.cost() >= underCap {
		return s.mayMeetWithin(need, slots, room.effort(), underCap)
	}
	return s.mayMeetWithin(need, slots, room.effort(), room.cost()) ||
		room.effort() > 0 && s.mayMeetWithin(need, slots, room.effort()-1, underCap)
}

// affords reports whether a deck of that rank is within the cap, and beats the limit.
func (s *stock) affords(spent, limit rank) bool { return spent < limit && spent.cost() <= s.maxCost }

func (s *stock) mayMeetWithin(need *cover.Need, slots, effort, cost int) bool {
	for _, b := range s.effortBounds {
		budget := b.effortWeight*effort + b.costWeight*cost
		if budget < cover.NoBudget/2 && !b.finder.Fits(need, slots, budget) {
			return false
		}
	}
	return s.costs.Fits(need, slots, cost)
}
