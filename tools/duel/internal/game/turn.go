package game

import "supportdeck/tools/duel/internal/card"

// apply takes a legal action, and plays on to the next decision.
func (g *Game) apply(action Action) {
	player := g.Decider()
	s := &g.sides[player]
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
		g.pass(player)
	case Play:
		s.pay(g.Card(action.Card).Cost)
		s.hand.remove(action.Card)
		s.retire(int(action.Slot))
		s.stage[action.Slot].card = action.Card
	case Swap:
		s.stage[action.Slot], s.stage[action.Other] = s.stage[action.Other], s.stage[action.Slot]
		g.swaps++
	case Climax:
		g.playClimax(action)
		g.pass(player)
	case Frontal, Side, Direct:
		g.declare(action)
	case Backup:
		backup := g.Card(action.Card).Backup
		s.pay(backup.Cost)
		s.discard(action.Card)
		s.stage[action.Slot].bonus.Power += backup.Power
		g.pass(player)
	case Encore:
		if action.Card == None {
			s.pay(encoreCost)
		} else {
			s.discard(action.Card)
		}
		s.stage[action.Slot] = slot{card: s.stage[action.Slot].card, state: Rested}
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
	case ClockPhase, MainPhase, ClimaxPhase:
		g.phase++
	case AttackPhase:
		g.offerEncore()
	case CounterPhase:
		g.resolveAttack()
	case EncorePhase:
		s := &g.sides[player]
		for at := range s.stage {
			if s.stage[at].state == Reversed {
				s.retire(at)
			}
		}
		g.offerEncore()
	}
}

func (g *Game) beginTurn() {
	g.turn++
	g.phase, g.swaps, g.attacks = ClockPhase, 0, 0
	g.logTurn()
	for at := range Slots {
		g.sides[g.active].stage[at].state = Standing
	}
	g.draw(g.active, 1)
}

func (g *Game) playClimax(action Action) {
	s, climax := &g.sides[g.active], g.Card(action.Card)
	s.pay(climax.Cost)
	s.hand.remove(action.Card)
	s.climax = action.Card
	if climax.Single != (card.Boost{}) {
		g.draw(g.active, 1)
	}
	if g.aims(s, action.Card, action.Slot) {
		s.stage[action.Slot].bonus.Power += climax.Single.Power
		s.stage[action.Slot].bonus.Soul += climax.Single.Soul
	}
	if climax.StockSoul > 0 {
		g.stockTop(g.active)
		for at := range s.stage {
			if s.stage[at].card != None {
				s.stage[at].bonus.Soul += climax.StockSoul
			}
		}
	}
}

// offerEncore ends the turn once nobody is reversed.
func (g *Game) offerEncore() {
	g.phase = EncorePhase
	if g.sides[0].hasReversed() || g.sides[1].hasReversed() {
		return
	}
	s := &g.sides[g.active]
	for s.hand.count() > HandLimit {
		id := g.chooseDiscard(s)
		g.note(g.active, "discards", id)
		s.discard(id)
	}
	if s.climax != None {
		s.waiting.push(s.climax)
		s.climax = None
	}
	for at := range Slots {
		g.sides[0].stage[at].bonus, g.sides[1].stage[at].bonus = card.Boost{}, card.Boost{}
	}
	if g.turn == MaxTurns {
		g.phase = over
		return
	}
	g.logStandings()
	g.active = 1 - g.active
	g.beginTurn()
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

// retire empties a slot into the waiting room.
func (s *side) retire(at int) {
	if id := s.stage[at].card; id != None {
		s.waiting.push(id)
	}
	s.stage[at] = slot{}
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

func (g *Game) stockTop(player int) {
	if s := &g.sides[player]; !s.lost {
		s.stock.push(s.deck.pop())
		g.note(player, "puts the top card in stock")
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
}
