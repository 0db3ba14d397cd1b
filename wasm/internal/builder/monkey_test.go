package builder_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/ui"
)

var steps = flag.Int("steps", 60, "how many things each monkey does")

var starts = []string{
	"/solve?skills=Hull:4,Jam&limit=3",
	"/best?max-cost=40&limit=2",
	"/best",
	"/plan",
	"/next?size=3&limit=2&collection=1",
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
			monkey := newMonkey(random)
			first := buildertest.Open(t, starts[seed])
			tabs := []*pagetest.Tab{first, first.NewTab(starts[seed])}
			for step := 1; step <= *steps; step++ {
				tab := tabs[random.IntN(len(tabs))]
				act(t, monkey, tab)
				showsWhatIsStored(t, tab)
				if step%15 == 0 {
					compareWithNewTab(t, tab)
					tab.Go(starts[random.IntN(len(starts))])
				}
			}
		})
	}
}

func newMonkey(random *rand.Rand) pagetest.Monkey {
	return pagetest.Monkey{
		Random: random,
		Texts:  []string{"2", "60", "1,200", "dune", "Dune Hermit"},
		Files:  []platform.File{{Name: "mine.csv", Content: []byte("name,copies\nDune Hermit,2\nNobody,1")}},
	}
}

// act is mostly the monkey's, and now and then one of the changes that it would seldom get through.
func act(t *testing.T, monkey pagetest.Monkey, tab *pagetest.Tab) {
	t.Helper()
	tapAny := func(names ...string) {
		for _, name := range names {
			if tab.Offers(name) {
				tab.Tap(name)
			}
		}
	}
	switch monkey.Random.IntN(30) {
	case 0:
		backup, err := os.ReadFile("testdata/backup.json")
		if err != nil {
			t.Fatal(err)
		}
		tab.Go("/backup")
		tab.Upload("Restore a backup", platform.File{Name: "b.json", Content: backup})
		tab.Await("preview")
		tab.Tap("Restore")
	case 1:
		tab.Go("/collection")
		tapAny("Cancel")
		buildertest.Preview(tab, "name,copies\nGuild Void Wingmate,1\nDune Hermit,3")
		tapAny("Replace", "Add to my cards")
	case 2:
		tab.Go("/edit-card?id=Dune Hermit")
		if tab.Offers("Can awaken") {
			tab.Fill("Name", "Sand Hermit")
			tapAny("Save", "Go on")
		}
	case 3:
		tab.Go("/best?want=Jam=2&max-cost=30&exclude=Guild Void Wingmate")
		tapAny("Use these settings")
	case 4:
		tab.Go("/best")
	default:
		monkey.Act(tab)
	}
}

func showsWhatIsStored(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	tab.HearOtherTabs()
	if !tab.Offers("Only my cards") || tab.Hooks("link-settings", "") != nil || tab.Hooks("error", "") != nil {
		return
	}
	fresh := tab.NewTab("/best")
	typed, _ := ui.ParseWhole(tab.Value("cap"))
	stored, _ := ui.ParseWhole(fresh.Value("cap"))
	if typed != stored || len(tab.Hooks("left-out", "")) != len(fresh.Hooks("left-out", "")) {
		t.Fatalf("%s shows\n%s\nbut a new tab shows\n%s", tab.Fragment(), tab.Text(), fresh.Text())
	}
}

func TestUndoLeadsBackToTheStart(t *testing.T) {
	for seed := range uint64(len(starts)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			monkey := newMonkey(rand.New(rand.NewPCG(seed, 1)))
			monkey.NeverReloads = true
			tab := buildertest.Open(t, starts[seed])
			start := stored(tab)
			for range 30 {
				act(t, monkey, tab)
			}
			for undos := 0; tab.Offers("Undo") && undos < 60; undos++ {
				tab.Tap("Undo")
				for tab.Offers("Undo that") {
					tab.Tap("Undo that")
				}
				showsWhatIsStored(t, tab)
			}
			if got := stored(tab); got != start {
				t.Errorf("what is left is %.2000s", got)
			}
		})
	}
}

// stored returns the rows of every table.
func stored(tab *pagetest.Tab) (rows string) {
	for _, key := range slices.Sorted(maps.Keys(tab.Lasting.Items)) {
		if _, text, _ := strings.Cut(tab.Lasting.Items[key], `"rows":`); text != "[]}" {
			rows += text
		}
	}
	return rows
}

func compareWithNewTab(t *testing.T, tab *pagetest.Tab) {
	t.Helper()
	tab.HearOtherTabs()
	fresh := tab.NewTab(tab.Fragment())
	for _, hook := range []string{"count", "best", "atlas", "plan", "next"} {
		if tab.Hooks(hook, "") != nil {
			fresh.Await(hook)
		}
	}
	for hook, attribute := range map[string]string{"count": "data-count", "best": "data-levels", "atlas": "data-count", "plan": "data-effort", "next": "data-efforts", "owned": "", "target": ""} {
		if got, want := tab.Hooks(hook, attribute), fresh.Hooks(hook, attribute); !slices.Equal(got, want) {
			t.Errorf("at %s, %s is %q, but %q in a new tab", tab.Fragment(), hook, got, want)
		}
	}
}
