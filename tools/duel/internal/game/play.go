package game

import "supportdeck/tools/duel/internal/ability"

// This file takes the actions that start an ability.

func (g *Game) playClimax(action Action) {
	s := &g.sides[g.active]
	s.pay(g.Card(action.Card).Cost)
	climax := g.move(inHand(g.active, action.Card), ability.Place{Zone: ability.ClimaxArea})
	g.raise(ability.Placed, climax)
	for i := range g.queue {
		if g.queue[i].this == climax && g.aims(s, action.Card, action.Slot) {
			g.queue[i].aim = g.onStage(g.active, int(action.Slot))
		}
	}
	g.resolve()
}

func (g *Game) playEvent(player int, id ID) {
	s, c := &g.sides[player], g.Card(id)
	s.pay(c.Cost)
	event := g.move(inHand(player, id), ability.Place{Zone: ability.Resolution})
	g.raise(ability.PlaysEvent, playerRef(player))
	for i := range c.Abilities {
		if c.Abilities[i].Kind == ability.Played {
			g.logAbility(&c.Abilities[i], event)
			g.perform(&c.Abilities[i], event)
			g.logAbilityEnd()
		}
	}
	s.resolution.moveAll(&s.waiting)
	g.resolve()
	if g.phase == CounterPhase {
		g.resolveAttack()
	}
}

// perform runs an ability at once, and not from the queue.
func (g *Game) perform(a *ability.Ability, this ref) {
	sc := g.newScope(a, this)
	g.run(&sc, a.Steps)
}

func (g *Game) activate(use scope) {
	g.slot(use.this).add(effect{used: use.ability, lastTurn: g.turn})
	g.pay(&use)
	g.raise(ability.UsesAct, playerRef(g.active))
	g.run(&use, use.ability.Steps)
	g.resolve()
}

func (g *Game) backUp(player int, action Action) {
	s, c := &g.sides[player], g.Card(action.Card)
	s.pay(c.Backup.Cost)
	discarded := g.move(inHand(player, action.Card), ability.Place{Zone: ability.Waiting})
	s.stage[action.Slot].bonus.Power += c.Backup.Power
	g.markUsed(action.Card, c.BackupLine)
	// The card is not in play, so raise would not find its abilities.
	for i := range c.Abilities {
		g.queueIfTriggered(&c.Abilities[i], discarded, ability.BacksUp, discarded)
	}
	g.raise(ability.UsesAct, playerRef(player))
	g.resolve()
}

// encore lets the character go to the waiting room, which other abilities may wait for, and brings it back.
func (g *Game) encore(player int, action Action) {
	var use scope
	if action.Ability > 0 {
		use = g.used(action)
	}
	use.this, use.aim = g.retire(g.onStage(player, int(action.Slot))), inHand(player, action.Card)
	paid := true
	if action.Ability > 0 {
		paid = g.pay(&use)
	} else {
		g.sides[player].pay(encoreCost)
	}
	if paid && g.isPresent(use.this) {
		g.enter(g.leave(use.this), int(action.Slot), Rested)
	}
	g.resolve()
}
