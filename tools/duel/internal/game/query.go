package game

import (
	"slices"
	"strings"

	"supportdeck/tools/duel/internal/ability"
)

// This file answers what an ability asks of the table: which cards, how many, and whether. It changes nothing.

// A scope is an ability in use, with the cards that its words stand for.
type scope struct {
	// ability is nil for a continuous one.
	ability                  *ability.Ability
	this, subject, recipient ref
	// foe is the battle opponent when the ability triggered.
	foe ref
	// These are the ability's card and its subject as they last lay on the stage.
	origin, subjectOrigin ref
	// aim is a choice that the action has already made.
	aim                ref
	chosen, seen, rest []ref
}

func (g *Game) newScope(a *ability.Ability, this ref) scope {
	return scope{ability: a, this: this, origin: this, foe: g.battleOpponent(this)}
}

// zone returns a ref to no card of the zone that a description names.
func (sc *scope) zone(c *ability.Cards) ref {
	r := ref{player: sc.this.player, zone: c.Zone}
	if c.Zone == ability.Markers {
		r.at = sc.this.at
	}
	if c.Opponent {
		r.player = 1 - r.player
	}
	return r
}

// single returns the card of a source that has at most one.
func (g *Game) single(sc *scope, source ability.Source) ref {
	switch source {
	case ability.This:
		return sc.this
	case ability.BattleOpponent:
		if sc.ability == nil {
			return g.battleOpponent(sc.this)
		}
		return sc.foe
	case ability.Facing:
		return g.opposite(sc.this)
	case ability.Subject:
		return sc.subject
	}
	return sc.recipient
}

// includes reports whether a description fits a card or a player.
func (g *Game) includes(sc *scope, c *ability.Cards, r ref) bool {
	switch c.From {
	case ability.InZone, ability.Player:
		return r.zone == c.Zone && (r.player != sc.this.player) == c.Opponent && g.passes(sc, c.Filter, r)
	}
	return r == g.single(sc, c.From) && g.passes(sc, c.Filter, r)
}

// candidates lists the cards that fit a description, before its pick.
func (g *Game) candidates(sc *scope, c *ability.Cards) []ref {
	var room [DeckSize]ref
	source := g.appendSource(room[:0], sc, c)
	found := make([]ref, 0, len(source))
	for _, r := range source {
		if r.id != None && g.passes(sc, c.Filter, r) {
			found = append(found, r)
		}
	}
	return found
}

// appendSource appends the cards that a description starts from. An empty slot has the ID None.
func (g *Game) appendSource(found []ref, sc *scope, c *ability.Cards) []ref {
	switch c.From {
	case ability.InZone:
		return g.appendZone(found, sc, sc.zone(c))
	case ability.Chosen:
		return append(found, sc.chosen...)
	case ability.Seen:
		return append(found, sc.seen...)
	case ability.Rest:
		return append(found, sc.rest...)
	}
	return append(found, g.single(sc, c.From))
}

func (g *Game) appendZone(found []ref, sc *scope, zone ref) []ref {
	switch {
	case zone.zone == ability.Stage:
		for at := range Slots {
			found = append(found, g.onStage(int(zone.player), at))
		}
	case zone.zone == ability.Nowhere || zone.zone == ability.Markers && !g.isOnStage(sc.this):
	default:
		for _, id := range g.pile(zone).all() {
			found = append(found, ref{zone.player, zone.zone, id, zone.at})
		}
	}
	return found
}

func (g *Game) passes(sc *scope, filter ability.Filter, r ref) bool {
	for i := range filter {
		if !g.passesTest(sc, &filter[i], r) {
			return false
		}
	}
	return true
}

func (g *Game) passesTest(sc *scope, t *ability.Test, r ref) bool {
	switch c := g.Card(r.id); t.Check {
	case ability.HasTag:
		return slices.Contains(c.Tags, t.Text)
	case ability.NameContains:
		return strings.Contains(c.PlainName, t.Text)
	case ability.LevelIs:
		return g.within(sc, g.nestedStat(r, ability.Level), t.Bound)
	case ability.CostIs:
		return g.within(sc, c.Cost, t.Bound)
	case ability.AnyOf, ability.NoneOf:
		for _, filter := range t.Filters {
			if g.passes(sc, filter, r) {
				return t.Check == ability.AnyOf
			}
		}
		return t.Check == ability.NoneOf
	case ability.Other:
		return r != sc.this
	case ability.LiesIn:
		return r.zone == t.Zone && g.isPresent(r)
	case ability.TopOfClock:
		clock := g.sides[r.player].clock.all()
		return r.zone == ability.Clock && len(clock) > 0 && clock[len(clock)-1] == r.id
	}
	return g.isOnStage(r) && g.passesOnStage(sc, t, r)
}

// inFrontOf has the slots in front of each slot.
var inFrontOf = [Slots]ability.Slots{3: 0b011, 4: 0b110}

func (g *Game) passesOnStage(sc *scope, t *ability.Test, r ref) bool {
	switch t.Check {
	case ability.InSlots:
		return t.Slots.Has(int(r.at))
	case ability.InState:
		return g.slot(r).state == t.State
	case ability.InFront:
		return sc.this.zone == ability.Stage && r.player == sc.this.player && inFrontOf[sc.this.at].Has(int(r.at))
	case ability.InBattle:
		return g.battleOpponent(r).id != None
	}
	return g.slot(r).fresh
}

func (g *Game) amount(sc *scope, a *ability.Amount) int {
	if a.Measure == 0 {
		return a.Plus
	}
	return a.Times*g.measure(sc, a) + a.Plus
}

func (g *Game) measure(sc *scope, a *ability.Amount) (sum int) {
	if a.Measure == ability.OwnTurn {
		if int(sc.this.player) == g.active {
			return 1
		}
		return 0
	}
	var room [DeckSize]ref
	for _, r := range g.appendSource(room[:0], sc, a.Cards) {
		switch {
		case r.id == None || !g.passes(sc, a.Cards.Filter, r):
		case a.Measure == ability.TotalLevel:
			sum += g.nestedStat(r, ability.Level)
		case a.Measure == ability.TotalSoul:
			sum += g.nestedStat(r, ability.Soul)
		default:
			sum++
		}
	}
	return sum
}

func (g *Game) within(sc *scope, value int, b *ability.Bound) bool {
	limit := g.amount(sc, &b.Amount)
	return value == limit || b.OrLower && value < limit || b.OrHigher && value > limit
}

func (g *Game) holds(sc *scope, conditions []ability.Condition) bool {
	for i := range conditions {
		if !g.within(sc, g.amount(sc, &conditions[i].Amount), &conditions[i].Bound) {
			return false
		}
	}
	return true
}
