package game

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"
	"testing"

	"supportdeck/tools/duel/internal/card"
)

// The cards of the tests, by their IDs.
const (
	plain ID = iota + 1
	climax
	middling
	strong
	smallBackup
	backup
	dearBackup
	assist
	levelAssist
	survivor
	giant
	event
	singleClimax
	stockClimax
	firstIconClimax
)

var testIcons = []card.Icon{card.Draw, card.Pool, card.Comeback, card.Gate, card.Return, card.Treasure, card.Shot, card.Choice, card.Standby}

func triggering(icon card.Icon) ID { return firstIconClimax + ID(slices.Index(testIcons, icon)) }

// printed makes a red card. A character has 1 soul.
func printed(name string, c card.Card, text card.Text) *card.Card {
	c.Code, c.Name, c.Colour = name, name, card.Red
	if c.Type == 0 {
		c.Type, c.Soul = card.Character, 1
	}
	c.Read(text)
	return &c
}

func lines(text ...string) card.Text { return card.Text{Lines: text} }

func backupText(power int, stock string) card.Text {
	return lines(fmt.Sprintf("【ACT】【COUNTER】 Backup %d, Level 1 [%s Put this card from your hand into your waiting room]", power, stock))
}

var testCards = sync.OnceValue(func() []*card.Card {
	const (
		inFront = "【CONT】 Assist All of your characters in front of this card get "
		placed  = "【AUTO】 When this card is placed on your climax area from your hand, "
	)
	aClimax := card.Card{Type: card.Climax}
	cards := []*card.Card{
		plain:        printed("plain", card.Card{Power: 3000}, lines()),
		climax:       printed("climax", aClimax, lines("【CONT】 All of your characters get +1000 power and +1 soul.")),
		middling:     printed("middling", card.Card{Level: 1, Power: 5500}, card.Text{Traits: []string{"Sea"}}),
		strong:       printed("strong", card.Card{Level: 1, Cost: 1, Power: 7000}, card.Text{Traits: []string{"Sky"}, Icons: []string{"SOUL"}}),
		smallBackup:  printed("smallBackup", card.Card{Level: 1, Power: 1000}, backupText(1500, "")),
		backup:       printed("backup", card.Card{Level: 1, Power: 1000}, backupText(2000, "")),
		dearBackup:   printed("dearBackup", card.Card{Level: 1, Power: 1000}, backupText(3000, "(1)")),
		assist:       printed("assist", card.Card{Power: 500}, lines(inFront+"+500 power.")),
		levelAssist:  printed("levelAssist", card.Card{Level: 2, Power: 4000}, lines(inFront+"+X power. X is equal to that character's level ×1000.")),
		survivor:     printed("survivor", card.Card{Power: 3500}, lines("【AUTO】 Encore [Put 1 character from your hand into your waiting room]")),
		giant:        printed("giant", card.Card{Level: 3, Cost: 2, Power: 10000}, lines()),
		event:        printed("event", card.Card{Type: card.Event}, lines("Draw a card.")),
		singleClimax: printed("singleClimax", aClimax, lines(placed+"draw a card, choose 1 of your characters, and it gets +2000 power until end of turn.")),
		stockClimax:  printed("stockClimax", aClimax, lines(placed+"put the top card of your deck into your stock.")),
	}
	for _, icon := range testIcons {
		cards = append(cards, printed(string(icon), aClimax, card.Text{Icons: []string{string(icon)}}))
	}
	blue := printed("blue", card.Card{Power: 3000}, lines())
	blue.Colour = card.Blue
	return append(cards, blue)
})

// testTable has two decks that hold each test card.
func testTable() *Table {
	table := NewTable([2][]*card.Card{})
	for id := plain; int(id) < len(testCards()); id++ {
		table.add(id, testCards()[id])
		table.decks[0].insert(id)
	}
	for id := middling; table.decks[0].count() < DeckSize; id = middling + (id+1-middling)%(event-middling) {
		table.decks[0].insert(id)
	}
	table.decks[1] = table.decks[0]
	return table
}

