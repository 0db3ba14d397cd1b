package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// This file is greedy's rule on triggers, widened to all abilities: take every optional
// effect that has something to act on, gain the strongest card, and give up the weakest.
// It never looks at a card that its player cannot see.

// isUseful judges some steps by the first that acts.
func (g *Game) isUseful(sc *scope, steps []ability.Step) bool {
	switch s := &steps[0]; s.Op {
	case ability.Block, ability.May, ability.IfDone:
		return g.holds(sc, s.If) && g.isUseful(sc, s.Steps)
	case ability.Repeat:
		return g.amount(sc, &s.Amount) > 0 && g.isUseful(sc, s.Steps)
	case ability.OneOf:
		return g.firstUseful(sc, s.Steps) >= 0
	case ability.Damage:
		return g.amount(sc, &s.Amount) > 0
	case ability.Shuffle, ability.TriggerChecks:
		return true
	case ability.PayCost:
		return g.isAffordable(sc)
	default:
		goal := purpose(steps)
		return g.hasTarget(sc, s, goal) && g.isWelcome(sc, goal)
	}
}

// isUsefulOncePaid judges some steps as they will be after the cost, which may take their only target or make room for one.
func (g *Game) isUsefulOncePaid(sc *scope, steps []ability.Step) bool {
	if !slices.ContainsFunc(sc.ability.Cost, movesKnownCards) {
		return g.isUseful(sc, steps)
	}
	trial, paid := *g, *sc
	trial.log, trial.usage, trial.queue = nil, nil, nil
	paid.chosen, paid.seen, paid.rest = slices.Clone(sc.chosen), slices.Clone(sc.seen), slices.Clone(sc.rest)
	for i, s := range sc.ability.Cost {
		if movesKnownCards(s) {
			trial.step(&paid, sc.ability.Cost[i:])
		}
	}
	return trial.isUseful(&paid, steps)
}

func movesKnownCards(s ability.Step) bool {
	return s.Op == ability.Move && s.Cards.Zone != ability.Stock && s.Cards.Zone != ability.Deck && s.Cards.Zone != ability.Markers
}

// firstUseful returns the place of the first useful option, or -1.
func (g *Game) firstUseful(sc *scope, options []ability.Step) int {
	for i := range options {
		if g.isUseful(sc, options[i:i+1]) {
			return i
		}
	}
	return -1
}

// hasTarget reports whether a step finds a card on which its purpose would work. The deck is taken on trust.
func (g *Game) hasTarget(sc *scope, s, purpose *ability.Step) bool {
	if s.Cards.Count.Measure != 0 && g.amount(sc, &s.Cards.Count) <= 0 {
		return false
	}
	if s.Cards.From == ability.InZone && s.Cards.Zone == ability.Deck {
		return g.hasRoom(sc, sc.zone(&s.Cards), &purpose.To)
	}
	sameCards := purpose == s || purpose.Cards.From == ability.Chosen
	return slices.ContainsFunc(g.choosable(sc, &s.Cards), func(r ref) bool { return !sameCards || g.wouldChange(sc, purpose, r) })
}

func (g *Game) wouldChange(sc *scope, s *ability.Step, r ref) bool {
	switch s.Op {
	case ability.Move:
		return g.hasRoom(sc, r, &s.To) && (s.To.Zone != ability.Stage || !g.is(r, ability.NoMove))
	case ability.SetState:
		return g.isOnStage(r) && g.canTurn(r, s.To.State)
	case ability.Modify:
		return g.isOnStage(r)
	}
	return true
}

// hasRoom reports whether a place can take a card of that owner's.
func (g *Game) hasRoom(sc *scope, r ref, to *ability.Place) bool {
	switch to.Zone {
	case ability.Stage:
		return len(g.slotsFor(sc, int(r.player), to)) > 0
	case ability.Markers:
		return g.isOnStage(sc.this)
	}
	return true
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
