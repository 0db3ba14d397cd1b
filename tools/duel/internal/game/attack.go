package game

import (
	"slices"

	"supportdeck/tools/duel/internal/card"
)

// declare plays an attack as far as the counter.
func (g *Game) declare(action Action) {
	at := int(action.Slot)
	attacker, defender := &g.sides[g.active].stage[at], &g.sides[1-g.active].stage[facing(at)]
	g.attack = attack{slot: at, frontal: action.Kind == Frontal}
	g.attacks++
	attacker.state = Rested
	switch action.Kind {
	case Direct:
		attacker.bonus.Soul++
	case Side:
		attacker.bonus.Soul -= g.Card(defender.card).Level
	}
	g.trigger()
	switch {
	case g.isOver():
	case g.attack.frontal && defender.card != None:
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
	for _, icon := range g.Card(id).Icons {
		if !s.lost {
			g.applyIcon(s, icon)
		}
	}
	s.resolution.moveAll(&s.stock)
}

func (g *Game) applyIcon(s *side, icon card.Icon) {
	switch icon {
	case card.Soul:
		s.stage[g.attack.slot].bonus.Soul++
	case card.Shot:
		g.attack.shots++
	case card.Draw:
		if g.accepts(s) {
			g.draw(g.active, 1)
		}
	case card.Treasure:
		if s.resolution.count() > 0 {
			s.hand.insert(s.resolution.pop())
			g.note(g.active, "takes the treasure to hand")
		}
		fallthrough
	case card.Pool:
		if g.accepts(s) {
			g.stockTop(g.active)
		}
	case card.Return:
		opponent := &g.sides[1-g.active]
		if at, taken := g.chooseReturn(s, opponent); taken {
			g.note(g.active, "returns to its owner's hand", opponent.stage[at].card)
			opponent.hand.insert(opponent.stage[at].card)
			opponent.stage[at] = slot{}
		}
	case card.Comeback, card.Gate, card.Choice, card.Standby:
		g.salvage(s, icon)
	}
}

// salvage plays an icon that takes a card from the waiting room.
func (g *Game) salvage(s *side, icon card.Icon) {
	var targets pile
	for _, id := range s.waiting.all() {
		if salvages(icon, g.Card(id), s.level.count()) && !slices.Contains(targets.all(), id) {
			targets.insert(id)
		}
	}
	id, place := g.chooseSalvage(s, icon, targets.all())
	if id == None {
		return
	}
	s.waiting.remove(id)
	switch {
	case icon == card.Standby:
		s.retire(place)
		s.stage[place] = slot{card: id, state: Rested}
		g.attack.withdrawn = g.attack.withdrawn || place == g.attack.slot
		g.note(g.active, "brings to the stage", id)
	case place == toStock:
		s.stock.push(id)
		g.note(g.active, "brings to stock", id)
	default:
		s.hand.insert(id)
		g.note(g.active, "takes back", id)
	}
}

func salvages(icon card.Icon, c *card.Card, level int) bool {
	switch icon {
	case card.Gate:
		return c.Type == card.Climax
	case card.Choice:
		return c.Type == card.Character && slices.Contains(c.Icons, card.Soul)
	case card.Standby:
		return c.Type == card.Character && c.Level <= level+1
	}
	return c.Type == card.Character
}

// resolveAttack deals the damage, and fights the battle.
func (g *Game) resolveAttack() {
	g.phase = AttackPhase
	if g.attack.withdrawn {
		return
	}
	at, s, opponent := g.attack.slot, &g.sides[g.active], 1-g.active
	attacker, defender := &s.stage[at], &g.sides[opponent].stage[facing(at)]
	if g.damage(opponent, g.soul(s, attacker)) {
		for range g.attack.shots {
			g.damage(opponent, 1)
		}
	}
	if !g.attack.frontal || defender.card == None || g.isOver() {
		return
	}
	attacking, defending := g.powerAt(g.active, at), g.powerAt(opponent, facing(at))
	if attacking <= defending {
		attacker.state = Reversed
	}
	if defending <= attacking {
		defender.state = Reversed
	}
	g.logBattle(attacker, defender, attacking, defending)
}

// damage reports whether a climax cancelled it.
func (g *Game) damage(player, amount int) (cancelled bool) {
	s := &g.sides[player]
	if amount <= 0 || s.lost {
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
