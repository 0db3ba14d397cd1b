package builder_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/web/pagetest"
)

// player returns a tab on the first screen, with a cap, a side, a must and a card that they lack.
func player(t *testing.T) *pagetest.Tab {
	t.Helper()
	tab := buildertest.Open(t, "/best")
	tab.Fill("cap", "50")
	tab.Tap("Equal", "Dominion side", "Hull Plating", "Hull 2", "More options")
	tab.Fill("Exclude a card", "guild void wingmate")
	tab.Submit("Exclude a card")
	return tab
}

func levels(tab *pagetest.Tab) string {
	tab.Await("best")
	return tab.Hooks("best", "data-levels")[0] + " at " + tab.Hooks("best", "data-cost")[0]
}

func TestEveryScreenObeysTheProfile(t *testing.T) {
	tab := player(t).NewTab("")
	tab.Shows("Must be 2")
	for _, path := range []string{"/best", "/solve", "/atlas", "/plan"} {
		tab.Go(path)
		tab.Shows("Without 4★ Guild Void Wingmate")
		if tab.Value("cap") != "50" || tab.Fragment() != path || tab.Hooks("link-settings", "") != nil {
			t.Errorf("%s has the cap %s", tab.Fragment(), tab.Value("cap"))
		}
	}
	tab.Tap("Search", "Exact levels", "Hull 1")
	tab.Settle()
	if decks := tab.Hooks("deck", ""); decks == nil || strings.Contains(strings.Join(decks, ""), "Guild Void Wingmate") {
		t.Errorf("the decks are %q", decks)
	}
}

func TestALackedCardLeavesTheListWhenItIsGained(t *testing.T) {
	tab := player(t)
	tab.Tap("My cards")
	tab.Shows("Cards that you lack")
	tab.Tap("Add 4★ Guild Void Wingmate")
	tab.Lacks("Cards that you lack")
	tab.Tap("Undo", "Remove: Without 4★ Guild Void Wingmate")
	tab.Lacks("Cards that you lack")
}

func TestBackShowsTheCapThatIsStored(t *testing.T) {
	tab := buildertest.Open(t, "/solve")
	tab.Tap("Hull 2")
	tab.Fill("cap", "30")
	tab.Tap("Jam 1")
	tab.Fill("cap", "60")
	tab.Back()
	if got := tab.Fragment(); tab.Value("cap") != "60" || got != "/solve?skills=Hull:2&max-cost=60" {
		t.Errorf("Back leads to %s", got)
	}
}

func TestAFixIsOnlyTried(t *testing.T) {
	tab := buildertest.Open(t, "/solve")
	tab.Fill("cap", "3")
	tab.Tap("Hull 5")
	tab.Settle()
	stored := maps.Clone(tab.Lasting.Items)
	tab.Tap("Raise the")
	tab.Shows("You are trying other settings. Not yours: cap.")
	if !maps.Equal(stored, tab.Lasting.Items) {
		t.Errorf("the fix has stored %v", tab.Lasting.Items)
	}
	raised := tab.Value("cap")
	tab.Tap("Use these settings")
	if got := tab.NewTab("/best").Value("cap"); got != raised || got == "3" {
		t.Errorf("the cap is %s, want %s", got, raised)
	}
}

func TestASharedLinkIsWhole(t *testing.T) {
	sender := buildertest.Open(t, "/best")
	want := levels(sender)
	sender.Settle()
	sender.Tap("Share a link")
	_, link, _ := strings.Cut(sender.Clipboard, "#")
	for _, part := range []string{"want=", "side=neither", "set=starter"} {
		if !strings.Contains(link, part) {
			t.Errorf("%s lacks %s", link, part)
		}
	}
	friend := player(t)
	friend.Go(link)
	if got := levels(friend); got != want {
		t.Errorf("a friend sees %s, not %s", got, want)
	}
}

func TestALinkStoresNothingUntilItIsUsed(t *testing.T) {
	tab := player(t)
	mine, stored := levels(tab), maps.Clone(tab.Lasting.Items)
	tab.Go("/best?max-cost=20")
	tab.Shows("These are a link's settings.")
	tab.Tap("Trade", "Only my cards", "Only my cards")
	tab.Fill("cap", "")
	tab.Tap("Patrol")
	tab.Reload()
	if !maps.Equal(stored, tab.Lasting.Items) || tab.Value("cap") != "" {
		t.Errorf("%s has stored %v", tab.Fragment(), tab.Lasting.Items)
	}
	link := tab.Fragment()
	tab.Tap("Back to mine")
	if got := levels(tab); got != mine {
		t.Errorf("my deck is %s, not %s", got, mine)
	}

	tab.Go(link)
	tab.Tap("Use these settings")
	tab.Lacks("a link's settings")
	tab.Lacks("Must be 2")
	tab.Shows("Without 4★ Guild Void Wingmate")
	tab.Tap("Undo")
	if !maps.Equal(stored, tab.Lasting.Items) {
		t.Errorf("Undo gives %v", tab.Lasting.Items)
	}
}

func TestACopiedAddressIsALinkInAnotherTab(t *testing.T) {
	tab := player(t)
	tab.Tap("Search", "Hull 2")
	other := tab.NewTab(tab.Fragment())
	tab.Reload()
	tab.Tap("Search")
	tab.Fill("cap", "60")
	tab.Lacks("a link's settings")
	other.HearOtherTabs()
	if other.Value("cap") != "50" || other.Hooks("link-settings", "") == nil {
		t.Errorf("the other tab shows %s", other.Text())
	}
}

func TestALinkOfAnotherSetSaysSo(t *testing.T) {
	for _, link := range []string{"/best?want=Hul=3&set=Theirs", "/deck?card=Dune Hermet&set=Theirs"} {
		tab := buildertest.Open(t, link)
		tab.Shows("made with the card set “Theirs”")
		tab.Lacks("did you mean")
	}
}

func TestABadCapChangesNothing(t *testing.T) {
	tab := player(t)
	for _, step := range [][2]string{{"1", "1"}, {"1,", "50"}, {"1,2", "50"}, {"1,200", "1200"}, {"1,200x", "50"}} {
		tab.Fill("cap", step[0])
		if got := tab.NewTab("/best").Value("cap"); got != step[1] || tab.Value("cap") != step[0] {
			t.Errorf("%q stores %s, and shows %q", step[0], got, tab.Value("cap"))
		}
	}
}

func TestDamagedSettingsAreSetAside(t *testing.T) {
	tab := player(t)
	tab.Lasting.Items["supportdeck.settings"] = `{"version":2,"rows":[{"key"`
	tab.Reload()
	tab.Shows("Your saved list of settings could not be read")
}

func TestARefusedUndoIsKept(t *testing.T) {
	tab := buildertest.Open(t, "/best")
	tab.Tap("Dominion side")
	tab.Fill("cap", "50")
	other := tab.NewTab("/best")
	other.Fill("cap", "60")
	tab.Tap("Undo")
	tab.Shows("“Changed your cap” cannot be undone now")
	tab.Tap("Undo that")
	other.Tap("Undo")
	tab.Tap("Undo")
	if got := slices.Collect(maps.Values(tab.Lasting.Items)); len(got) != 1 || !strings.Contains(got[0], `"rows":[]`) {
		t.Errorf("what is left is %v", got)
	}
}
