// Package game is the rules engine and its players.
//
// A [Game] is a flat value: copying it forks the game, and play allocates nothing
// unless it is logged. It always rests at a decision, or is over.
package game

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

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
)

// An ID names a card of a [Table]. IDs are in the order of the codes.
type ID uint8

// None is no card.
const None ID = 0

// A Table holds the two decks, and is shared by all their games.
type Table struct {
	// cards has room for every ID, which spares a bounds check.
	cards [256]card.Card
	decks [2]pile
}

// NewTable takes two lists of [DeckSize] cards.
func NewTable(decks [2][]*card.Card) *Table {
	byCode := func(a, b *card.Card) int { return strings.Compare(a.Code, b.Code) }
	distinct := slices.Concat(decks[0], decks[1])
	slices.SortStableFunc(distinct, byCode)
	distinct = slices.Compact(distinct)
	table := new(Table)
	for i, c := range distinct {
		table.cards[i+1] = *c
	}
	for player, deck := range decks {
		for _, c := range deck {
			table.decks[player].insert(ID(slices.Index(distinct, c) + 1))
		}
	}
	return table
}

// A pile is a zone's cards, with the top or newest last.
type pile struct {
	size  uint8
	cards [DeckSize]ID
}

func (p *pile) all() []ID  { return p.cards[:p.size] }
func (p *pile) count() int { return int(p.size) }

func (p *pile) push(id ID) {
	p.cards[p.size] = id
	p.size++
}

func (p *pile) pop() ID {
	p.size--
	return p.cards[p.size]
}

// insert keeps a sorted pile sorted.
func (p *pile) insert(id ID) {
	at := p.size
	for ; at > 0 && p.cards[at-1] > id; at-- {
		p.cards[at] = p.cards[at-1]
	}
	p.cards[at] = id
	p.size++
}

// remove takes out the oldest copy, and reports whether there was one.
func (p *pile) remove(id ID) bool {
	at := slices.Index(p.all(), id)
	if at < 0 {
		return false
	}
	copy(p.cards[at:], p.cards[at+1:p.size])
	p.size--
	return true
}

func (p *pile) moveAll(to *pile) {
	to.size += uint8(copy(to.cards[to.size:], p.all()))
	p.size = 0
}

func (p *pile) shuffle(random *dice) {
	for i := p.count() - 1; i > 0; i-- {
		j := random.below(i + 1)
		p.cards[i], p.cards[j] = p.cards[j], p.cards[i]
	}
}

// dice is a generator that is copied with the game, and the same on every platform.
type dice struct{ rand.PCG }

func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.Uint64(), uint64(n))
	return int(high)
}

func (d *dice) fork() (forked dice) {
	forked.Seed(d.Uint64(), d.Uint64())
	return forked
}

// State is how a character lies.
type State uint8

// The states of a character.
const (
	Standing State = iota
	Rested
	Reversed
)

type slot struct {
	card  ID
	state State
	bonus card.Boost
}

type side struct {
	// hand is sorted, so the order of the draws cannot sway a choice.
	hand                                           pile
	deck, stock, clock, level, waiting, resolution pile
	climax                                         ID
	stage                                          [Slots]slot
	lost                                           bool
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
	sides [2]side
	// The players have their own dice, so that their thinking cannot change a shuffle.
	shuffles, choices     dice
	phase                 Phase
	turn, active, starter int
	swaps, attacks        int
	attack                attack
}

// An attack is the one under way.
type attack struct {
	slot, shots int
	frontal     bool
	// withdrawn is set when a trigger has put another character in the attacker's slot.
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
func (g *Game) Card(id ID) *card.Card { return &g.table.cards[id] }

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

// power is what a character has, or would have, in a front slot.
func (g *Game) power(s *side, character *slot, front int) int {
	c := g.Card(character.card)
	power := c.Power + character.bonus.Power + g.Card(s.climax).Continuous.Power
	for back := FrontSlots + max(front-1, 0); back <= FrontSlots+min(front, 1); back++ {
		assist := g.Card(s.stage[back].card).Assist
		power += assist.Flat + assist.PerLevel*c.Level
	}
	return power
}

func (g *Game) powerAt(player, front int) int {
	s := &g.sides[player]
	return g.power(s, &s.stage[front], front)
}

func (g *Game) soul(s *side, character *slot) int {
	return g.Card(character.card).Soul + character.bonus.Soul + g.Card(s.climax).Continuous.Soul
}

func (g *Game) coloursIn(zone *pile) (colours card.Colours) {
	for _, id := range zone.all() {
		colours |= g.Card(id).Colour
	}
	return colours
}

// means is what a player has to play cards with.
type means struct {
	level, stock int
	colours      card.Colours
}

func (g *Game) means(s *side) means {
	return means{s.level.count(), s.stock.count(), g.coloursIn(&s.clock) | g.coloursIn(&s.level)}
}

func (m means) meetsLevelAndColour(c *card.Card) bool {
	return c.Level <= m.level && (c.Colour&m.colours != 0 || c.Type == card.Character && c.Level == 0)
}

func (m means) canPlay(c *card.Card, kind card.Type) bool {
	return c.Type == kind && c.Cost <= m.stock && m.meetsLevelAndColour(c)
}

func (s *side) canBackUp(c *card.Card) bool {
	return c.Backup.Power > 0 && c.Backup.Level <= s.level.count() && c.Backup.Cost <= s.stock.count()
}
