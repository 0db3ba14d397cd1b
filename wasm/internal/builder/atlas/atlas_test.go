package atlas_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/atlasfile"
	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/jobs"
)

func starter(t *testing.T, settings string) (*dataset.Set, solver.Query) {
	t.Helper()
	set, err := data.Starter().Load()
	if err != nil {
		t.Fatal(err)
	}
	values, _ := url.ParseQuery(settings)
	q, err := solver.ParseQuery(set, values)
	if err != nil {
		t.Fatal(err)
	}
	return set, q
}

func solversRows(t *testing.T, settings string) []solver.AtlasRow {
	t.Helper()
	set, q := starter(t, settings)
	rows, err := solver.Atlas(t.Context(), set, q)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(rows, func(row solver.AtlasRow) bool { return strings.Contains(settings, "maximal=1") && !row.Maximal })
}

// One tab visits all the links, so most are answered by filtering an earlier atlas.
func TestFilteredAtlasEqualsTheSolvers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	tab := buildertest.Open(t, "/atlas?size=4")
	for range 30 {
		settings := "size=4" +
			[]string{"", "&skills=Hull:2", "&skills=Hull:3,Jam", "&skills=Launch"}[random.IntN(4)] +
			[]string{"", "&max-cost=20", "&max-cost=45"}[random.IntN(3)] +
			[]string{"", "&maximal=1"}[random.IntN(2)]
		tab.Settle()
		tab.Go("/atlas?" + settings)
		tab.Settle()
		rows := solversRows(t, settings)
		if got := tab.Hooks("atlas", "data-count")[0]; got != fmt.Sprint(len(rows)) {
			t.Fatalf("%s has %s rows, want %d", settings, got, len(rows))
		}
		for i, text := range tab.Hooks("row", "") {
			if want := fmt.Sprintf("%d: %s", rows[i].Cost, cardview.Levels(rows[i].Levels)); !strings.HasPrefix(text, want) {
				t.Fatalf("%s: row %d is %q, want %q", settings, i, text, want)
			}
		}
	}
}

func TestRowsSortOpenAndDownload(t *testing.T) {
	tab := buildertest.Open(t, "/atlas?size=3")
	tab.Settle()
	tab.Tap("Download CSV", "Sort by Launch")
	tab.Settle()
	set, _ := starter(t, "")
	rows := solversRows(t, "size=3")
	var want strings.Builder
	if err := atlasfile.Write(&want, atlasfile.CSV, set, rows); err != nil || tab.Downloads["atlas.csv"] != want.String() {
		t.Errorf("the file differs from the CLI's: %v", err)
	}

	highest := slices.MaxFunc(rows, func(a, b solver.AtlasRow) int { return a.Level("Launch") - b.Level("Launch") })
	name := fmt.Sprintf("%d: %s", highest.Cost, cardview.Levels(highest.Levels))
	if first := tab.Hooks("row", "")[0]; !strings.HasPrefix(first, name) {
		t.Errorf("the first row is %q, want %q", first, name)
	}
	tab.Tap(name)
	tab.Reload()
	tab.Settle()
	if got := tab.Hooks("deck", "data-cost"); !slices.Equal(got, []string{fmt.Sprint(highest.Cost)}) {
		t.Errorf("the open decks cost %v", got)
	}
}

func TestStepsOfTheCapStartAtThePlayersAndEndAtTheBestDeck(t *testing.T) {
	for settings, start := range map[string]string{"size=3&max-cost=15": "CAP 45", "size=4": "CAP 0"} {
		tab := buildertest.Open(t, "/atlas?"+settings)
		tab.Settle()
		set, q := starter(t, settings)
		q.MaxCost = solver.NoCap
		best, err := solver.Best(t.Context(), set, q, 1)
		if err != nil {
			t.Fatal(err)
		}
		if want := fmt.Sprintf("at %s to %.1f at CAP %d", start, best[0].Score, 3*best[0].Cost); !strings.Contains(tab.HTML(), want) {
			t.Errorf("%s: the plot does not rise %s", settings, want)
		}
	}
}

func TestEarlyRowsAreRowsOfTheAtlas(t *testing.T) {
	for _, settings := range []string{"size=4&maximal=1", "size=3&skills=Hull:2&max-cost=30&maximal=1"} {
		tab := buildertest.Open(t, "/atlas?"+settings)
		tab.Wait(jobs.SlowAfter)
		tab.Tap("Cancel")
		tab.Settle()
		tab.Shows("So far")
		early := tab.Hooks("row", "")
		if len(early) < 3 || len(tab.Hooks("atlas", "")) > 0 || tab.Offers("Download") {
			t.Fatalf("%s has %d early rows, or passes them off as the atlas", settings, len(early))
		}
		rows := solversRows(t, settings)
		for _, text := range early {
			if !slices.ContainsFunc(rows, func(row solver.AtlasRow) bool {
				return strings.HasPrefix(text, fmt.Sprintf("%d: %s", row.Cost, cardview.Levels(row.Levels)))
			}) {
				t.Errorf("%s: %q is no unbeaten row", settings, text)
			}
		}
		tab.Tap("Try again")
		tab.Await("atlas")
		tab.Lacks("So far")
	}
}

func TestAtlasCanBeCancelled(t *testing.T) {
	tab := buildertest.Open(t, "/atlas?size=2")
	tab.Wait(jobs.SlowAfter)
	tab.Tap("Cancel")
	tab.Settle()
	tab.Shows("Searching was cancelled.")
	tab.Tap("Try again")
	tab.Await("atlas")
}
