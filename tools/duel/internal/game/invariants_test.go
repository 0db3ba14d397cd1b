package game

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/card"
)

func (s *side) everyCard() []ID {
	cards := slices.Concat(s.deck.all(), s.hand.all(), s.stock.all(), s.clock.all(), s.level.all(), s.waiting.all(), s.resolution.all(), s.climax.all(), s.memory.all())
	for at, character := range s.stage {
		cards = append(append(cards, character.card), s.markers[at].all()...)
	}
	slices.Sort(cards)
	return slices.DeleteFunc(cards, func(id ID) bool { return id == None })
}

func (s *side) hasMisplacedCard(g *Game) bool {
	for at, character := range s.stage {
		if character.card == None && s.markers[at].count() > 0 || character.card != None && g.Card(character.card).Type != card.Character {
			return true
		}
	}
	return false
}

func brokenInvariant(before, after *Game) string {
	// The next decision comes after the new turn's first abilities, which can refill a hand.
	drawsEarly := after.table.anywhere&(eventTopic(ability.DrawPhase)|eventTopic(ability.LevelsUp)) != 0
	for player := range after.sides {
		switch s := &after.sides[player]; {
		case !slices.Equal(s.everyCard(), after.table.decks[player].all()):
			return "the cards are not conserved"
		case s.level.count() < before.sides[player].level.count():
			return "a level fell"
		case after.isOver():
		case s.clock.count() >= FullClock || s.level.count() >= LosingLevel || s.deck.count() == 0 || s.resolution.count() > 0:
			return "a rule action is overdue"
		case after.turn > before.turn && (s.climax.count() > 0 || s.hasReversed() && !after.table.reverses || s.hand.count() > HandLimit && player != after.active && !drawsEarly):
			return "the turn ended untidily"
		case len(after.queue) > 0:
			return "an ability is waiting"
		case s.hasMisplacedCard(after):
			return "a slot holds markers alone, or no character"
		}
	}
	return ""
}

// playChecked plays a game, and checks each choice and each position. It counts the kinds of action.
func playChecked(t *testing.T, table *Table, index int, players [2]Player, kinds map[Kind]int) {
	t.Helper()
	g := New(table, 1, index, new(Log))
	g.sides[0].careless, g.sides[1].careless = players[0].Strategy == Random, players[1].Strategy == Random
	for !g.isOver() {
		before, legal, permuted := g, g.legal(nil), g.redeal(dice{})
		player := &players[g.Decider()]
		decision, err := player.Decide(t.Context(), &g)
		if err != nil || !slices.Contains(legal, decision.Action) {
			t.Fatalf("game %d: %+v is not among %+v: %v", index, decision, legal, err)
		}
		if blind, _ := player.Decide(t.Context(), &permuted); blind != decision {
			t.Fatalf("game %d: other hidden cards change %+v to %+v", index, decision, blind)
		}
		kinds[decision.Kind]++
		g.logDecision(decision)
		g.apply(decision.Action)
		if broken := brokenInvariant(&before, &g); broken != "" {
			t.Fatalf("game %d: %s after\n%s", index, broken, strings.Join(g.log.Turns[len(g.log.Turns)-1].Events, "\n"))
		}
	}
}

func randomDeck(random *rand.Rand, pool []*card.Card) (deck []*card.Card) {
	for len(deck) < DeckSize {
		// The first 8 are climaxes.
		if c := pool[random.IntN(len(pool))]; (c.Type == card.Climax) == (len(deck) < 8) {
			deck = append(deck, c, c)
		}
	}
	return deck
}

// playRandomDecks plays each pairing of greedy and random in turn, and now and then a short search.
func playRandomDecks(t *testing.T, pools [][]*card.Card, games int) {
	t.Helper()
	random, kinds := rand.New(rand.NewPCG(1, 1)), map[Kind]int{}
	for index := range games {
		a, b := pools[index%len(pools)], pools[random.IntN(len(pools))]
		players := [2]Player{{Strategy: Strategy(index / 2 % 2)}, {Strategy: Strategy(index / 4 % 2)}}
		if index%250 == 0 {
			players[0] = Player{Strategy: MonteCarlo, Rollouts: 5}
		}
		playChecked(t, NewTable([2][]*card.Card{randomDeck(random, a), randomDeck(random, b)}), index, players, kinds)
	}
	if len(kinds) != int(Act)+1 {
		t.Errorf("the games tried only %v", kinds)
	}
}

func examplePool(t *testing.T) []*card.Card {
	t.Helper()
	pool := slices.Clone(testCards()[plain:])
	for _, example := range examples {
		pool = append(pool, heroWith(t, example.text))
	}
	return pool
}

