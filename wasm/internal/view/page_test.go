package view_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"supportdeck/data"
	"supportdeck/wasm/internal/fileworker"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/platform/platformtest"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
	"supportdeck/wasm/internal/view"
	"supportdeck/wasm/internal/worker"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// A tab is the whole page but for the browser, on the starter set.
type tab struct {
	*testing.T
	*platformtest.Host
	app *state.App
}

func openTab(t *testing.T, fragment string) *tab {
	t.Helper()
	host := platformtest.NewHost(map[string]jobs.Server{protocol.SolverBinary: worker.New(), protocol.FilesBinary: fileworker.New()})
	app, err := state.New(host, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	app.Do(platform.Action{Name: platform.Navigated, Value: fragment})
	return &tab{t, host, app}
}

func (t *tab) do(name platform.ActionName, arg string) {
	t.app.Do(platform.Action{Name: name, Arg: arg})
}

func (t *tab) html() string {
	var page strings.Builder
	if err := view.Page(t.app).Render(&page); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func (t *tab) expect(present bool, text string) {
	t.Helper()
	if strings.Contains(t.html(), text) != present {
		t.Errorf("%q should be on the page: %v", text, present)
	}
}

var timing = regexp.MustCompile(`data-ms="[^"]*"`)

func TestGoldenPages(t *testing.T) {
	for name, fragment := range map[string]string{
		"answer":    "/solve?skills=Hull:5,Jam&size=4&limit=1",
		"workbench": "/deck?name=Raids&card=Dune Hermit@evo1&card=Guild Void Wingmate",
	} {
		tab, golden := openTab(t, fragment), "testdata/"+name+".html"
		tab.Settle()
		got := strings.ReplaceAll(timing.ReplaceAllString(tab.html(), "data-ms"), "><li", ">\n<li")
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(golden)
		if diff := cmp.Diff(string(want), got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", golden, err, diff)
		}
	}
}

func TestSlowSearchShowsProgressAndCanBeCancelled(t *testing.T) {
	tab := openTab(t, "/solve?skills=Hull")
	tab.Settle()
	tab.do(state.ToggleLevel, "5 Hull")
	tab.expect(false, `data-testid="count"`)
	tab.Wait(jobs.SlowAfter)
	tab.expect(true, "<progress")
	tab.expect(false, `data-testid="deck"`)
	tab.do(state.Cancel, state.SolveRunner)
	tab.Settle()
	tab.expect(true, "Searching was cancelled.")
	tab.expect(false, "No deck")
	tab.do(state.Retry, state.SolveRunner)
	tab.Settle()
	tab.expect(true, `data-testid="count"`)
}

func TestPageStopsAtItsLimitAndSaysSo(t *testing.T) {
	tab := openTab(t, "/solve?skills=Hull&order=cost")
	for range 2 * state.MaxShown / state.PageSize {
		tab.Settle()
		tab.do(state.MoreDecks, "0")
	}
	if decks := strings.Count(tab.html(), `data-testid="deck"`); decks != state.MaxShown {
		t.Errorf("the page has %d decks", decks)
	}
	tab.expect(true, "The page stops at 200 decks")
}

func TestAnswerBringsItsDownloadsThoughAdviceIsCancelled(t *testing.T) {
	tab := openTab(t, "/solve?skills=Hull:5,Launch:5")
	for busy := true; busy && !tab.app.Search.Current; {
		busy = tab.Step()
	}
	tab.do(state.Cancel, state.AdviceRunner)
	tab.Settle()
	tab.expect(true, `data-testid="download"`)
	tab.expect(true, "Working out what else fits was cancelled.")
}

func TestBothFilesDownloadWhenTappedAtOnce(t *testing.T) {
	tab := openTab(t, "/solve?skills=Hull:5,Launch:5&size=5")
	tab.Settle()
	tab.do(state.Download, string(protocol.BaseFile))
	tab.do(state.Download, string(protocol.EmaxFile))
	tab.do(state.ToggleLevel, "1 Jam")
	tab.Settle()
	if base, emax := tab.Downloads["Hull_5_Launch_5_BASE.txt"], tab.Downloads["Hull_5_Launch_5.txt"]; !strings.Contains(base, "Found 553 ") || !strings.Contains(emax, "Found 58 ") {
		t.Errorf("got %d files, of %d and %d bytes", len(tab.Downloads), len(base), len(emax))
	}
}

var counted = regexp.MustCompile(`data-count="\d+"`)

// A monkey taps anything on the page, and lets only some messages through
// between taps. Nothing may panic, and an answer shown must be that of the link.
func TestMonkey(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random, tab := rand.New(rand.NewPCG(seed, 0)), openTab(t, "/solve?skills=Hull:4,Jam&limit=3")
			var painter ui.Painter
			for range 150 {
				tab.app.Do(platformtest.RandomAction(random, tab.html(), "", "2", "dune", "Dune Hermit"))
				for range random.IntN(12) {
					tab.Step()
				}
				if _, err := painter.Paint(view.Page(tab.app)); err != nil {
					t.Fatal(err)
				}
				if shown := counted.FindString(tab.html()); shown != "" && random.IntN(4) == 0 {
					fresh := openTab(t, "/collection")
					fresh.Items = tab.Items
					fresh.do(platform.StorageChanged, "")
					fresh.app.Do(platform.Action{Name: platform.Navigated, Value: tab.app.Search.Href()[1:]})
					for busy := true; busy && !fresh.app.Search.Current; {
						busy = fresh.Step()
					}
					fresh.expect(true, shown)
				}
			}
		})
	}
}
