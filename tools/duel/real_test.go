package duel

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

const (
	realData   = "../../../shared/duel/data/"
	noRealData = "real data not found: this test needs ../shared/duel beside the repository"
)

func realFile(t testing.TB, name string) File {
	t.Helper()
	content, err := os.ReadFile(realData + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip(noRealData)
	} else if err != nil {
		t.Fatal(err)
	}
	file, err := ReadFile(name, bytes.NewReader(content), plainText)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func realDecks(t testing.TB) (sao, loveLive *Deck) {
	t.Helper()
	decks := readDecks(t, []File{realFile(t, "SAO1_S20.json"), realFile(t, "LL_W24.json")}, realFile(t, "deck-sao.txt"), realFile(t, "deck-lovelive.txt"))
	return decks[0], decks[1]
}

// realPools reads every pool, or under -short every tenth.
func realPools(t *testing.T) (pools []*Pool) {
	t.Helper()
	paths, err := filepath.Glob(realData + "pools/*.json.gz")
	if err != nil || len(paths) == 0 {
		t.Skip(noRealData)
	}
	for i, path := range paths {
		if testing.Short() && i%10 > 0 {
			continue
		}
		pool, err := ReadCards(realFile(t, "pools/"+filepath.Base(path)))
		if err != nil {
			t.Fatal(err)
		}
		pools = append(pools, pool)
	}
	return pools
}

func TestRealPoolsAreMostlyModelled(t *testing.T) {
	lines, unmodelled := 0, 0
	for _, pool := range realPools(t) {
		coverage, err := pool.Coverage(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		lines += coverage.Lines
		unmodelled += len(coverage.Unmodelled)
	}
	if 4*unmodelled > lines {
		t.Errorf("%d of %d lines are unmodelled, which is over a quarter", unmodelled, lines)
	}
}

func TestRealDecksPlay(t *testing.T) {
	sao, loveLive := realDecks(t)
	if got := play(t, sao, loveLive, Match{Players: [2]Player{Greedy, Random}, Games: 500}); got.Wilson95[0] < 0.9 || len(got.Unmodelled) > 0 {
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
