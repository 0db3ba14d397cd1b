package builder_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

var steps = flag.Int("steps", 60, "how many things each monkey does")

var starts = []string{
	"/solve?skills=Hull:4,Jam&limit=3",
	"/best?max-cost=40&limit=2",
	"/atlas?size=2",
	"/deck?name=Raids&card=Dune Hermit&card=Relay Wingmate",
	"/collection?name=dune",
	"/collection?show=fillers",
	"/plan?skills=Hull:3&size=3&collection=1",
	"/solve?skills=Hull&size=2&collection=1&obtain=Guild Void Wingmate",
	"/decks",
	"/compare?left=Dune Hermit",
	"/backup",
	"/cards?name=dune",
	"/data",
	"/edit-skill?id=Jam",
	"/edit-card?id=Dune Hermit",
	"/edit-affiliation?id=Pilot",
	"/edit-notes",
}

// Monkeys use two tabs of one browser. Nothing may panic, the patches must keep
// each tab's DOM right, and what a tab shows must be what its link and the saved
// data give in a new one.
func TestMonkeys(t *testing.T) {
	for seed := range uint64(len(starts)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			monkey := pagetest.Monkey{
				Random: random,
				Texts:  []string{"2", "60", "dune", "Dune Hermit"},
				Files:  []platform.File{{Name: "mine.csv", Content: []byte("name,copies\nDune Hermit,2\nNobody,1")}},
			}
			first := buildertest.Open(t, starts[seed])
			tabs := []*pagetest.Tab{first, first.NewTab(starts[seed])}
			for step := 1; step <= *steps; step++ {
				tab := tabs[random.IntN(len(tabs))]
				monkey.Act(tab)
				if step%15 == 0 {
					compareWithNewTab(t, tab)
					tab.Go(starts[random.IntN(len(starts))])
				}
			}
		})
	}
}

func compareWithNewTab(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	tab.HearOtherTabs()
	// A bare link takes the player's settings when it is followed, but not when it is come back to.
	fresh := tab.NewTab("/cards")
	fresh.SetFragment(tab.Fragment(), true)
	fresh.Reload()
	for _, hook := range []string{"count", "best", "atlas", "plan"} {
		if tab.Hooks(hook, "") != nil {
			fresh.Await(hook)
		}
	}
	for hook, attribute := range map[string]string{"count": "data-count", "best": "data-levels", "atlas": "data-count", "plan": "data-effort", "owned": "", "target": ""} {
		if got, want := tab.Hooks(hook, attribute), fresh.Hooks(hook, attribute); !slices.Equal(got, want) {
			t.Errorf("at %s, %s is %q, but %q in a new tab", tab.Fragment(), hook, got, want)
		}
	}
}
