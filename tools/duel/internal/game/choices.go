package game

import (
	"slices"

	"supportdeck/tools/duel/internal/card"
)

// This file makes the choices that arise inside an action. No player searches
// them: a careless one picks uniformly, and the others do as greedy does.

// The places to which CHOICE can bring a card.
const (
	toHand = iota
	toStock
)

// accepts decides on an optional effect that has no target.
func (g *Game) accepts(s *side) bool { return !s.careless || g.choices.below(2) == 0 }

func (g *Game) anyDistinct(cards *pile) ID {
	sorted := *cards
	slices.Sort(sorted.all())
	distinct := slices.Compact(sorted.all())
	return distinct[g.choices.below(len(distinct))]
}

func (g *Game) chooseDiscard(s *side) ID {
	if s.careless {
		return g.anyDistinct(&s.hand)
	}
	return g.mostUseless(s, false)
}

// chooseLevelCard prefers a non-climax, then a new colour, then the oldest.
func (g *Game) chooseLevelCard(s *side, oldest *pile) (best ID) {
	if s.careless {
		return g.anyDistinct(oldest)
	}
	held, bestMerit := g.coloursIn(&s.level), -1
	for _, id := range oldest.all() {
		merit := 0
		if g.Card(id).Type != card.Climax {
			merit += 2
		}
		if g.Card(id).Colour&held == 0 {
			merit++
		}
		if merit > bestMerit {
			best, bestMerit = id, merit
		}
	}
	return best
}

func (g *Game) chooseReturn(s, opponent *side) (at int, taken bool) {
	occupied := make([]int, 0, Slots)
	for i := range opponent.stage {
		if id := opponent.stage[i].card; id != None {
			if len(occupied) == 0 || g.stronger(id, opponent.stage[at].card) {
				at = i
			}
			occupied = append(occupied, i)
		}
	}
	if !s.careless {
		return at, len(occupied) > 0
	}
	if pick := g.choices.below(len(occupied) + 1); pick < len(occupied) {
		return occupied[pick], true
	}
	return 0, false
}

// chooseSalvage returns None to decline. For STANDBY the place is a slot.
func (g *Game) chooseSalvage(s *side, icon card.Icon, targets []ID) (best ID, place int) {
	if s.careless {
		places := 1
		switch icon {
		case card.Choice:
			places = 2
		case card.Standby:
			places = Slots
		}
		if pick := g.choices.below(len(targets)*places + 1); pick < len(targets)*places {
			return targets[pick/places], pick % places
		}
		return None, 0
	}
	for _, id := range targets {
		if g.stronger(id, best) {
			best = id
		}
	}
	if icon != card.Standby {
		return best, toHand
	}
	if at := s.emptySlot(0, Slots); at >= 0 {
		return best, at
	}
	return None, 0
}

// emptySlot returns the first in a range, or -1.
func (s *side) emptySlot(from, to int) int {
	for at := from; at < to; at++ {
		if s.stage[at].card == None {
			return at
		}
	}
	return -1
}