func pileOf(ids ...ID) (p pile) {
	p.size = uint8(copy(p.cards[:], ids))
	return p
}

func copies(id ID, count int) []ID { return slices.Repeat([]ID{id}, count) }

// scene returns turn 3 of A, with both players at level 1 and plain decks.
func scene(phase Phase) (g *Game, a, b *side) {
	g = &Game{table: testTable(), phase: phase, turn: 3}
	for player := range g.sides {
		g.sides[player] = side{deck: pileOf(copies(plain, 20)...), level: pileOf(plain)}
	}
	return g, &g.sides[0], &g.sides[1]
}

// clockOdds deals the damages to every arrangement of the top cards, and returns the odds of each total.
func clockOdds(size, climaxes int, damages ...int) map[int]*big.Rat {
	odds, depth := map[int]*big.Rat{}, 0
	for _, damage := range damages {
		depth += damage
	}
	for pattern := range 1 << depth {
		g, a, _ := scene(AttackPhase)
		chance, left := big.NewRat(1, 1), climaxes
		for i := range depth {
			ways := size - i - left
			if pattern>>i&1 != 0 {
				a.deck.cards[a.deck.count()-1-i], ways = climax, left
				left--
			}
			chance.Mul(chance, big.NewRat(int64(ways), int64(size-i)))
		}
		for _, damage := range damages {
			g.damage(0, damage)
		}
		if sum := odds[a.clock.count()]; sum != nil {
			chance.Add(chance, sum)
		}
		odds[a.clock.count()] = chance
	}
	return odds
}

func TestOddsOfACancel(t *testing.T) {
	for damage, want := range map[int]string{1: "4/25", 2: "52/175", 3: "29/70"} {
		// Damage is all or nothing, so there are two totals.
		if odds := clockOdds(50, 8, damage); odds[0].String() != want || len(odds) != 2 || odds[damage] == nil {
			t.Errorf("damage %d has the odds %v, not %s of a cancel", damage, odds, want)
		}
	}
	odds := clockOdds(20, 4, 2, 3)
	for total, want := range map[int]string{0: "154/969", 2: "113/323", 3: "203/969", 5: "91/323"} {
		if odds[total].String() != want {
			t.Errorf("a total of %d has the odds %v, not %s", total, odds[total], want)
		}
	}
}

func TestRefreshInTheMiddleOfDamage(t *testing.T) {
	const trials = 20_000
	start, a, _ := scene(AttackPhase)
	a.deck, a.waiting = pileOf(plain, plain), pileOf(append(copies(plain, 7), copies(climax, 3)...)...)
	clocks := map[int]int{}
	for i := range trials {
		g := *start
		g.seed(1, i)
		g.damage(0, 3)
		clocks[g.sides[0].clock.count()]++
	}
	if clocks[1]+clocks[4] != trials || math.Abs(float64(clocks[1])/trials-0.3) > 0.01 {
		t.Errorf("the clocks are %v, not 1 in 30%% of the trials and else 4", clocks)
	}
}

func TestRunningOutLosesUnlessACancelIsPending(t *testing.T) {
	for last, lost := range map[ID]bool{plain: true, climax: false} {
		g, a, _ := scene(AttackPhase)
		a.deck = pileOf(last, plain)
		g.damage(0, 3)
		if a.lost != lost {
			t.Errorf("with card %d last, lost is %v", last, a.lost)
		}
	}
}

func TestLevelUpTakesOnlyTheOldestSeven(t *testing.T) {
	g, a, _ := scene(AttackPhase)
	a.clock = pileOf(climax, strong, plain, plain, plain, plain)
	a.deck.push(giant)
	a.deck.push(plain)
	g.damage(0, 2)
	if !slices.Equal(a.level.all(), []ID{plain, strong}) || !slices.Equal(a.clock.all(), []ID{giant}) || a.waiting.count() != 6 {
		t.Errorf("level %v, clock %v, waiting room %v", a.level.all(), a.clock.all(), a.waiting.all())
	}
}

