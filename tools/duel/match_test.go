package duel

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func play(t testing.TB, a, b *Deck, match Match) Result {
	t.Helper()
	result, err := Play(t.Context(), a, b, match)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestWilson(t *testing.T) {
	for counts, want := range map[[2]int][2]float64{{80, 100}: {0.7112, 0.8666}, {0, 10}: {0, 0.2775}, {10, 10}: {0.7225, 1}} {
		if got := wilson95(counts[0], counts[1]); math.Abs(got[0]-want[0]) > 5e-5 || math.Abs(got[1]-want[1]) > 5e-5 {
			t.Errorf("%v gives %v, not %v", counts, got, want)
		}
	}
}

func TestAGameDependsOnlyOnTheSeedAndItsNumber(t *testing.T) {
	a, b := sampleDecks(t)
	for _, players := range [][2]Player{{Greedy, Greedy}, {Random, Greedy}, {Greedy, MonteCarlo}} {
		match := Match{Players: players, Games: 8, Seed: 7, Rollouts: 8, Log: new(3), Threads: 1}
		want := play(t, a, b, match)
		match.Threads = 5
		if diff := cmp.Diff(want, play(t, a, b, match)); diff != "" {
			t.Errorf("%v on more threads:\n%s", players, diff)
		}
		match.Games = 4
		if diff := cmp.Diff(want.Log, play(t, a, b, match).Log); diff != "" || want.Log[0].Active != "b" {
			t.Errorf("%v in a shorter match, which %s starts:\n%s", players, want.Log[0].Active, diff)
		}
		match.Seed++
		if cmp.Equal(want.Log, play(t, a, b, match).Log) {
			t.Errorf("%v play the same game from another seed", players)
		}
	}
}

func TestCancelStopsAMatch(t *testing.T) {
	a, b := sampleDecks(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	_, err := Play(ctx, a, b, Match{Games: MaxGames, Threads: 1, Progress: func(played int) {
		last = played
		if played == 5 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || last != 5 {
		t.Errorf("%v after %d games", err, last)
	}
}

func TestBadMatches(t *testing.T) {
	a, b := sampleDecks(t)
	for want, match := range map[string]Match{
		"number of games":               {Games: MaxGames + 1},
		"game to log":                   {Games: 1, Log: new(1)},
		"rollouts":                      {Games: 1, Rollouts: -1},
		`not "clever"`:                  {Games: 1, Players: [2]Player{Greedy, "clever"}},
		"INV/H1-12 has unmodelled text": {Games: 1, Strict: true},
	} {
		_, err := Play(t.Context(), a, b, match)
		wantError(t, err, want)
	}
}

func TestAdvice(t *testing.T) {
	a, b := sampleDecks(t)
	advise := func(edits ...string) (Advice, error) {
		return Advise(t.Context(), a, b, File{"position", strings.NewReplacer(edits...).Replace(samplePosition)}, Adviser{})
	}
	for want, edits := range map[string][]string{
		"{side [INV/H1-05] [1]} 8":    nil,
		"{frontal [INV/H1-05] [1]} 9": {`["INV/O1-02"]`, `["INV/O1-02", "INV/O1-02", "inv/o1-02"]`},
		"{backup [INV/H1-06] [1]} 10": {`"a", "phase": "attack"`, `"b", "phase": "counter", "attacker": 3`},
		"{pass [] []} 10":             {`"a", "phase": "attack"`, `"b", "phase": "counter", "attacker": 3`, `"INV/H1-06", `, ""},
	} {
		if got, err := advise(edits...); err != nil || fmt.Sprint(got.Action, got.Rule) != want {
			t.Errorf("the advice is %+v, not %s: %v", got, want, err)
		}
	}
	for want, edits := range map[string][]string{
		`position: side a: its deck has no card "INV/O1-01"`: {"INV/H1-04", "INV/O1-01"},
		"more copies of INV/H1-07":                           {"INV/H1-04", "INV/H1-07", "INV/H1-03", "INV/H1-07"},
		"side b: the zones leave none":                       {`"hand": 5`, `"hand": 45`},
		"side b decides here":                                {`"active": "a"`, `"active": "b"`},
		"is not a character":                                 {"INV/H1-05", "INV/H1-13"},
		"a counter needs an attacker":                        {"attack", "counter"},
		"an encore needs":                                    {"attack", "encore"},
		"a mulligan comes before":                            {"attack", "mulligan"},
		`"phase" must be one of`:                             {"attack", "lunch"},
		`unknown field "stok"`:                               {"stock", "stok"},
		`line 4: "a.stock" cannot be`:                        {`"stock": 2`, `"stock": "two"`},
		"the markers in slot 1":                              {`"INV/H1-05"`, `"INV/H1-05", "markers": -1`},
		"side a: the zones leave none":                       {`"INV/H1-05"`, `"INV/H1-05", "markers": 42`},
		"more copies of INV/H1-09":                           {`"stock": 2`, `"stock": 2, "memory": ["INV/H1-09", "INV/H1-09", "INV/H1-09"]`},
		"must have 5 entries":                                {"null, null]", "null]"},
	} {
		_, err := advise(edits...)
		wantError(t, err, want)
	}
}

func TestAdviceToUseAnAbility(t *testing.T) {
	const power = `"power": "5500", "soul": 1, "trigger": [], "ability": [`
	cards := File{Text: strings.Replace(sampleCards, power, power+`"【ACT】 [Put 1 card from your memory into your waiting room] Draw a card."`, 1)}
	decks := readDecks(t, []File{cards}, File{Text: sampleDeckA}, File{Text: sampleDeckB})
	position := strings.NewReplacer("attack", "main", `"hand": ["INV/H1-06", "INV/H1-07"]`, `"hand": [], "memory": ["INV/H1-06"]`).Replace(samplePosition)
	got, err := Advise(t.Context(), decks[0], decks[1], File{Text: position}, Adviser{})
	if err != nil || fmt.Sprint(got.Action, got.Rule) != "{act [INV/H1-05] [1]} 13" || !strings.Contains(got.Reason, "Draw a card. Rule 13") {
		t.Errorf("the advice is %+v: %v", got, err)
	}
}

func BenchmarkGreedyGames(b *testing.B) {
	first, second := sampleDecks(b)
	benchmarkGames(b, first, second)
}

func benchmarkGames(b *testing.B, first, second *Deck) {
	const games = 20_000
	for b.Loop() {
		play(b, first, second, Match{Games: games})
	}
	b.ReportMetric(float64(b.N*games)/b.Elapsed().Seconds(), "games/s")
}

// namingCards has a line that names a card, one with a misspelt name, and one that no deck of these can pay for.
const namingCards = `[
{"code": "X/1-1", "name": "Net Mender", "type": "Character", "color": "Red", "level": 0, "cost": 0, "power": 3000, "soul": 1, "ability": [
	"【CONT】 You can put any number of cards with the same card name as this card in your deck.",
	"【CONT】 If you have another \"Net Mender\", this card gets +500 power.",
	"【CONT】 All of your other characters get the following ability. \"【CONT】 If you have a character with \"Mendr\" in its card name, this card gets +500 power.\"",
	"【AUTO】 When this card attacks, if you have another \"Net Mendre\", draw a card.",
	"【AUTO】 When this card attacks, look at the top card of your deck.",
	"【ACT】 [Put 1 climax from your hand into your waiting room] Draw a card."]}]`

func TestAMatchListsTheLinesThatNoGameUsed(t *testing.T) {
	deck := readDecks(t, []File{{Text: namingCards}}, File{Text: "X/1-1,50"})[0]
	var want []DeckLine
	for _, side := range sideNames {
		for _, line := range []int{1, 2, 4} {
			want = append(want, DeckLine{side, "X/1-1", deck.cards[0].Lines[line]})
		}
	}
	for _, threads := range []int{1, 3} {
		if got := play(t, deck, deck, Match{Games: 6, Threads: threads}).Unused; !slices.Equal(got, want) {
			t.Errorf("%d threads give %q", threads, got)
		}
	}
}

func TestCoverageListsTheLinesWithAnUnknownName(t *testing.T) {
	pool, err := ReadCards(File{Text: namingCards})
	if err != nil {
		t.Fatal(err)
	}
	got, err := pool.Coverage(t.Context())
	if lines := got.UnknownNames; err != nil || len(lines) != 2 || !strings.Contains(lines[0].Text, `"Mendr"`) || !strings.Contains(lines[1].Text, `"Net Mendre"`) {
		t.Errorf("%+v: %v", got, err)
	}
}

func TestAPositionMayHaveAFoilsCode(t *testing.T) {
	deck := readDecks(t, []File{{Text: namingCards}}, File{Text: "X/1-1SP,50"})[0]
	position := File{Text: `{"turn": 3, "active": "a", "phase": "main", "a": {"hand": ["X/1-1SP"]}, "b": {"hand": 3}}`}
	if advice, err := Advise(t.Context(), deck, deck, position, Adviser{}); err != nil || advice.Action.Type != "play" {
		t.Errorf("%+v: %v", advice, err)
	}
}
