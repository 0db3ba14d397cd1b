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
	switch destination := whereabouts(to); {
	case from.zone == to.zone && place.Bottom:
		g.log.add(g.owned(from) + " goes to the bottom of " + destination)
	case from.zone == ability.Deck && to.zone == ability.Deck:
		g.log.add(g.owned(from) + " goes back on top of the deck")
	case from == to:
		g.log.add(g.owned(from) + " stays in " + destination)
	case place.Bottom:
		g.log.add(fmt.Sprintf("%s goes from %s to the bottom of %s", g.owned(from), whereabouts(from), destination))
	default:
		g.log.add(fmt.Sprintf("%s goes from %s to %s", g.owned(from), whereabouts(from), destination))
	}
}

func whereabouts(r ref) string {
	switch r.zone {
	case ability.Stage:
		return fmt.Sprint("slot ", r.at+1)
	case ability.Markers:
		return fmt.Sprint("the markers of slot ", r.at+1)
	case ability.LevelZone:
		return "the level zone"
	}
	return "the " + r.zone.String()
}

func (g *Game) logState(r ref) {
	if g.log != nil {
		g.log.add(g.owned(r) + [...]string{Standing: " stands", Rested: " rests", Reversed: " is reversed"}[g.slot(r).state])
	}
}

var statNames = [...]string{
	ability.Power:               "power",
	ability.Soul:                "soul",
	ability.Level:               "level",
	ability.NoFrontalAttack:     "cannot make a frontal attack",
	ability.NoSideAttack:        "cannot make a side attack",
	ability.NoDirectAttack:      "cannot make a direct attack",
	ability.NoSideAttackPenalty: "loses no soul in a side attack",
	ability.NoReverse:           "cannot be reversed",
	ability.NoStand:             "does not stand in the stand phase",
	ability.NoMove:              "cannot move",
	ability.NoOpponentsChoice:   "cannot be chosen by the opponent",
	ability.NoColourNeeded:      "needs no colour",
	ability.NoPlay:              "cannot be played",
	ability.NoOwnEvents:         "bars its player's events",
	ability.NoOwnBackups:        "bars its player's Backups",
	ability.NoOpponentsEvents:   "bars the opponent's events",
	ability.NoOpponentsBackups:  "bars the opponent's Backups",
}

func (g *Game) logEffect(r ref, e effect) {
	if g.log == nil {
		return
	}
	change := statNames[e.stat]
	if e.granted != nil {
		change = `gets "` + e.granted.Text + `"`
	} else if e.stat <= ability.Level {
		change = fmt.Sprintf("gets %+d %s", e.amount, change)
	}
	g.log.add(fmt.Sprintf("%s %s until the end of turn %d", g.owned(r), change, e.lastTurn))
}
