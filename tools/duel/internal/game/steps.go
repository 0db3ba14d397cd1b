package game

import (
	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// maxRepeats keeps a huge number in a text from stalling a game. No printed card can reach it.
const maxRepeats = DeckSize

// run takes some steps, each as far as it can. It reports whether all were done in full.
func (g *Game) run(sc *scope, steps []ability.Step) bool {
	all, last := true, false
	for i := range steps {
		if g.isOver() {
			return false
		}
		if steps[i].Op != ability.IfDone || last {
			last = g.step(sc, steps[i:])
		}
		all = all && last
	}
	return all
}

// step takes the first of some steps. The others tell a player what a choice is for.
func (g *Game) step(sc *scope, steps []ability.Step) (done bool) {
	switch s := &steps[0]; s.Op {
	case ability.Block, ability.IfDone:
		return g.holds(sc, s.If) && g.run(sc, s.Steps)
	case ability.May:
		return g.accepts(sc, steps) && g.run(sc, s.Steps)
	case ability.OneOf:
		return g.step(sc, s.Steps[g.chooseOption(sc, s.Steps):])
	case ability.Repeat:
		for range min(g.amount(sc, &s.Amount), maxRepeats) {
			done = g.run(sc, s.Steps)
		}
		return done
	case ability.PayCost:
		return g.pay(sc)
	case ability.Choose:
		return g.actOnCards(sc, steps)
	}
	done = g.act(sc, steps)
	if done {
		g.markUsed(sc.this.id, sc.ability.Line)
	}
	return done
}

// act takes a step that changes or shows something.
func (g *Game) act(sc *scope, steps []ability.Step) (done bool) {
	switch s := &steps[0]; {
	case s.Op == ability.Shuffle:
		g.sides[sc.this.player].deck.shuffle(&g.shuffles)
		g.note(int(sc.this.player), "shuffles the deck")
	case s.Op == ability.Damage:
		g.deal(sc.this, g.amount(sc, &s.Amount))
	case s.Op == ability.TriggerChecks:
		g.attack.checks = min(g.amount(sc, &s.Amount), maxRepeats)
		g.logChecks(sc)
	case s.Op == ability.Move && (s.Cards.Pick == ability.Top || s.Cards.Pick == ability.Bottom):
		return g.moveFromAnEnd(sc, s)
	default:
		return g.actOnCards(sc, steps)
	}
	return true
}

// moveFromAnEnd takes the cards one by one, so that a deck can refresh between them.
func (g *Game) moveFromAnEnd(sc *scope, s *ability.Step) bool {
	count := g.chooseCount(sc, &s.Cards)
	if s.Shows() {
		sc.seen = nil
	}
	for range count {
		end := g.end(sc, &s.Cards, 1)
		if len(end) == 0 || g.isOver() {
			return false
		}
		if s.Shows() {
			sc.seen = append(sc.seen, end[0])
		}
		if !g.moveTo(sc, end[0], &s.To) {
			return false
		}
	}
	return count > 0
}

func (g *Game) actOnCards(sc *scope, steps []ability.Step) bool {
	s := &steps[0]
	cards, done := g.pick(sc, &s.Cards, purpose(steps))
	if s.Shows() {
		sc.seen = cards
	}
	switch s.Op {
	case ability.Choose:
		sc.chosen = cards
	case ability.Look:
		g.logShown(sc, "looks at", cards)
	case ability.Reveal:
		g.logShown(sc, "reveals", cards)
	default:
		for _, r := range cards {
			done = g.actOn(sc, s, r) && done
		}
	}
	return done
}

func (g *Game) actOn(sc *scope, s *ability.Step, r ref) (done bool) {
	switch {
	case s.Op == ability.Move:
		return g.moveTo(sc, r, &s.To)
	case !g.isOnStage(r):
		return false
	case s.Op == ability.Modify:
		g.modify(sc, s, r)
	case g.setState(r, s.To.State):
		g.logState(r)
	default:
		return false
	}
	return true
}

// moveTo reports whether the card could go to the place.
func (g *Game) moveTo(sc *scope, r ref, to *ability.Place) bool {
	var moved ref
	switch {
	case !g.isPresent(r) || g.isOver():
		return false
	case to.Zone == ability.Markers:
		if !g.isOnStage(sc.this) || r == sc.this || r.player != sc.this.player {
			return false
		}
		moved = g.tuck(r, sc.this)
	case to.Zone == ability.Stage:
		moved = g.moveToStage(sc, r, to)
	default:
		moved = g.move(r, *to)
	}
	if moved.id == None {
		return false
	}
	sc.follow(r, moved)
	g.logMove(r, moved, to)
	g.settle(int(r.player))
	return true
}

// moveToStage returns a ref to no card if the card cannot go there.
func (g *Game) moveToStage(sc *scope, r ref, to *ability.Place) ref {
	if g.Card(r.id).Type != card.Character || g.is(r, ability.NoMove) {
		return ref{}
	}
	at := g.chooseSlot(sc, int(r.player), to)
	if at < 0 || r == g.onStage(int(r.player), at) {
		return ref{}
	}
	if occupant := g.onStage(int(r.player), at); occupant.id != None {
		retired := g.retire(occupant)
		sc.follow(occupant, retired)
		g.logMove(occupant, retired, &ability.Place{})
	}
	if r.zone == ability.Stage {
		return g.shift(r, at)
	}
	return g.enter(g.leave(r), at, to.State)
}

func (g *Game) modify(sc *scope, s *ability.Step, r ref) {
	sc.recipient = r
	lastTurn := g.turn
	if s.Duration == ability.OpponentsNextTurn {
		lastTurn++
		if int(sc.this.player) != g.active {
			lastTurn++
		}
	}
	for i := range s.Modifiers {
		m := &s.Modifiers[i]
		e := effect{stat: m.Stat, amount: g.amount(sc, &m.Amount), granted: m.Grant, lastTurn: lastTurn}
		g.logEffect(r, e)
		// The commonest effects need no list.
		switch character := g.slot(r); {
		case s.Duration == ability.ThisTurn && m.Stat == ability.Power:
			character.bonus.Power += e.amount
		case s.Duration == ability.ThisTurn && m.Stat == ability.Soul:
			character.bonus.Soul += e.amount
		default:
			character.add(e)
		}
	}
}
