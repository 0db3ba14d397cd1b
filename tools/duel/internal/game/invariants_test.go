package game

import (
	"slices"
	"testing"
)

func (s *side) everyCard() []ID {
	cards := slices.Concat(s.deck.all(), s.hand.all(), s.stock.all(), s.clock.all(), s.level.all(), s.waiting.all(), s.resolution.all(), []ID{s.climax})
	for _, character := range s.stage {
		cards = append(cards, character.card)
	}
	slices.Sort(cards)
	return slices.DeleteFunc(cards, func(id ID) bool { return id == None })
}

func brokenInvariant(before, after *Game) string {
	for player := range after.sides {
		switch s := &after.sides[player]; {
		case !slices.Equal(s.everyCard(), after.table.decks[player].all()):
			return "the cards are not conserved"
		case s.level.count() < before.sides[player].level.count():
			return "a level fell"
		case after.isOver():
		case s.clock.count() >= FullClock || s.level.count() >= LosingLevel || s.deck.count() == 0 || s.resolution.count() > 0:
			return "a rule action is overdue"
		case after.turn > before.turn && (s.climax != None || s.hasReversed() || player != after.active && s.hand.count() > HandLimit):
			return "the turn ended untidily"
		}
	}
	return ""
}

func TestInvariants(t *testing.T) {
	table, seen := testTable(), map[Kind]bool{}
	for index := range 400 {
		g := New(table, 1, index, nil)
		players := [2]Player{{Strategy: Strategy(index / 2 % 2)}, {Strategy: Strategy(index / 4 % 2)}}
		g.sides[0].careless, g.sides[1].careless = players[0].Strategy == Random, players[1].Strategy == Random
		for !g.isOver() {
			before, legal := g, g.legal(nil)
			decision, err := players[g.Decider()].Decide(t.Context(), &g)
			if err != nil || !slices.Contains(legal, decision.Action) {
				t.Fatalf("game %d: %+v is not among %+v: %v", index, decision, legal, err)
			}
			seen[decision.Kind] = true
			g.apply(decision.Action)
			if broken := brokenInvariant(&before, &g); broken != "" {
				t.Fatalf("game %d, after %+v: %s", index, decision, broken)
			}
		}
	}
	if len(seen) != int(Encore)+1 {
		t.Errorf("the games tried only %v", seen)
	}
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
	// There are 4 ways to discard of three equal cards, and 3 of two. One of the 12 is to pass.
	if got := appendMulligans(nil, []ID{plain, plain, plain, strong, strong}); len(got) != 11 {
		t.Errorf("the mulligans are %v", got)
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	table, players, ctx, index := testTable(), [2]Player{}, t.Context(), 0
	allocations := testing.AllocsPerRun(100, func() {
		g := New(table, 1, index, nil)
		index++
		if g.Finish(ctx, &players) != nil {
			t.Error("the game was interrupted")
		}
	})
	if allocations > 0 {
		t.Errorf("a game allocates %v times", allocations)
	}
}
