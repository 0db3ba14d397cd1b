package game

import (
	"math"

	"supportdeck/tools/duel/internal/card"
)

// The numbers of greedy's rules, as in Sutjiadi's paper. File choices.go has the one on triggers.
const (
	ruleMulligan = 1
	ruleClock    = 2
	ruleSupport  = 3
	ruleFront    = 4
	ruleArrange  = 5
	ruleTrigger  = 6
	ruleClimax   = 7
	ruleAttack   = 8
	ruleFinish   = 9
	ruleBackup   = 10
	ruleEncore   = 11
)

const lastLevel = LosingLevel - 1

// greedy returns an action and its rule. It reads only what the decider can see.
func (g *Game) greedy() (Action, int) {
	s := &g.sides[g.Decider()]
	switch g.phase {
	case MulliganPhase:
		return g.greedyMulligan(s), ruleMulligan
	case ClockPhase:
		if held := s.hand.count(); held > 0 && held < HandLimit && s.level.count() < lastLevel {
			return Action{Kind: Clock, Card: g.mostUseless(s, false)}, ruleClock
		}
		return Action{}, ruleClock
	case MainPhase:
		return g.greedyMain(s)
	case ClimaxPhase:
		return g.greedyClimax(s), ruleClimax
	case AttackPhase:
		return g.greedyAttack()
	case CounterPhase:
		return g.greedyBackup(s), ruleBackup
	}
	return g.greedyEncore(s), ruleEncore
}

// strength orders cards by printed power, then soul.
func (g *Game) strength(id ID) int64 { return int64(g.Card(id).Power)<<32 | int64(g.Card(id).Soul) }

// stronger breaks a tie by the lower code. Every card beats None.
func (g *Game) stronger(a, b ID) bool {
	return b == None || g.strength(a) > g.strength(b) || g.strength(a) == g.strength(b) && a < b
}

func (g *Game) weaker(a, b ID) bool {
	return g.strength(a) < g.strength(b) || g.strength(a) == g.strength(b) && a < b
}

