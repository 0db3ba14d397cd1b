package game

import "supportdeck/tools/duel/internal/card"

// Kind is what an action does.
type Kind uint8

// The kinds of action. Pass ends the phase, or declines.
const (
	Pass Kind = iota
	Mulligan
	Clock
	Play
	Swap
	Climax
	Frontal
	Side
	Direct
	Backup
	Encore
)

func (k Kind) String() string {
	return [...]string{"pass", "mulligan", "clock", "play", "swap", "climax", "frontal", "side", "direct", "backup", "encore"}[k]
}

// An Action answers a decision. Fields that its kind does not use are zero.
type Action struct {
	Kind Kind
	// Card comes from the hand. An encore with none is paid with stock.
	Card ID
	// Slot counts from 0. Other is a swap's second slot.
	Slot, Other uint8
	// Discards has a bit for each place in the hand that a mulligan discards.
	Discards uint8
}

// legal appends the distinct legal actions, Pass first.
func (g *Game) legal(actions []Action) []Action {
	actions = append(actions, Action{})
	s := &g.sides[g.Decider()]
	switch g.phase {
	case MulliganPhase:
		return appendMulligans(actions, s.hand.all())
	case AttackPhase:
		return g.appendAttacks(actions)
	case MainPhase:
		for a := range uint8(Slots) {
			for b := a + 1; b < Slots && g.swaps < MaxSwaps; b++ {
				if s.stage[a] != s.stage[b] {
					actions = append(actions, Action{Kind: Swap, Slot: a, Other: b})
				}
			}
		}
	case EncorePhase:
		for at := range uint8(Slots) {
			if s.stage[at].state == Reversed && s.stock.count() >= encoreCost {
				actions = append(actions, Action{Kind: Encore, Slot: at})
			}
		}
	}
	means := g.means(s)
	for i, id := range s.hand.all() {
		if i == 0 || id != s.hand.cards[i-1] {
			actions = g.appendUses(actions, s, means, id)
		}
	}
	return actions
}

// appendUses appends what this phase lets a hand card do.
func (g *Game) appendUses(actions []Action, s *side, means means, id ID) []Action {
	switch c := g.Card(id); {
	case g.phase == ClockPhase:
		return append(actions, Action{Kind: Clock, Card: id})
	case g.phase == CounterPhase && s.canBackUp(c):
		return append(actions, Action{Kind: Backup, Card: id, Slot: uint8(facing(g.attack.slot))})
	case g.phase == MainPhase && means.canPlay(c, card.Character):
		for at := range uint8(Slots) {
			actions = append(actions, Action{Kind: Play, Card: id, Slot: at})
		}
	case g.phase == ClimaxPhase && means.canPlay(c, card.Climax):
		before := len(actions)
		for at := range uint8(Slots) {
			if g.aims(s, id, at) {
				actions = append(actions, Action{Kind: Climax, Card: id, Slot: at})
			}
		}
		if len(actions) == before {
			return append(actions, Action{Kind: Climax, Card: id})
		}
	case g.phase == EncorePhase && c.Type == card.Character:
		for at := range uint8(Slots) {
			if s.stage[at].state == Reversed && g.Card(s.stage[at].card).HandEncore {
				actions = append(actions, Action{Kind: Encore, Card: id, Slot: at})
			}
		}
	}
	return actions
}

// aims reports whether a climax has a bonus for one character, and the slot holds one.
func (g *Game) aims(s *side, climax ID, at uint8) bool {
	return g.Card(climax).Single != card.Boost{} && s.stage[at].card != None
}

func appendMulligans(actions []Action, hand []ID) []Action {
	// Of equal cards the earlier goes first, so each choice appears once.
	repeats := 0
	for i := 1; i < len(hand); i++ {
		if hand[i] == hand[i-1] {
			repeats |= 1 << i
		}
	}
	for discards := 1; discards < 1<<len(hand); discards++ {
		if (discards&repeats)>>1&^discards == 0 {
			actions = append(actions, Action{Kind: Mulligan, Discards: uint8(discards)})
		}
	}
	return actions
}

func (g *Game) appendAttacks(actions []Action) []Action {
	for at := range uint8(FrontSlots) {
		switch {
		case !g.canAttack(int(at)):
		case g.sides[1-g.active].stage[facing(int(at))].card == None:
			actions = append(actions, Action{Kind: Direct, Slot: at})
		default:
			actions = append(actions, Action{Kind: Frontal, Slot: at}, Action{Kind: Side, Slot: at})
		}
	}
	return actions
}

func (g *Game) canAttack(front int) bool {
	attacker := &g.sides[g.active].stage[front]
	return attacker.card != None && attacker.state == Standing && (g.turn > 1 || g.attacks == 0)
}
