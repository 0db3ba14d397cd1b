package duel

import (
	"errors"
	"io/fs"
	"os"
	"testing"

	"supportdeck/tools/duel/internal/card"
)

func realFile(t testing.TB, name string) File {
	t.Helper()
	text, err := os.ReadFile("../../../shared/duel/data/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("real data not found: this test needs ../shared/duel beside the repository")
	} else if err != nil {
		t.Fatal(err)
	}
	return File{name, string(text)}
}

func realDecks(t testing.TB) (sao, loveLive *Deck) {
	t.Helper()
	decks := readDecks(t, []File{realFile(t, "SAO1_S20.json"), realFile(t, "LL_W24.json")}, realFile(t, "deck-sao.txt"), realFile(t, "deck-lovelive.txt"))
	return decks[0], decks[1]
}

func TestRealCardsAreModelledAsFarAsThePatternsReach(t *testing.T) {
	type census struct{ cards, modelled, unmodelledLines int }
	for name, want := range map[string]census{"SAO1_S20.json": {129, 41, 117}, "FZ_S17.json": {130, 38, 123}, "LL_W24.json": {157, 58, 127}} {
		pool, err := ReadCards(realFile(t, name))
		if err != nil {
			t.Fatal(err)
		}
		got := census{cards: len(pool.cards)}
		for _, c := range pool.cards {
			got.unmodelledLines += len(c.Unmodelled)
			if c.Unmodelled == nil {
				got.modelled++
			} else if c.Type == card.Climax {
				t.Errorf("the climax %s has unmodelled text: %q", c.Code, c.Unmodelled)
			}
		}
		if got != want {
			t.Errorf("%s has %+v, not %+v", name, got, want)
		}
	}
}

func TestRealDecksPlay(t *testing.T) {
	sao, loveLive := realDecks(t)
	if got := play(t, sao, loveLive, Match{Players: [2]Player{Greedy, Random}, Games: 500}); got.Wilson95[0] < 0.9 || len(got.Unmodelled) != 6 {
		t.Errorf("against random: %+v", got)
	}
	if got := play(t, sao, sao, Match{Games: 2000}); got.Wilson95[0] > 0.5 || got.Wilson95[1] < 0.5 {
		t.Errorf("a mirror match is uneven: %+v", got)
	}
}

func BenchmarkRealGreedyGames(b *testing.B) {
	sao, loveLive := realDecks(b)
	benchmarkGames(b, sao, loveLive)
}

// BenchmarkRealSearch takes minutes. It fails unless the search beats greedy.
func BenchmarkRealSearch(b *testing.B) {
	deck, _ := realDecks(b)
	for b.Loop() {
		result := play(b, deck, deck, Match{Players: [2]Player{MonteCarlo, Greedy}, Games: 400, Seed: 1})
		b.ReportMetric(result.WinRateA, "wins/game")
		if result.Wilson95[0] <= 0.5 {
			b.Errorf("the interval is %v", result.Wilson95)
		}
	}
}
