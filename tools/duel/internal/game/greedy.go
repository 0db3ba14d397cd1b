package game

import (
	"math"
	"slices"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

const lastLevel = LosingLevel - 1

// greedy returns an action and its rule. It reads only what the decider can see.
func (g *Game) greedy() (Action, int) {
	if g.actions >= maxActions {
		return Action{}, 0
	}
	s := &g.sides[g.Decider()]
	switch g.phase {
	case MulliganPhase:
		return g.greedyMulligan(s), ruleMulligan
	case ClockPhase:
		if held := s.hand.count(); held > 0 && held < HandLimit && s.level.count() < lastLevel {
			return Action{Kind: Clock, Card: g.mostUseless(s, s.hand.all())}, ruleClock
		}
		return Action{}, ruleClock
	case MainPhase:
		return g.greedyMain(s)
	case ClimaxPhase:
		return g.greedyClimax(s), ruleClimax
	case AttackPhase:
		return g.greedyAttack()
	case CounterPhase:
		return g.greedyCounter(s)
	}
	return g.greedyEncore(s), ruleEncore
}

// strength orders cards by printed power, then soul.
func (g *Game) strength(id ID) int64 { return int64(g.Card(id).Power)<<32 | int64(g.Card(id).Soul) }

// stronger breaks a tie by the lower code. Every card beats None.
func (g *Game) stronger(a, b ID) bool {
	return b == None || g.strength(a) > g.strength(b) || g.strength(a) == g.strength(b) && g.table.first[a] < g.table.first[b]
}

func (g *Game) strongerOf(a, b ID) ID {
	if g.stronger(a, b) {
		return a
	}
	return b
}

func (g *Game) weaker(a, b ID) bool {
	return g.strength(a) < g.strength(b) || g.strength(a) == g.strength(b) && g.table.first[a] < g.table.first[b]
}

// mostUseless picks among some cards of the hand.
func (g *Game) mostUseless(s *side, among []ID) (worst ID) {
	const event, spareClimax, tooHigh, character, lastClimax, nothing = 0, 1, 2, 3, 4, 5
	climaxes := 0
	for _, id := range s.hand.all() {
		if g.Card(id).Type == card.Climax {
			climaxes++
		}
	}
	worstGroup := nothing
	for _, id := range among {
		group := character
		switch c := g.Card(id); {
		case c.Type == card.Event:
			group = event
		case c.Type == card.Climax && climaxes > 1:
			group = spareClimax
		case c.Type == card.Climax:
			group = lastClimax
		case c.Level > s.level.count()+1:
			group = tooHigh
		}
		if group < worstGroup || group == worstGroup && g.weaker(id, worst) {
			worst, worstGroup = id, group
		}
	}
	return worst
}

func (g *Game) greedyMulligan(s *side) (action Action) {
	for i, id := range s.hand.all() {
		if c := g.Card(id); c.Type != card.Character || c.Level > 0 {
			action.Kind = Mulligan
			action.Discards |= 1 << i
		}
	}
	return action
}

func (g *Game) greedyMain(s *side) (Action, int) {
	// An actor's activated ability costs a character, which the back row can best spare.
	var best, bestAssist, bestActor, bestOther ID
	means := g.means(s)
	for _, id := range s.hand.all() {
		if !g.canPlay(means, id, card.Character) {
			continue
		}
		best = g.strongerOf(id, best)
		switch {
		case g.Card(id).Assist:
			bestAssist = g.strongerOf(id, bestAssist)
		case g.table.actsFromBack[id]:
			bestActor = g.strongerOf(id, bestActor)
		default:
			bestOther = g.strongerOf(id, bestOther)
		}
	}
	front, back := s.emptySlot(0, FrontSlots), s.emptySlot(FrontSlots, Slots)
	switch {
	case best == None:
		return g.greedyRest(s, means)
	case back >= 0 && bestAssist != None:
		return Action{Kind: Play, Card: bestAssist, Slot: uint8(back)}, ruleSupport
	case front >= 0 && back >= 0 && best == bestActor && g.Card(best).Level == 0 && bestOther != None:
		// An actor of a higher level is worth more in front than its ability is behind.
		return Action{Kind: Play, Card: bestOther, Slot: uint8(front)}, ruleFront
	case front >= 0:
		return Action{Kind: Play, Card: best, Slot: uint8(front)}, ruleFront
	case back >= 0 && bestActor != None:
		return Action{Kind: Play, Card: bestActor, Slot: uint8(back)}, ruleSupport
	}
	weakest := uint8(0)
	for at := uint8(1); at < FrontSlots; at++ {
		if g.weaker(s.stage[at].card, s.stage[weakest].card) {
			weakest = at
		}
	}
	if g.Card(best).Power > g.Card(s.stage[weakest].card).Power {
		return Action{Kind: Play, Card: best, Slot: weakest}, ruleFront
	}
	return g.greedyRest(s, means)
}

// greedyRest goes on with the main phase once there is no character to play.
func (g *Game) greedyRest(s *side, means means) (Action, int) {
	if action := g.greedyEvent(s, means); action.Kind != Pass {
		return action, ruleEvent
	}
	for at := range Slots {
		for i, use := range g.usable(g.onStage(g.active, at), ability.Activated) {
			if s.stage[at].timesUsed(use.ability) == 0 && g.pays(&use) && g.isUsefulOncePaid(&use, use.ability.Steps) {
				return Action{Kind: Act, Slot: uint8(at), Ability: uint8(i + 1)}, ruleAct
			}
		}
	}
	return g.greedySwap(s), ruleArrange
}

// greedyEvent plays the first event that has something to act on. It keeps counters for the counter step.
func (g *Game) greedyEvent(s *side, means means) Action {
	for _, id := range s.hand.all() {
		c := g.Card(id)
		if c.Type != card.Event || c.Counter != (g.phase == CounterPhase) || !g.canPlay(means, id, card.Event) {
			continue
		}
		for i := range c.Abilities {
			use := scope{ability: &c.Abilities[i], this: inHand(g.Decider(), id)}
			if use.ability.Kind == ability.Played && g.isUseful(&use, use.ability.Steps) {
				return Action{Kind: Event, Card: id}
			}
		}
	}
	return Action{}
}

// deficit is how much less power a character has than the one that it faces.
func (g *Game) deficit(r ref) int { return g.power(g.opposite(r)) - g.power(r) }

func (g *Game) greedyClimax(s *side) Action {
	if !slices.ContainsFunc(s.stage[:FrontSlots], func(character slot) bool { return character.card != None }) {
		return Action{}
	}
	means := g.means(s)
	for _, id := range s.hand.all() {
		switch {
		case !g.canPlay(means, id, card.Climax):
		case g.table.aimed[id]:
			return Action{Kind: Climax, Card: id, Slot: uint8(g.narrowestLoss())}
		default:
			return Action{Kind: Climax, Card: id}
		}
	}
	return Action{}
}

// narrowestLoss returns the front slot whose character ties or loses by least, or else the first with a character.
func (g *Game) narrowestLoss() int {
	target, leastDeficit := -1, math.MaxInt
	for at := range FrontSlots {
		r := g.onStage(g.active, at)
		if r.id == None {
			continue
		}
		if target < 0 {
			target = at
		}
		if g.opposite(r).id == None {
			continue
		}
		if deficit := g.deficit(r); deficit >= 0 && deficit < leastDeficit {
			target, leastDeficit = at, deficit
		}
	}
	return target
}

func (g *Game) greedyAttack() (Action, int) {
	for at := range FrontSlots {
		if g.sides[g.active].stage[at].state != Standing {
			continue
		}
		frontal, side := g.canAttack(at, Frontal), g.canAttack(at, Side)
		switch {
		case g.canAttack(at, Direct):
			return Action{Kind: Direct, Slot: uint8(at)}, ruleAttack
		case frontal && (!side || g.deficit(g.onStage(g.active, at)) <= 0):
			return Action{Kind: Frontal, Slot: uint8(at)}, ruleAttack
		case frontal && g.sides[1-g.active].level.count() == lastLevel:
			return Action{Kind: Frontal, Slot: uint8(at)}, ruleFinish
		case side:
			return Action{Kind: Side, Slot: uint8(at)}, ruleAttack
		}
	}
	return Action{}, ruleAttack
}

func (g *Game) greedyCounter(s *side) (Action, int) {
	counters := func(id ID) bool { return g.Card(id).Backup.Power > 0 || g.Card(id).Counter }
	if !slices.ContainsFunc(s.hand.all(), counters) {
		return Action{}, ruleBackup
	}
	means, deficit := g.means(s), g.deficit(g.onStage(1-g.active, facing(g.attack.slot)))
	if deficit < 0 {
		return Action{}, ruleBackup
	}
	if action := g.greedyBackup(s, means, deficit); action.Kind != Pass {
		return action, ruleBackup
	}
	if action := g.greedyEvent(s, means); action.Kind != Pass {
		return action, ruleEvent
	}
	return Action{}, ruleBackup
}

func (g *Game) greedyBackup(s *side, means means, deficit int) (action Action) {
	at := facing(g.attack.slot)
	for _, id := range s.hand.all() {
		c, best := g.Card(id), g.Card(action.Card).Backup
		if c.Backup.Power <= deficit || !g.canBackUp(means, c) {
			continue
		}
		if action.Kind == Pass || c.Backup.Cost < best.Cost || c.Backup.Cost == best.Cost && c.Backup.Power < best.Power {
			action = Action{Kind: Backup, Card: id, Slot: uint8(at)}
		}
	}
	return action
}

func (g *Game) greedyEncore(s *side) (action Action) {
	means, replacement := g.means(s), 0
	for _, id := range s.hand.all() {
		if c := g.Card(id); c.Type == card.Character && means.meetsLevelAndColour(c) {
			replacement = max(replacement, c.Power)
		}
	}
	best := None
	for at := range uint8(Slots) {
		id := s.stage[at].card
		if s.stage[at].state != Reversed || g.Card(id).Power < replacement || !g.stronger(id, best) {
			continue
		}
		if encore := g.greedyPayment(s, at); encore.Kind != Pass {
			action, best = encore, id
		}
	}
	return action
}

// greedyPayment prefers a character's own Encore to the 3 stock. It passes if there is no way to pay.
func (g *Game) greedyPayment(s *side, at uint8) Action {
	for i, use := range g.usable(g.onStage(g.Decider(), int(at)), ability.Encore) {
		if g.isAffordable(&use) {
			return Action{Kind: Encore, Card: g.mostUseless(s, g.payments(&use)), Slot: at, Ability: uint8(i + 1)}
		}
	}
	if s.stock.count() >= encoreCost {
		return Action{Kind: Encore, Slot: at}
	}
	return Action{}
}
