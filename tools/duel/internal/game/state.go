// Package game is the rules engine and its players.
//
// A [Game] is a value: copying it forks the game. It always rests at a decision, or is over.
package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

// The numbers in the rules.
const (
	DeckSize    = 50
	Slots       = 5
	FrontSlots  = 3
	OpeningHand = 5
	HandLimit   = 7
	FullClock   = 7
	LosingLevel = 4
	MaxSwaps    = 4
	MaxTurns    = 200
	encoreCost  = 3
	// maxActions in a turn, and maxResolved abilities after one action, cut short an endless loop.
	maxActions  = 100
	maxResolved = 100
)

// State is how a character lies.
type State = ability.State

// The states of a character.
const (
	Standing = ability.Standing
	Rested   = ability.Rested
	Reversed = ability.Reversed
)

// A Bonus is extra power and soul until the end of the turn.
type Bonus struct{ Power, Soul int }

type slot struct {
	card  ID
	state State
	// fresh is set on the turn that the card came from the hand.
	fresh bool
	bonus Bonus
	// effects is shared with forks of the game, so it is replaced and never changed.
	effects []effect
}

// An effect stays on a character until the end of a turn. It sets one of stat, granted and used.
type effect struct {
	stat          ability.Stat
	amount        int
	granted, used *ability.Ability
	lastTurn      int
}

func (s *slot) add(e effect) { s.effects = append(slices.Clip(s.effects), e) }

// timesUsed counts an ability's uses in this turn.
func (s *slot) timesUsed(a *ability.Ability) (times int) {
	for _, e := range s.effects {
		if e.used == a {
			times++
		}
	}
	return times
}

// alike reports whether swapping two slots would change nothing.
func (g *Game) alike(s *side, a, b int) bool {
	x, y := &s.stage[a], &s.stage[b]
	return g.table.areCopies(x.card, y.card) && x.state == y.state && x.fresh == y.fresh && x.bonus == y.bonus &&
		slices.Equal(x.effects, y.effects) && s.markers[a].count() == s.markers[b].count()
}

type side struct {
	// hand is sorted, so the order of the draws cannot sway a choice.
	hand                                           pile
	deck, stock, clock, level, waiting, resolution pile
	// markers has those under each slot. They are kept apart so that a slot is quick to copy.
	markers        [Slots]pile
	memory, climax pile
	stage          [Slots]slot
	lost           bool
	// careless makes the choices inside an action at random, and not as greedy does.
	careless bool
}

// Phase is the decision at which a game rests.
type Phase uint8

// The phases, in the order of a turn.
const (
	MulliganPhase Phase = iota
	ClockPhase
	MainPhase
	ClimaxPhase
	AttackPhase
	CounterPhase
	EncorePhase
	over
)

// A Game is a position with its hidden cards. Player 0 is A, and player 1 is B.
type Game struct {
	table *Table
	log   *Log
	usage *Usage
	sides [2]side
	// The players have their own dice, so that their thinking cannot change a shuffle.
	shuffles, choices       dice
	phase                   Phase
	turn, active, starter   int
	actions, swaps, attacks int
	attack                  attack
	// queue holds the abilities that have triggered. It is empty at a decision.
	queue []scope
	// ending is set once the turn's last abilities have triggered.
	ending bool
	// nested is set while a stat is read for the sake of another.
	nested bool
}

// An attack is the one under way.
type attack struct {
	slot, shots, checks int
	// battle is set while both characters of a frontal attack are in their slots.
	battle bool
	// withdrawn is set once the attacker has left its slot.
	withdrawn bool
}

// New deals game number index of a match. The log may be nil.
func New(table *Table, seed uint64, index int, log *Log) Game {
	g := Game{table: table, log: log, active: index % 2, starter: index % 2}
	g.seed(seed, index)
	g.logTurn()
	for player := range g.sides {
		g.sides[player].deck = table.decks[player]
		g.sides[player].deck.shuffle(&g.shuffles)
		g.draw(player, OpeningHand)
	}
	return g
}

func (g *Game) seed(seed uint64, index int) {
	var source dice
	source.Seed(seed, uint64(index))
	// The first output after a small seed is poorly mixed.
	source.Uint64()
	g.shuffles, g.choices = source.fork(), source.fork()
}

// Card returns the card with an ID.
func (g *Game) Card(id ID) *card.Card { return g.table.cards[id] }

// Turns returns the number of turns begun, counting both players'.
func (g *Game) Turns() int { return g.turn }

func (g *Game) isOver() bool { return g.phase == over || g.sides[0].lost || g.sides[1].lost }

// Won reports whether a player has won.
func (g *Game) Won(player int) bool { return g.sides[1-player].lost && !g.sides[player].lost }

// Decider returns the player who must act.
func (g *Game) Decider() int {
	if g.phase == CounterPhase || g.phase == EncorePhase && !g.sides[g.active].hasReversed() {
		return 1 - g.active
	}
	return g.active
}

func (s *side) hasReversed() bool {
	for i := range s.stage {
		if s.stage[i].state == Reversed {
			return true
		}
	}
	return false
}

func facing(front int) int { return FrontSlots - 1 - front }
