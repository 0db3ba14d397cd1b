package next_test

import (
	"slices"
	"strings"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
)

const mine = "name,copies\n2* Dominion Mirage Mechanic,2\nDune Hermit,1\n1* Dominion Dune Stalker,9"

func TestAnUpgradeIsTickedOffUntilItsDeckCanBeFielded(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, mine)
	tab.Tap("Best deck")
	tab.Fill("cap", "30")
	tab.Tap("Next")
	tab.Settle()
	efforts := strings.Split(tab.Hooks("next", "data-efforts")[0], ",")
	if len(efforts) != 5 || tab.Hooks("lucky-card", "") == nil {
		t.Fatalf("the efforts are %q in: %s", efforts, tab.Text())
	}
	tab.Tap("Effort " + efforts[3])
	for steps := 0; tab.Hooks("reached", "") == nil && steps < 20; steps++ {
		tab.Tap("I got it")
		tab.Reload()
		tab.Settle()
	}
	tab.Shows("You have got there", "You can field this deck.")
}

func TestWithoutCardsItIsTheWayUpFromNothing(t *testing.T) {
	tab := buildertest.Open(t, "/next")
	tab.Await("next")
	tab.Shows("This is the way up from no cards at all.", "You have no deck yet")
	fromNothing := tab.Hooks("next", "data-efforts")

	buildertest.Import(tab, mine)
	for link, same := range map[string]bool{"/next?size=7": true, "/next?collection=1": false, "/next": false} {
		tab.Go(link)
		tab.Await("next")
		if got := tab.Hooks("next", "data-efforts"); slices.Equal(got, fromNothing) != same {
			t.Errorf("%s has the efforts %s", link, got)
		}
	}
}

func TestBestLeadsToTheFirstUpgradeAndTheNextCapWithoutWaitingForThem(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, mine)
	tab.Tap("Best deck")
	tab.Fill("cap", "5")
	tab.Await("best")
	if tab.Hooks("cap-rise", "") != nil {
		t.Error("the deck has waited for the next cap")
	}
	tab.Settle()
	before := tab.Hooks("best", "data-levels")
	tab.Tap("At CAP")
	tab.Await("best")
	tab.Shows("You are trying other settings.")
	if slices.Equal(tab.Hooks("best", "data-levels"), before) {
		t.Errorf("the next cap has the same levels, %s", before)
	}

	tab.Tap("Back to mine")
	tab.Fill("cap", "30")
	tab.Settle()
	tab.Tap(tab.Hooks("first-upgrade", "")[0])
	tab.Await("next")
	if tab.Hooks("step", "") == nil || tab.Hooks("link-settings", "") != nil {
		t.Errorf("the upgrade is not open in: %s", tab.Text())
	}
}
