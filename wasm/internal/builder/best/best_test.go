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
	"supportdeck/wasm/internal/web/jobs"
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
	tab.Tap("Trade", "Hull Plating Some", "A lot", "Salvage Rights A lot", "Not at all", "6 more skills", "Signal Jammer", "More", "Jam 1")
	tab.Fill("formation", "182")
	tab.Settle()

	set, err := data.Starter().Load()
	if err != nil {
		t.Fatal(err)
	}
	tab.Tap("Share a link")
	_, settings, _ := strings.Cut(tab.Clipboard, "?")
	values, _ := url.ParseQuery(settings)
	q, err := solver.ParseQuery(set, values)
	if err != nil || q.MaxCost != 60 || q.Level("Jam") != 1 || fmt.Sprint(q.Wants) != "[Hull=3 Jam=2]" {
		t.Fatalf("the link is %s: %v", tab.Clipboard, err)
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

func TestTheBestDeckComesAheadOfTheOthersAndStays(t *testing.T) {
	tab := buildertest.Open(t, "")
	tab.Settle()
	cards := func(deck string) string { return strings.SplitN(deck, "★", 2)[1] }
	for _, link := range []string{"/best?max-cost=40", "/best?preset=equal&max-cost=25", "/best?want=Hull,Launch,Warn&max-cost=30", "/best?preset=equal"} {
		tab.Go(link)
		tab.Await("best")
		ahead := tab.Hooks("deck", "")
		tab.Lacks("best.txt")
		tab.Settle()
		if all := tab.Hooks("deck", ""); len(ahead) != 1 || len(all) < 2 || cards(ahead[0]) != cards(all[0]) {
			t.Errorf("%s shows %q, and then %q", link, ahead, all)
		}
	}
}

func TestTheOtherDecksCanBeCancelledAndTriedAgain(t *testing.T) {
	tab := buildertest.Open(t, "/best?max-cost=40")
	tab.Await("best")
	tab.Wait(jobs.SlowAfter)
	tab.Tap("Cancel")
	tab.Settle()
	tab.Shows("The best deck for cap 40", "Searching was cancelled.")
	tab.Lacks("No other deck")
	tab.Tap("Try again")
	tab.Settle()
	tab.Shows("Gives up", "best.txt")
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

func levels(tab *pagetest.Tab) string {
	tab.Settle()
	return tab.Hooks("best", "data-levels")[0]
}

func TestTheFirstScreenSpeaksInWords(t *testing.T) {
	tab := buildertest.Open(t, "")
	tab.Settle()
	tab.Shows("for Star Wars: Force Collection", "Formation CAP", "Quick Launch A lot", "Hull Plating More", "Hull Plating 5 Every ship takes 5 more hits.")
	if effects := tab.Hooks("effects", "")[0]; !strings.HasPrefix(effects, "Quick Launch") {
		t.Errorf("the deck does not lead with what matters most: %s", effects)
	}
	tab.Lacks("work against each other")
}

func TestASideGetsItsSkillAndAvoidsTheOther(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Passage,Salvage")
	for _, step := range []struct{ taps, has, lacks string }{
		{"Neither", "Passage", "Wind"},
		{"Freeborn side", "Wind", "Passage"},
		{"6 more skills/Safe Passage Avoided/Passage 2", "Passage", "Wind"},
		{"Passage 2/Second Wind Some/Not at all", "Salvage", "Wind"},
	} {
		tab.Tap(strings.Split(step.taps, "/")...)
		if got := levels(tab); !strings.Contains(got, step.has) || strings.Contains(got, step.lacks) {
			t.Errorf("after %s the levels are %s", step.taps, got)
		}
	}
}

func TestOpposedSkillsAreMarkedWhereTheyAreAllowed(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Warn,Decoy&limit=1")
	tab.Settle()
	tab.Shows("It works against ", "which is in the deck.")
	tab.Tap("More options", "Allow opposed skills")
	tab.Settle()
	tab.Shows("Warn and Decoy work against each other.")
}

func TestALevelOverridesAnAvoidedSkill(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Hull,Jam")
	tab.Tap("Signal Jammer", "Avoid it")
	if got := levels(tab); strings.Contains(got, "Jam") {
		t.Errorf("an avoided skill is in %s", got)
	}
	tab.Tap("Jam 1")
	if got := levels(tab); !strings.Contains(got, "Jam") {
		t.Errorf("a level to reach is not in %s", got)
	}
}

func TestMissingSkillsNameTheirCause(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Hull,Jam=3&max-cost=9")
	tab.Settle()
	tab.Shows("Signal Jammer It needs a cap of 20.")
	tab.Tap("Try CAP 60")
	if got := levels(tab); !strings.Contains(got, "Jam") {
		t.Errorf("at that cap the levels are %s", got)
	}
	buildertest.Import(tab, "2x 2* Dominion Mirage Mechanic")
	tab.Go("/best?want=Hull,Jam=3&collection=1")
	tab.Settle()
	tab.Shows("Signal Jammer You have no free card that carries it.")
}

func TestAFixThatObtainsACardSaysWhatItGains(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, "3x Dune Hermit")
	tab.Go("/best?want=Hull&collection=1")
	tab.Settle()
	if first := tab.Hooks("suggestion", "")[0]; !strings.HasPrefix(first, "Obtain") || !strings.Contains(first, "Gains Hull") {
		t.Errorf("the first fix is %q", first)
	}
}
