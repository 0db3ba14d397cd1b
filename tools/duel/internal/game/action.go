package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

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
	Event
	Act
)

func (k Kind) String() string {
	return [...]string{"pass", "mulligan", "clock", "play", "swap", "climax", "frontal", "side", "direct", "backup", "encore", "event", "act"}[k]
}

// An Action answers a decision. Fields that its kind does not use are zero.
type Action struct {
	Kind Kind
	// Card comes from the hand.
	Card ID
	// Ability counts the character's activated abilities, or its Encores, from 1. An encore with 0 is paid with 3 stock.
	Ability uint8
	// Slot counts from 0. Other is a swap's second slot.
	Slot, Other uint8
	// Discards has a bit for each place in the hand that a mulligan discards.
	Discards uint8
}

// legal appends the distinct legal actions, Pass first.
func (g *Game) legal(actions []Action) []Action {
	actions = append(actions, Action{})
	if g.actions >= maxActions {
		return actions
	}
	s := &g.sides[g.Decider()]
	switch g.phase {
	case MulliganPhase:
		return g.appendMulligans(actions, s.hand.all())
	case AttackPhase:
		return g.appendAttacks(actions)
	case EncorePhase:
		return g.appendEncores(actions)
	case MainPhase:
		actions = g.appendActs(g.appendSwaps(actions, s))
	}
	means := g.means(s)
	for i, id := range s.hand.all() {
		if i == 0 || !g.table.areCopies(id, s.hand.cards[i-1]) {
			actions = g.appendUses(actions, s, means, id)
		}
	}
	return actions
}

func (g *Game) appendSwaps(actions []Action, s *side) []Action {
	for a := range Slots {
		for b := a + 1; b < Slots && g.swaps < MaxSwaps; b++ {
			if !g.alike(s, a, b) && g.canMove(a) && g.canMove(b) {
				actions = append(actions, Action{Kind: Swap, Slot: uint8(a), Other: uint8(b)})
			}
		}
	}
	return actions
}

func (g *Game) canMove(at int) bool { return !g.is(g.onStage(g.active, at), ability.NoMove) }

func (g *Game) appendActs(actions []Action) []Action {
	for at := range Slots {
		for i, use := range g.usable(g.onStage(g.active, at), ability.Activated) {
			if g.canPay(&use) {
				actions = append(actions, Action{Kind: Act, Slot: uint8(at), Ability: uint8(i + 1)})
			}
		}
	}
	return actions
}

func (g *Game) appendEncores(actions []Action) []Action {
	player := g.Decider()
	s := &g.sides[player]
	for at := range Slots {
		if s.stage[at].state != Reversed {
			continue
		}
		if s.stock.count() >= encoreCost {
			actions = append(actions, Action{Kind: Encore, Slot: uint8(at)})
		}
		for i, use := range g.usable(g.onStage(player, at), ability.Encore) {
			for _, id := range g.payments(&use) {
				actions = append(actions, Action{Kind: Encore, Card: id, Slot: uint8(at), Ability: uint8(i + 1)})
			}
		}
	}
	return actions
}

// payments lists the distinct hand cards that can start to pay a cost. It has only None if the cost takes none.
func (g *Game) payments(use *scope) []ID {
	if !g.canPay(use) {
		return nil
	}
	for i := range use.ability.Cost {
		if c := &use.ability.Cost[i].Cards; c.Zone == ability.Hand && c.Pick == ability.ByChoice {
			return slices.CompactFunc(idsOf(g.candidates(use, c)), g.table.areCopies)
		}
	}
	return []ID{None}
}

// used returns the ability that an Act or an Encore names, about to be used.
func (g *Game) used(action Action) scope {
	kind := ability.Activated
	if action.Kind == Encore {
		kind = ability.Encore
	}
	return g.usable(g.onStage(g.Decider(), int(action.Slot)), kind)[action.Ability-1]
}

// appendUses appends what this phase lets a hand card do.
func (g *Game) appendUses(actions []Action, s *side, means means, id ID) []Action {
	switch c := g.Card(id); {
	case g.phase == ClockPhase:
		return append(actions, Action{Kind: Clock, Card: id})
	case g.phase == CounterPhase && g.canBackUp(means, c):
		return append(actions, Action{Kind: Backup, Card: id, Slot: uint8(facing(g.attack.slot))})
	case (g.phase == MainPhase || g.phase == CounterPhase && c.Counter) && g.canPlay(means, id, card.Event):
		return append(actions, Action{Kind: Event, Card: id})
	case g.phase == MainPhase && g.canPlay(means, id, card.Character):
		for at := range uint8(Slots) {
			actions = append(actions, Action{Kind: Play, Card: id, Slot: at})
		}
	case g.phase == ClimaxPhase && g.canPlay(means, id, card.Climax):
		before := len(actions)
		for at := range uint8(Slots) {
			if g.aims(s, id, at) {
				actions = append(actions, Action{Kind: Climax, Card: id, Slot: at})
			}
		}
		if len(actions) == before {
			return append(actions, Action{Kind: Climax, Card: id})
		}
	}
	return actions
}

// aims reports whether a climax has its player choose any one character, and the slot holds one.
func (g *Game) aims(s *side, climax ID, at uint8) bool {
	return g.table.aimed[climax] && s.stage[at].card != None
}

func (g *Game) appendMulligans(actions []Action, hand []ID) []Action {
	// Of equal cards the earlier goes first, so each choice appears once.
	repeats := 0
	for i := 1; i < len(hand); i++ {
		if g.table.areCopies(hand[i], hand[i-1]) {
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
	for at := range FrontSlots {
		for _, kind := range [...]Kind{Frontal, Side, Direct} {
			if g.canAttack(at, kind) {
				actions = append(actions, Action{Kind: kind, Slot: uint8(at)})
			}
		}
	}
	return actions
}

// attackRules has, for each kind of attack, the stat that bars it and the event that it is.
var attackRules = [...]struct {
	bar   ability.Stat
	event ability.Event
}{
	Frontal: {ability.NoFrontalAttack, ability.AttacksFrontally},
	Side:    {ability.NoSideAttack, ability.AttacksFromTheSide},
	Direct:  {ability.NoDirectAttack, ability.AttacksDirectly},
}

func (g *Game) canAttack(front int, kind Kind) bool {
	attacker := &g.sides[g.active].stage[front]
	ready := attacker.card != None && attacker.state == Standing && (g.turn > 1 || g.attacks == 0)
	unopposed := g.sides[1-g.active].stage[facing(front)].card == None
	return ready && unopposed == (kind == Direct) && !g.is(g.onStage(g.active, front), attackRules[kind].bar)
}
