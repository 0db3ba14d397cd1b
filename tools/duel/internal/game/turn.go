package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// apply takes a legal action, and plays on to the next decision.
func (g *Game) apply(action Action) {
	player := g.Decider()
	s := &g.sides[player]
	g.actions++
	switch action.Kind {
	case Pass:
		g.pass(player)
	case Mulligan:
		held := s.hand
		for i, id := range held.all() {
			if action.Discards>>i&1 != 0 {
				s.discard(id)
			}
		}
		g.draw(player, held.count()-s.hand.count())
		g.pass(player)
	case Clock:
		s.hand.remove(action.Card)
		s.clock.push(action.Card)
		g.settle(player)
		g.draw(player, 2)
		g.resolve()
		g.pass(player)
	case Play:
		s.pay(g.Card(action.Card).Cost)
		g.enter(g.leave(inHand(player, action.Card)), int(action.Slot), Standing)
		g.resolve()
	case Event:
		g.playEvent(player, action.Card)
	case Act:
		g.activate(g.used(action))
	case Swap:
		s.swap(int(action.Slot), int(action.Other))
		g.swaps++
		g.resolve()
	case Climax:
		g.playClimax(action)
		g.pass(player)
	case Frontal, Side, Direct:
		g.declare(action)
	case Backup:
		g.backUp(player, action)
		g.pass(player)
	case Encore:
		g.encore(player, action)
		g.offerEncore()
	}
}

func (g *Game) pass(player int) {
	switch g.phase {
	case MulliganPhase:
		g.active = 1 - g.active
		if g.active == g.starter {
			g.beginTurn()
		}
	case ClockPhase:
		g.begin(MainPhase, ability.MainPhase)
	case MainPhase:
		g.begin(ClimaxPhase, ability.ClimaxPhase)
	case ClimaxPhase:
		g.begin(AttackPhase, ability.AttackPhase)
	case AttackPhase:
		g.begin(EncorePhase, ability.EncoreStep)
		g.offerEncore()
	case CounterPhase:
		g.resolveAttack()
	case EncorePhase:
		for at := range Slots {
			if g.sides[player].stage[at].state == Reversed {
				g.retire(g.onStage(player, at))
			}
		}
		g.resolve()
		g.offerEncore()
	}
}

// begin enters a phase, and plays the abilities that wait for its event.
func (g *Game) begin(phase Phase, event ability.Event) {
	g.phase = phase
	g.raise(event, playerRef(g.active))
	g.resolve()
}

func (g *Game) beginTurn() {
	g.turn++
	g.actions, g.swaps, g.attacks, g.ending = 0, 0, 0, false
	g.logTurn()
	for at := range Slots {
		if !g.is(g.onStage(g.active, at), ability.NoStand) {
			g.sides[g.active].stage[at].state = Standing
		}
	}
	g.begin(ClockPhase, ability.DrawPhase)
	g.draw(g.active, 1)
	g.resolve()
}

// offerEncore ends the turn once nobody is reversed.
func (g *Game) offerEncore() {
	if !g.ending && !g.anyReversed() {
		g.ending = true
		g.begin(EncorePhase, ability.TurnEnds)
	}
	if !g.anyReversed() && !g.isOver() {
		g.endTurn()
	}
}

func (g *Game) anyReversed() bool { return g.sides[0].hasReversed() || g.sides[1].hasReversed() }

func (g *Game) endTurn() {
	s := &g.sides[g.active]
	for s.hand.count() > HandLimit {
		id := g.chooseDiscard(s)
		g.note(g.active, "discards", id)
		s.discard(id)
	}
	s.climax.moveAll(&s.waiting)
	for at := range Slots {
		g.sides[0].stage[at].expire(g.turn)
		g.sides[1].stage[at].expire(g.turn)
	}
	if g.turn == MaxTurns {
		g.phase = over
		return
	}
	g.logStandings()
	g.active = 1 - g.active
	g.beginTurn()
}

func (s *slot) expire(turn int) {
	s.bonus, s.fresh = Bonus{}, false
	if len(s.effects) > 0 {
		s.effects = slices.DeleteFunc(slices.Clone(s.effects), func(e effect) bool { return e.lastTurn == turn })
	}
}

func (s *side) swap(a, b int) {
	s.stage[a], s.stage[b] = s.stage[b], s.stage[a]
	if s.markers[a].count()+s.markers[b].count() > 0 {
		s.markers[a], s.markers[b] = s.markers[b], s.markers[a]
	}
}

func (s *side) discard(id ID) {
	s.hand.remove(id)
	s.waiting.push(id)
}

func (s *side) pay(cost int) {
	for range cost {
		s.waiting.push(s.stock.pop())
	}
}

func (g *Game) draw(player, count int) {
	s := &g.sides[player]
	for ; count > 0 && !s.lost; count-- {
		id := s.deck.pop()
		s.hand.insert(id)
		g.note(player, "draws", id)
		g.settle(player)
	}
}

// settle applies the rules that interrupt all else: level-up, refresh and loss.
func (g *Game) settle(player int) {
	if s := &g.sides[player]; !g.interrupt(player) {
		s.lost = true
	}
}

// interrupt levels up and refreshes, and reports whether the player still has a deck.
func (g *Game) interrupt(player int) bool {
	for s := &g.sides[player]; !s.lost; {
		switch {
		case s.clock.count() >= FullClock:
			g.levelUp(player)
		case s.deck.count() > 0:
			return true
		case s.waiting.count() == 0:
			return false
		default:
			s.waiting.moveAll(&s.deck)
			s.deck.shuffle(&g.shuffles)
			id := s.deck.pop()
			s.clock.push(id)
			g.note(player, "refreshes, and the clock gets", id)
		}
	}
	return false
}

func (g *Game) levelUp(player int) {
	s := &g.sides[player]
	var oldest pile
	oldest.size = uint8(copy(oldest.cards[:FullClock], s.clock.all()))
	s.clock.size = uint8(copy(s.clock.cards[:], s.clock.all()[FullClock:]))
	id := g.chooseLevelCard(s, &oldest)
	oldest.remove(id)
	oldest.moveAll(&s.waiting)
	s.level.push(id)
	s.lost = s.level.count() >= LosingLevel
	g.note(player, "levels up with", id)
	g.raise(ability.LevelsUp, playerRef(player))
}
