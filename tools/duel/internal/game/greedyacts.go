package game

import "supportdeck/tools/duel/internal/ability"

// This file is greedy's rule on activated abilities. It weighs a cost against an
// effect in points: a card, a stock or a damage is 1, and an attack is 2.

const (
	mostKeptStock = 2
	attackPoints  = 2
	// After lateActions in a turn greedy gives up no character, as two abilities may be undoing each other.
	lateActions = 20
)

func takesACharacter(s ability.Step) bool {
	changes := s.Op == ability.Move || s.Op == ability.SetState
	return changes && (s.Cards.From == ability.This || s.Cards.Zone == ability.Stage)
}

// pays reports whether an ability is worth its cost. One that costs no character and no attack always is.
func (g *Game) pays(sc *scope) bool {
	onStage, inHand := 0, 0
	for i := range sc.ability.Cost {
		switch s := &sc.ability.Cost[i]; {
		case takesACharacter(*s):
			onStage += g.stageLoss(sc, s)
		case s.Op != ability.Move:
		case s.Cards.Zone == ability.Hand:
			inHand += g.needed(sc, &s.Cards)
		case s.Cards.Zone == ability.Stock && g.needed(sc, &s.Cards) > g.spareStock(&g.sides[sc.this.player]):
			return false
		}
	}
	if onStage > 0 && (g.actions >= lateActions || g.sureGain(sc, sc.ability.Steps) < onStage+inHand) {
		return false
	}
	return g.isAffordable(sc)
}

// spareStock leaves some stock for the dearest card in the hand.
func (g *Game) spareStock(s *side) int {
	dearest := 0
	for _, id := range s.hand.all() {
		dearest = max(dearest, g.Card(id).Cost, g.Card(id).Backup.Cost)
	}
	return s.stock.count() - min(dearest, mostKeptStock)
}

// stageLoss is the points that resting or giving up characters costs. Resting the back row is free.
func (g *Game) stageLoss(sc *scope, s *ability.Step) (points int) {
	candidates := g.candidates(sc, &s.Cards)
	count := g.needed(sc, &s.Cards)
	if s.Cards.Pick == ability.All {
		count = len(candidates)
	}
	for _, r := range g.chooseCards(sc, candidates, count, s) {
		if r.at < FrontSlots && g.slot(r).state == Standing {
			points += attackPoints
		} else if s.Op == ability.Move {
			points++
		}
	}
	return points
}

// sureGain is the points that some steps bring, whatever cards they turn up.
func (g *Game) sureGain(sc *scope, steps []ability.Step) (points int) {
	var chosen *ability.Cards
	for i := range steps {
		switch s := &steps[i]; {
		case s.Op == ability.Choose:
			chosen = &s.Cards
		case s.Op == ability.Damage:
			points += g.amount(sc, &s.Amount)
		case s.Op == ability.Move && s.Cards.From == ability.Chosen && chosen != nil:
			points += g.moveGain(sc, chosen, s.To.Zone)
		case s.Op == ability.Move:
			points += g.moveGain(sc, &s.Cards, s.To.Zone)
		case s.Op == ability.OneOf:
			points += g.sureGain(sc, s.Steps[max(g.firstUseful(sc, s.Steps), 0):][:1])
		case s.Op == ability.Repeat:
			points += g.amount(sc, &s.Amount) * g.sureGain(sc, s.Steps)
		case s.Steps != nil && g.holds(sc, s.If):
			points += g.sureGain(sc, s.Steps)
		}
	}
	return points
}

// zonePoints is what a card in each zone is worth to its owner.
var zonePoints = [ability.Markers + 1]int{ability.Stage: attackPoints, ability.Hand: 1, ability.Stock: 1, ability.Clock: -1}

func (g *Game) moveGain(sc *scope, c *ability.Cards, to ability.Zone) int {
	count := g.amount(sc, &c.Count)
	if c.From == ability.InZone && c.Zone != ability.Deck {
		found := len(g.candidates(sc, c))
		if c.Pick == ability.All || found < count {
			count = found
		}
	}
	points := count * (zonePoints[to] - zonePoints[c.Zone])
	if c.Opponent {
		return -points
	}
	return points
}
