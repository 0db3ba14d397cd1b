package best_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/pagetest"
)

func isAt(t *testing.T, tab *pagetest.Tab, want string) {
	t.Helper()
	if got := tab.Fragment(); got != want {
		t.Errorf("the link is %s, want %s", got, want)
	}
}

func TestControlsGiveTheSolversDecks(t *testing.T) {
	tab := buildertest.Open(t, "")
	tab.Tap("Mostly Hull", "Launch Some", "Not at all", "Jam Some", "Jam 1")
	tab.Fill("formation", "182")
	tab.Settle()

	set, err := data.Starter().Load()
	if err != nil {
		t.Fatal(err)
	}
	_, settings, _ := strings.Cut(tab.Fragment(), "?")
	values, _ := url.ParseQuery(settings)
	q, err := solver.ParseQuery(set, values)
	if err != nil || q.MaxCost != 60 || q.Level("Jam") != 1 || q.Weight("Hull") != 3 || q.Weight("Launch") != 0 {
		t.Fatalf("the link is %s: %v", tab.Fragment(), err)
	}
	decks, err := solver.Best(t.Context(), set, q, 10)
	if err != nil {
		t.Fatal(err)
	}
	var costs []string
	for _, deck := range decks {
		costs = append(costs, fmt.Sprint(deck.Cost))
	}
	if got := tab.Hooks("deck", "data-cost"); !slices.Equal(got, costs) {
		t.Errorf("the costs are %v, want %v", got, costs)
	}
	if got, want := tab.Hooks("best", "data-levels")[0], cardview.LevelsSetting(decks[0].Levels); got != want {
		t.Errorf("the levels are %s, want %s", got, want)
	}
	for _, trade := range tab.Hooks("trade", "") {
		if !strings.Contains(trade, "Gains") || !strings.Contains(trade, "Gives up") {
			t.Errorf("an unbeaten deck says %q", trade)
		}
	}
}

func TestSettingsAreRememberedButNotALinks(t *testing.T) {
	tab := buildertest.Open(t, "/best")
	tab.Fill("cap", "50")
	tab.Tap("Only my cards", "Mostly Hull")
	own := tab.Fragment()

	other := tab.NewTab("/best?want=Jam&max-cost=20")
	other.Settle()
	isAt(t, other, "/best?want=Jam&max-cost=20")

	again := tab.NewTab("")
	if got, want := again.Fragment(), own; len(got) != len(want) {
		t.Errorf("a new visit is at %s, want %s", got, want)
	}
	again.Tap("Search", "Hull 2", "Start over")
	isAt(t, again, "/solve?max-cost=50&collection=1")
}

func TestDamagedLinkKeepsTheRest(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Hull,Jm=3&max-cost=30&limit=x")
	tab.Settle()
	tab.Shows(`no skill is called "Jm"`, `limit: "x" is not a whole number`)
	if tab.Hooks("best", "") != nil || tab.Hooks("deck", "") == nil {
		t.Error("the page must show decks, but not as the link's answer")
	}
	tab.Tap("Go on without that")
	isAt(t, tab, "/best?want=Hull&max-cost=30")
}

func TestNoDeckSaysWhatWouldWork(t *testing.T) {
	tab := buildertest.Open(t, "/best?skills=Hull:5&max-cost=3&collection=1")
	tab.Settle()
	tab.Shows("No deck fits", "Your collection is empty")
	tab.Tap("Use every card")
	tab.Settle()
	tab.Tap("Raise the cap")
	tab.Settle()
	if got := tab.Hooks("best", "data-levels")[0]; !strings.Contains(got, "Hull:5") {
		t.Errorf("the fix gives %q", got)
	}
}

func TestPinTurnsIntoUnpin(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Hull&max-cost=30&pin=Dune Hermit")
	tab.Settle()
	tab.Tap("Unpin 4★ Dune Hermit")
	isAt(t, tab, "/best?want=Hull&max-cost=30")
}

func TestDeckIsSavedOnceSharedAndDownloaded(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Hull,Jam&max-cost=40")
	tab.Settle()
	tab.Tap("Save", "Saved", "Share", "Text", "Download best.txt")
	if saved := tab.NewTab("/deck").Hooks("saved-deck", ""); len(saved) != 1 {
		t.Errorf("saved %q", saved)
	}
	if text := tab.Clipboard; !strings.Contains(text, " at cost ") || !strings.HasPrefix(tab.Downloads["best.txt"], text) || strings.Contains(text, "@") {
		t.Errorf("shared %q, and downloaded %q", text, tab.Downloads)
	}
}