// mostUseless returns None if the hand has no such card.
func (g *Game) mostUseless(s *side, charactersOnly bool) (worst ID) {
	const event, spareClimax, tooHigh, character, lastClimax, nothing = 0, 1, 2, 3, 4, 5
	climaxes := 0
	for _, id := range s.hand.all() {
		if g.Card(id).Type == card.Climax {
			climaxes++
		}
	}
	worstGroup := nothing
	for _, id := range s.hand.all() {
		group := character
		switch c := g.Card(id); {
		case charactersOnly && c.Type != card.Character:
			continue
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
	var best, bestAssist ID
	means := g.means(s)
	for _, id := range s.hand.all() {
		if c := g.Card(id); means.canPlay(c, card.Character) {
			if g.stronger(id, best) {
				best = id
			}
			if c.Assist != (card.Assist{}) && g.stronger(id, bestAssist) {
				bestAssist = id
			}
		}
	}
	if at := s.emptySlot(FrontSlots, Slots); at >= 0 && bestAssist != None {
		return Action{Kind: Play, Card: bestAssist, Slot: uint8(at)}, ruleSupport
	}
	if best == None {
		return g.greedySwap(s), ruleArrange
	}
	if at := s.emptySlot(0, FrontSlots); at >= 0 {
		return Action{Kind: Play, Card: best, Slot: uint8(at)}, ruleFront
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
	return g.greedySwap(s), ruleArrange
}

// frontOrders lists the orders of the front row by their number of swaps.
var frontOrders = [...]struct {
	// from holds, for each slot, the slot whose character ends there.
	from  [FrontSlots]int
	swaps int
	first Action
}{
	{[...]int{0, 1, 2}, 0, Action{}},
	{[...]int{1, 0, 2}, 1, Action{Kind: Swap, Slot: 0, Other: 1}},
	{[...]int{2, 1, 0}, 1, Action{Kind: Swap, Slot: 0, Other: 2}},
	{[...]int{0, 2, 1}, 1, Action{Kind: Swap, Slot: 1, Other: 2}},
	{[...]int{1, 2, 0}, 2, Action{Kind: Swap, Slot: 0, Other: 1}},
	{[...]int{2, 0, 1}, 2, Action{Kind: Swap, Slot: 0, Other: 2}},
}

// greedySwap returns the first swap towards the best order.
func (g *Game) greedySwap(s *side) (best Action) {
	// A won battle outweighs any soul.
	const battleWon = 1 << 32
	var merits [FrontSlots][FrontSlots]int64
	opponent := &g.sides[1-g.active]
	for to := range FrontSlots {
		defender, defending := opponent.stage[facing(to)].card, g.powerAt(1-g.active, facing(to))
		for from := range FrontSlots {
			attacker := &s.stage[from]
			if attacker.card == None || attacker.state != Standing {
				continue
			}
			soul := g.soul(s, attacker)
			switch attacking := g.power(s, attacker, to); {
			case defender == None:
				soul++
			case attacking > defending:
				merits[to][from] = battleWon
			case attacking < defending && opponent.level.count() < lastLevel:
				soul -= g.Card(defender).Level
			}
			merits[to][from] += int64(max(soul, 0))
		}
	}
	bestMerit := int64(-1)
	for i := range frontOrders {
		order := &frontOrders[i]
		merit := merits[0][order.from[0]] + merits[1][order.from[1]] + merits[2][order.from[2]]
		if merit > bestMerit && g.swaps+order.swaps <= MaxSwaps {
			best, bestMerit = order.first, merit
		}
	}
	return best
}

func (g *Game) greedyClimax(s *side) Action {
	target, leastDeficit := -1, math.MaxInt
	for at := range FrontSlots {
		if s.stage[at].card == None {
			continue
		}
		if target < 0 {
			target = at
		}
		if g.sides[1-g.active].stage[facing(at)].card != None {
			if deficit := g.powerAt(1-g.active, facing(at)) - g.powerAt(g.active, at); deficit >= 0 && deficit < leastDeficit {
				target, leastDeficit = at, deficit
			}
		}
	}
	means := g.means(s)
	for _, id := range s.hand.all() {
		switch {
		case target < 0 || !means.canPlay(g.Card(id), card.Climax):
		case g.aims(s, id, uint8(target)):
			return Action{Kind: Climax, Card: id, Slot: uint8(target)}
		default:
			return Action{Kind: Climax, Card: id}
		}
	}
	return Action{}
}

func (g *Game) greedyAttack() (Action, int) {
	opponent := &g.sides[1-g.active]
	for at := range FrontSlots {
		switch {
		case !g.canAttack(at):
		case opponent.stage[facing(at)].card == None:
			return Action{Kind: Direct, Slot: uint8(at)}, ruleAttack
		case g.powerAt(1-g.active, facing(at)) <= g.powerAt(g.active, at):
			return Action{Kind: Frontal, Slot: uint8(at)}, ruleAttack
		case opponent.level.count() == lastLevel:
			return Action{Kind: Frontal, Slot: uint8(at)}, ruleFinish
		default:
			return Action{Kind: Side, Slot: uint8(at)}, ruleAttack
		}
	}
	return Action{}, ruleAttack
}

func (g *Game) greedyBackup(s *side) (action Action) {
	at := facing(g.attack.slot)
	deficit := g.powerAt(g.active, g.attack.slot) - g.powerAt(1-g.active, at)
	for _, id := range s.hand.all() {
		c, best := g.Card(id), g.Card(action.Card).Backup
		if deficit < 0 || c.Backup.Power <= deficit || !s.canBackUp(c) {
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
		payment := None
		if g.Card(id).HandEncore {
			payment = g.mostUseless(s, true)
		}
		if payment != None || means.stock >= encoreCost {
			action, best = Action{Kind: Encore, Card: payment, Slot: at}, id
		}
	}
	return action
}
