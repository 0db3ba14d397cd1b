package game

import (
	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// declare plays an attack as far as the counter.
func (g *Game) declare(action Action) {
	at := int(action.Slot)
	attacker, defender := g.onStage(g.active, at), g.onStage(1-g.active, facing(at))
	g.attack = attack{slot: at, checks: 1, battle: action.Kind == Frontal}
	g.attacks++
	g.slot(attacker).state = Rested
	switch {
	case action.Kind == Direct:
		g.slot(attacker).bonus.Soul++
	case action.Kind == Frontal:
		g.raise(ability.Attacked, defender)
	case !g.is(attacker, ability.NoSideAttackPenalty):
		g.slot(attacker).bonus.Soul -= g.level(defender)
	}
	g.raise(ability.Attacks, attacker)
	g.raise(attackRules[action.Kind].event, attacker)
	g.resolve()
	for check := 0; check < g.attack.checks && !g.isOver(); check++ {
		g.trigger()
	}
	switch {
	case g.isOver():
	case g.attack.battle:
		g.phase = CounterPhase
	default:
		g.resolveAttack()
	}
}

func (g *Game) trigger() {
	s := &g.sides[g.active]
	id := s.deck.pop()
	s.resolution.push(id)
	g.logTrigger(id)
	g.settle(g.active)
	revealed := ref{player: uint8(g.active), zone: ability.Resolution, id: id}
	g.raise(ability.Triggered, revealed)
	for _, icon := range g.Card(id).Icons {
		switch {
		case icon == card.Shot:
			g.attack.shots++
		case icon != card.Soul:
			g.perform(icon.Effect(), revealed)
		case !g.attack.withdrawn:
			s.stage[g.attack.slot].bonus.Soul++
		}
	}
	s.resolution.moveAll(&s.stock)
	g.resolve()
}

// resolveAttack deals the damage, and fights the battle.
func (g *Game) resolveAttack() {
	g.phase = AttackPhase
	attacker := g.onStage(g.active, g.attack.slot)
	if !g.attack.withdrawn && !g.isOver() {
		if g.deal(attacker, g.soul(attacker)) {
			for range g.attack.shots {
				g.deal(playerRef(g.active), 1)
			}
		}
		g.resolve()
	}
	if g.attack.battle && !g.isOver() {
		g.fight(attacker, g.opposite(attacker))
		g.resolve()
	}
	if !g.attack.withdrawn {
		g.raise(ability.AttackEnds, attacker)
		g.resolve()
	}
	g.attack = attack{}
}

func (g *Game) fight(attacker, defender ref) {
	attacking, defending := g.power(attacker), g.power(defender)
	reversed := make([]ID, 0, 2)
	if attacking <= defending && g.setState(attacker, Reversed) {
		reversed = append(reversed, attacker.id)
	}
	if defending <= attacking && g.setState(defender, Reversed) {
		reversed = append(reversed, defender.id)
	}
	g.logBattle(attacking, defending, reversed)
}

// deal damages the opponent of a card's player, and reports whether that was cancelled.
func (g *Game) deal(source ref, amount int) (cancelled bool) {
	if amount <= 0 {
		return false
	}
	victim := 1 - int(source.player)
	cancelled = g.damage(victim, amount)
	if cancelled {
		g.raise(ability.DealtCancelled, source)
		g.raise(ability.Cancels, playerRef(victim))
	} else {
		g.raise(ability.TakesDamage, playerRef(victim))
	}
	return cancelled
}

// damage reports whether a climax cancelled it.
func (g *Game) damage(player, amount int) (cancelled bool) {
	s := &g.sides[player]
	if s.lost {
		return false
	}
	for s.resolution.count() < amount && !cancelled && !s.lost {
		id := s.deck.pop()
		s.resolution.push(id)
		g.note(player, "reveals", id)
		// A cancel is about to refill the waiting room, so an empty deck does not lose yet.
		cancelled = g.Card(id).Type == card.Climax
		if cancelled {
			g.interrupt(player)
		} else {
			g.settle(player)
		}
	}
	if cancelled {
		s.resolution.moveAll(&s.waiting)
	} else {
		s.resolution.moveAll(&s.clock)
	}
	g.logDamage(player, amount, cancelled)
	g.settle(player)
	return cancelled
}
