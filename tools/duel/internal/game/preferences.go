package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// This file is greedy's rule on triggers, widened to all abilities: take every optional
// effect that has something to act on, gain the strongest card, and give up the weakest.
// It never looks at a card that its player cannot see.

// keptStock is what greedy does not spend on activated abilities.
const keptStock = 2

// isUseful judges some steps by the first that acts.
func (g *Game) isUseful(sc *scope, steps []ability.Step) bool {
	switch s := &steps[0]; s.Op {
	case ability.Block, ability.May, ability.IfDone, ability.Repeat:
		return g.holds(sc, s.If) && g.isUseful(sc, s.Steps)
	case ability.OneOf, ability.Shuffle, ability.Damage, ability.TriggerChecks:
		return true
	case ability.PayCost:
		return g.isAffordable(sc)
	default:
		fromTheDeck := s.Cards.From == ability.InZone && s.Cards.Zone == ability.Deck
		return (fromTheDeck || len(g.choosable(sc, &s.Cards)) > 0) && g.isWelcome(sc, purpose(steps))
	}
}

// isWelcome refuses the few moves that plainly harm their player.
func (g *Game) isWelcome(sc *scope, s *ability.Step) bool {
	player := int(sc.this.player)
	switch {
	case s.Op != ability.Move:
	case s.To.Zone == ability.Stage && !s.To.Open:
		return slices.ContainsFunc(g.slotsFor(sc, player, &s.To), func(at int) bool {
			occupant := g.onStage(player, at)
			return occupant.id == None || s.To.Slots == 0 && occupant == sc.this
		})
	case s.To.Zone == ability.Clock && (s.Cards.From == ability.This || s.Cards.From == ability.InZone && !s.Cards.Opponent):
		return g.sides[player].level.count() < lastLevel
	case s.To.Zone == ability.Deck && !s.To.Bottom && s.Cards.From == ability.Seen && len(sc.seen) > 0:
		// On top of either deck, a climax helps whoever is attacked next.
		return (g.Card(sc.seen[0].id).Type == card.Climax) != (player == g.active)
	}
	return true
}

func (g *Game) isAffordable(sc *scope) bool {
	for i := range sc.ability.Cost {
		if !g.isWelcome(sc, &sc.ability.Cost[i]) {
			return false
		}
	}
	return g.canPay(sc)
}

// isCheap reports whether a cost leaves some stock, every character on the stage, and the front row standing.
func (g *Game) isCheap(sc *scope) bool {
	for i := range sc.ability.Cost {
		s := &sc.ability.Cost[i]
		spare := 0
		for _, r := range g.candidates(sc, &s.Cards) {
			if r.zone != ability.Stage || s.Op == ability.SetState && r.at >= FrontSlots {
				spare++
			}
		}
		if s.Cards.Zone == ability.Stock {
			spare -= keptStock
		}
		if s.Op != ability.Shuffle && spare < g.needed(sc, &s.Cards) {
			return false
		}
	}
	return g.isAffordable(sc)
}

// favourite returns the place of the candidate that suits a purpose best.
func (g *Game) favourite(sc *scope, candidates []ref, purpose *ability.Step) (best int) {
	own, zone := candidates[0].player == sc.this.player, candidates[0].zone
	if zone == ability.Hand && purpose.To.Zone != ability.Stage {
		ids := idsOf(candidates)
		return slices.Index(ids, g.mostUseless(&g.sides[sc.this.player], ids))
	}
	stands := purpose.Op == ability.SetState && purpose.To.State == Standing
	better := g.stronger
	if own && zone == ability.Stage && purpose.Op != ability.Modify && !stands {
		better = g.weaker
	}
	for i, r := range candidates {
		lead := g.urgency(r, purpose) - g.urgency(candidates[best], purpose)
		if lead > 0 || lead == 0 && better(r.id, candidates[best].id) {
			best = i
		}
	}
	return best
}

// urgency ranks characters by their slots and states, before their strength counts.
func (g *Game) urgency(r ref, purpose *ability.Step) int {
	if r.zone != ability.Stage || purpose.Op == ability.Move {
		return 0
	}
	front, state := r.at < FrontSlots, g.slot(r).state
	switch {
	case purpose.Op == ability.SetState && state == purpose.To.State:
		return -1
	case purpose.Op == ability.SetState && purpose.To.State == Rested:
		if !front {
			return 1
		}
	case g.battleOpponent(r).id != None:
		return 3
	case front && state == Standing:
		return 2
	case front:
		return 1
	}
	return 0
}