func TestAssistReachesTheTwoSlotsInFront(t *testing.T) {
	g, a, _ := scene(AttackPhase)
	a.stage = [Slots]slot{{card: middling}, {card: middling}, {card: giant}, {card: assist}, {card: levelAssist}}
	for at, want := range []int{6000, 7000, 13000} {
		if got := g.power(g.onStage(0, at)); got != want {
			t.Errorf("slot %d has %d power, not %d", at+1, got, want)
		}
	}
}

func TestAttacks(t *testing.T) {
	for _, test := range []struct {
		kind               Kind
		facing             ID
		damage             int
		attacker, defender State
	}{
		{Direct, None, 2, Rested, Standing},
		{Side, strong, 0, Rested, Standing},
		{Frontal, strong, 1, Reversed, Standing},
		{Frontal, middling, 1, Reversed, Reversed},
		{Frontal, plain, 1, Rested, Reversed},
	} {
		g, a, b := scene(AttackPhase)
		a.stage[0].card, b.stage[2].card = middling, test.facing
		g.apply(Action{Kind: test.kind})
		if g.phase == CounterPhase {
			g.apply(Action{})
		}
		if b.clock.count() != test.damage || a.stage[0].state != test.attacker || b.stage[2].state != test.defender || a.stock.count() != 1 {
			t.Errorf("%+v leaves clock %d, %+v and %+v", test, b.clock.count(), a.stage[0], b.stage[2])
		}
	}
}

func TestTriggerIcons(t *testing.T) {
	holds := func(s *side, id ID) bool { return slices.Equal(s.hand.all(), []ID{id}) }
	for icon, worked := range map[card.Icon]func(a, b *side) bool{
		card.Draw:     func(a, _ *side) bool { return holds(a, plain) },
		card.Pool:     func(a, _ *side) bool { return a.stock.count() == 2 },
		card.Comeback: func(a, _ *side) bool { return holds(a, giant) },
		card.Gate:     func(a, _ *side) bool { return holds(a, climax) },
		card.Choice:   func(a, _ *side) bool { return holds(a, strong) },
		card.Standby:  func(a, _ *side) bool { return a.stage[1].card == strong && a.stage[1].state == Rested },
		card.Return:   func(_, b *side) bool { return holds(b, middling) && b.stage[3].card == None },
		card.Shot:     func(_, b *side) bool { return b.clock.count() == 1 },
		card.Treasure: func(a, _ *side) bool {
			return holds(a, triggering(card.Treasure)) && slices.Equal(a.stock.all(), []ID{plain})
		},
	} {
		g, a, b := scene(AttackPhase)
		a.stage[0].card, b.stage[0].card, b.stage[3].card = plain, plain, middling
		a.waiting = pileOf(plain, strong, giant, climax)
		a.deck.push(triggering(icon))
		b.deck.push(climax)
		g.apply(Action{Kind: Direct})
		if !worked(a, b) {
			t.Errorf("%s leaves %+v and %+v", icon, a, b)
		}
	}
}

func TestTurnOneAllowsOneAttack(t *testing.T) {
	g, a, _ := scene(AttackPhase)
	g.turn, a.stage[0].card, a.stage[1].card = 1, plain, plain
	g.apply(Action{Kind: Direct})
	if len(g.legal(nil)) != 1 {
		t.Errorf("the actions are %v", g.legal(nil))
	}
}

func TestPassingTheLastTurnIsADraw(t *testing.T) {
	g, _, _ := scene(AttackPhase)
	g.turn = MaxTurns
	g.apply(Action{})
	if !g.isOver() || g.Won(0) || g.Won(1) {
		t.Errorf("the game is %+v", g)
	}
}
