package game

import (
	"fmt"

	"supportdeck/tools/duel/internal/ability"
)

// This file tells what abilities do.

// logAbility names the ability that the next events belong to.
func (g *Game) logAbility(a *ability.Ability, this ref) {
	if g.log != nil {
		g.log.heading = g.owned(this) + ": " + a.Text
	}
}

func (g *Game) logAbilityEnd() {
	if g.log != nil {
		g.log.heading = ""
	}
}

func (g *Game) owned(r ref) string { return playerNames[r.player] + "'s " + g.names([]ID{r.id}) }

func (g *Game) logShown(sc *scope, does string, cards []ref) {
	if g.log != nil && len(cards) > 0 {
		g.note(int(sc.this.player), does, idsOf(cards)...)
	}
}

func (g *Game) logChecks(sc *scope) {
	if g.log != nil {
		g.note(int(sc.this.player), fmt.Sprintf("will make %d trigger checks", g.attack.checks))
	}
}

func (g *Game) logMove(from, to ref, place *ability.Place) {
	if g.log == nil {
		return
	}
	destination := whereabouts(to)
	if place.Bottom {
		destination = "the bottom of " + destination
	}
	g.log.add(fmt.Sprintf("%s goes from %s to %s", g.owned(from), whereabouts(from), destination))
}

func whereabouts(r ref) string {
	if r.zone == ability.Stage {
		return fmt.Sprint("slot ", r.at+1)
	}
	return "the " + r.zone.String()
}

func (g *Game) logState(r ref) {
	if g.log != nil {
		g.log.add(g.owned(r) + [...]string{Standing: " stands", Rested: " rests", Reversed: " is reversed"}[g.slot(r).state])
	}
}

var statNames = map[ability.Stat]string{ability.Power: "power", ability.Soul: "soul", ability.Level: "level"}

func (g *Game) logEffect(r ref, e effect) {
	if g.log == nil {
		return
	}
	gain := "that rule"
	if e.granted != nil {
		gain = `"` + e.granted.Text + `"`
	} else if name, isNumber := statNames[e.stat]; isNumber {
		gain = fmt.Sprintf("%+d %s", e.amount, name)
	}
	g.log.add(fmt.Sprintf("%s gets %s until the end of turn %d", g.owned(r), gain, e.lastTurn))
}
