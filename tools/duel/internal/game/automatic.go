package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// raise queues the abilities that wait for an event. It is small enough to inline.
func (g *Game) raise(event ability.Event, subject ref) {
	if g.table.anywhere&eventTopic(event) != 0 {
		g.queueListeners(event, subject)
	}
}

func (g *Game) queueListeners(event ability.Event, subject ref) {
	topic := eventTopic(event)
	index := &g.table.has
	if g.table.granted&topic != 0 {
		index = &g.table.everyCard
	}
	var cardRoom [2 * Slots]ref
	listeners := g.appendInPlay(cardRoom[:0], g.active, index, topic)
	listeners = g.appendInPlay(listeners, 1-g.active, index, topic)
	for _, listener := range listeners {
		var room [4]*ability.Ability
		for _, a := range g.appendAbilities(room[:0], listener, topic) {
			g.queueIfTriggered(a, listener, event, subject)
		}
	}
}

func (g *Game) queueIfTriggered(a *ability.Ability, this ref, event ability.Event, subject ref) {
	sc := g.newScope(a, this)
	sc.subject, sc.subjectOrigin = subject, subject
	triggered := false
	for i := range a.Triggers {
		triggered = triggered || a.Triggers[i].Event == event && g.includes(&sc, &a.Triggers[i].Subject, subject)
	}
	switch {
	case !triggered || !g.holds(&sc, a.While):
		return
	case a.Kind == ability.Encore && g.phase == EncorePhase && g.slot(this).state == Reversed:
		// The encore step has offered it as a decision.
		return
	case a.PerTurn > 0:
		if g.slot(this).timesUsed(a) >= a.PerTurn {
			return
		}
		g.slot(this).add(effect{used: a, lastTurn: g.turn})
	}
	g.queue = append(g.queue, sc)
}

// resolve plays the queued abilities: the active player's first, and each player's in the order that they triggered.
func (g *Game) resolve() {
	for resolved := 0; !g.isOver(); resolved++ {
		if g.table.weakens {
			g.retirePowerless()
		}
		if len(g.queue) == 0 || resolved == maxResolved {
			break
		}
		next := max(slices.IndexFunc(g.queue, func(sc scope) bool { return int(sc.this.player) == g.active }), 0)
		sc := g.queue[next]
		g.queue = slices.Delete(g.queue, next, next+1)
		g.logAbility(sc.ability, sc.this)
		g.run(&sc, sc.ability.Steps)
		g.logAbilityEnd()
	}
	g.queue = g.queue[:0]
}

// retirePowerless repeats, as a character that leaves can take others' power with it.
func (g *Game) retirePowerless() {
	for {
		var powerless []ref
		for player := range g.sides {
			for at := range Slots {
				if r := g.onStage(player, at); r.id != None && g.power(r) <= 0 {
					powerless = append(powerless, r)
				}
			}
		}
		if powerless == nil {
			return
		}
		for _, r := range powerless {
			g.note(int(r.player), "loses, for lack of power,", r.id)
			g.retire(r)
		}
	}
}