func TestInvariants(t *testing.T) {
	playRandomDecks(t, [][]*card.Card{examplePool(t)}, 240)
}

// The table's indexes only spare work. With none of them, the same games are played.
func TestIndexesChangeNoGame(t *testing.T) {
	random, pool := rand.New(rand.NewPCG(2, 2)), examplePool(t)
	for index := range 60 {
		indexed := NewTable([2][]*card.Card{randomDeck(random, pool), randomDeck(random, pool)})
		simple := withoutIndexes(*indexed)
		var logs [2]Log
		for i, table := range []*Table{indexed, &simple} {
			g := New(table, 1, index, &logs[i])
			if err := g.Finish(t.Context(), &[2]Player{{Strategy: Greedy}, {Strategy: Strategy(index % 2)}}); err != nil {
				t.Fatal(err)
			}
		}
		if !reflect.DeepEqual(logs[0], logs[1]) {
			t.Fatal(cmp.Diff(logs[0].Turns, logs[1].Turns))
		}
	}
}

func withoutIndexes(table Table) Table {
	all := ^topics(0)
	table.has, table.gives = table.everyCard, table.everyCard
	table.anywhere, table.granted, table.given, table.givenAcross = all, all, all, all
	table.weakens, table.worksOffStage = true, true
	for id := range table.gifts {
		table.worksInHand[id] = true
		table.gifts[id] = slices.Clone(table.gifts[id])
		for i := range table.gifts[id] {
			table.gifts[id][i].fixed = nil
		}
	}
	return table
}

func TestInvariantsWithRealCards(t *testing.T) {
	pools := realPools(t)
	playRandomDecks(t, pools, 8*len(pools))
}

// FuzzPlay plays any text that the grammar accepts, on a third of both decks.
func FuzzPlay(f *testing.F) {
	for _, example := range examples {
		f.Add(example.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pool := slices.Concat(testCards()[plain:], slices.Repeat([]*card.Card{newHero(text)}, 8))
		deck := randomDeck(rand.New(rand.NewPCG(1, 1)), pool)
		playChecked(t, NewTable([2][]*card.Card{deck, deck}), 0, [2]Player{{Strategy: Greedy}, {Strategy: Random}}, map[Kind]int{})
	})
}

func TestHiddenCardsChangeNoChoice(t *testing.T) {
	table, departures := testTable(), 0
	for index, strategy := range []Strategy{Greedy, Greedy, Random, Random, MonteCarlo} {
		g, player := New(table, 2, index, nil), Player{Strategy: strategy, Rollouts: 24}
		for !g.isOver() {
			permuted := g.redeal(g.shuffles.fork())
			got, _ := player.Decide(t.Context(), &permuted)
			want, err := player.Decide(t.Context(), &g)
			if err != nil || got != want || !slices.Contains(g.legal(nil), want.Action) {
				t.Fatalf("strategy %d chose %+v, and then %+v: %v", strategy, want, got, err)
			}
			if want.Better > 0 {
				departures++
			}
			g.apply(want.Action)
		}
	}
	if departures == 0 {
		t.Error("the search never left greedy's action")
	}
}

// The search skips rollouts. Here each action gets them all.
func TestSearchAgreesWithTheFullCount(t *testing.T) {
	g, player := New(testTable(), 3, 0, nil), Player{Strategy: MonteCarlo, Rollouts: 32}
	for !g.isOver() {
		got, err := player.Decide(t.Context(), &g)
		want, _ := g.greedy()
		bestGain, actions := 0, g.legal(nil)
		for _, action := range actions {
			gain, differences := 0, 0
			for i := 0; i < len(player.deals) && len(actions) > 1; i++ {
				if result, baseline := player.deals[i].game.rollOut(action), player.deals[i].baseline; result > baseline {
					gain, differences = gain+1, differences+1
				} else if result < baseline {
					gain, differences = gain-1, differences+1
				}
			}
			if gain > bestGain && gain*gain > 4*differences {
				want, bestGain = action, gain
			}
		}
		if err != nil || got.Action != want {
			t.Fatalf("the search chose %+v, not %+v: %v", got, want, err)
		}
		g.apply(want)
	}
}

func TestMulligansAreDistinct(t *testing.T) {
	g := Game{table: testTable()}
	// There are 4 ways to discard of three equal cards, and 3 of two. One of the 12 is to pass.
	if got := g.appendMulligans(nil, []ID{plain, plain, plain, strong, strong}); len(got) != 11 {
		t.Errorf("the mulligans are %v", got)
	}
}
