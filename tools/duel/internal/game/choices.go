package game

import (
	"cmp"
	"slices"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// This file makes the choices that arise inside an action. No player searches
// them: a careless one picks uniformly, and the others do as greedy does.

func (g *Game) anyDistinct(cards *pile) ID {
	sorted := *cards
	slices.Sort(sorted.all())
	distinct := slices.CompactFunc(sorted.all(), g.table.areCopies)
	return distinct[g.choices.below(len(distinct))]
}

func (g *Game) chooseDiscard(s *side) ID {
	if s.careless {
		return g.anyDistinct(&s.hand)
	}
	return g.mostUseless(s, s.hand.all())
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

func (g *Game) isCareless(sc *scope) bool { return g.sides[sc.this.player].careless }

// accepts decides on the May step at the head of some steps.
func (g *Game) accepts(sc *scope, steps []ability.Step) bool {
	if g.isCareless(sc) {
		return g.choices.below(2) == 0
	}
	offer := steps[0].Steps
	buysTheRest := offer[0].Op == ability.PayCost && len(steps) > 1
	return g.isUseful(sc, offer) && (!buysTheRest || g.isUsefulOncePaid(sc, steps[1:]))
}

func (g *Game) chooseOption(sc *scope, options []ability.Step) int {
	if g.isCareless(sc) {
		return g.choices.below(len(options))
	}
	if option := g.firstUseful(sc, options); option >= 0 {
		return option
	}
	return len(options) - 1
}

// chooseCount returns how many cards a pick takes.
func (g *Game) chooseCount(sc *scope, c *ability.Cards) int {
	count := min(max(g.amount(sc, &c.Count), 0), DeckSize)
	if c.UpTo && g.isCareless(sc) {
		return g.choices.below(count + 1)
	}
	return count
}

// chooseCards brings the picks to the front of the candidates, and returns them. The purpose is the step that will act on them.
func (g *Game) chooseCards(sc *scope, candidates []ref, count int, purpose *ability.Step) []ref {
	count = min(count, len(candidates))
	for i := range count {
		pick := i + g.chooseCard(sc, candidates[i:], purpose)
		candidates[i], candidates[pick] = candidates[pick], candidates[i]
	}
	return candidates[:count]
}

func (g *Game) chooseCard(sc *scope, candidates []ref, purpose *ability.Step) int {
	if at := slices.Index(candidates, sc.aim); at >= 0 {
		sc.aim = ref{}
		return at
	}
	// Markers may lie face down, so nobody tells them apart.
	if g.isCareless(sc) || candidates[0].zone == ability.Markers {
		return g.choices.below(len(candidates))
	}
	return g.favourite(sc, candidates, purpose)
}

// chooseSlot returns where on the stage a card goes, or -1 if it cannot.
func (g *Game) chooseSlot(sc *scope, owner int, to *ability.Place) int {
	slots := g.slotsFor(sc, owner, to)
	switch {
	case len(slots) == 0:
		return -1
	case g.isCareless(sc):
		return slots[g.choices.below(len(slots))]
	}
	stage := &g.sides[owner].stage
	return slices.MinFunc(slots, func(a, b int) int { return cmp.Compare(g.strength(stage[a].card), g.strength(stage[b].card)) })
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
