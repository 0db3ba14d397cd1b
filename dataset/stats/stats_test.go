package stats_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
)

func sample(affiliations ...string) *dataset.Set {
	card := func(name string, rarity, cost int, affiliations dataset.Affiliations, canAwaken bool) dataset.Card {
		return dataset.Card{CardID: dataset.CardID{Name: name, Rarity: rarity}, Cost: cost, Affiliations: affiliations, CanAwaken: canAwaken}
	}
	return &dataset.Set{Affiliations: affiliations, Cards: []dataset.Card{
		card("Ace", 5, 20, 3, true), card("Deuce", 5, 9, 3, true), card("Ace", 4, 9, 3, false), card("Tin", 4, 4, 2, false), card("Cadet", 1, 4, 1, false),
	}}
}

func TestSummarize(t *testing.T) {
	set := sample("Pilot", "Machine")
	got := fmt.Sprint(stats.Summarize(set), stats.With(set, 2))
	want := "{{{5 4} [{0 0} {1 1} {0 0} {0 0} {2 2} {2 1}]} {{2 1} [{0 0} {0 0} {0 0} {0 0} {0 0} {2 1}]} " +
		"[{0 0} {2 2} {3 2}] [{4 2} {9 2} {20 1}] [[4 3] [3 4]]} {{4 3} [{0 0} {0 0} {0 0} {0 0} {2 2} {2 1}]}"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestDistribution(t *testing.T) {
	want := "There are 3 character cards which are exactly: Pilot, Machine\n\n" +
		"There is 1 character card which is exactly: Machine\n\nThere is 1 character card which is exactly: Pilot"
	if got := stats.Files(sample("Pilot", "Machine"), nil)[1]; got != (stats.File{Path: "UniqueProfiles/unique_profile_dist.txt", Text: want}) {
		t.Errorf("got %q", got)
	}
}

func TestOddNamesGiveSafeAndDistinctPaths(t *testing.T) {
	seen := map[string]bool{}
	for _, file := range stats.Files(sample("../../up", `..\..\UP`), []dataset.Affiliation{0}) {
		if key := strings.ToLower(file.Path); seen[key] || !filepath.IsLocal(file.Path) || strings.Count(file.Path, "/") > 2 || strings.Contains(file.Path, `\`) {
			t.Errorf("got the path %s", file.Path)
		} else {
			seen[key] = true
		}
	}
}
