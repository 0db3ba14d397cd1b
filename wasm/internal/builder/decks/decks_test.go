package decks_test

import (
	"net/url"
	"strings"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/pagetest"
)

// withPair has Hull, and the opposed Passage and Wind.
const withPair = "card=Guild Void Wingmate@emax&card=Dominion Harbor Lookout@emax&card=Dominion Mirage Seer@emax"

// saved opens the saved decks of a player with one deck, after some taps on the first screen.
func saved(t *testing.T, deck, collection string, taps ...string) *pagetest.Tab {
	t.Helper()
	tab := buildertest.Open(t, "/deck?name=Mine&"+deck)
	tab.Tap("Save")
	buildertest.Import(tab, collection)
	tab.Go("/best")
	tab.Fill("cap", "70")
	tab.Tap(taps...)
	tab.Go("/decks")
	tab.Settle()
	return tab
}

func settings(tab *pagetest.Tab) url.Values {
	_, text, _ := strings.Cut(tab.Fragment(), "?")
	values, _ := url.ParseQuery(text)
	return values
}

func TestThePlayerChoosesWhichSkillOfAPairGoes(t *testing.T) {
	const owned = "Guild Void Wingmate\n3x Dominion Harbor Lookout\n3x Dominion Mirage Seer\n3x 2* Dominion Mirage Mechanic"
	tab := saved(t, withPair, owned)
	tab.Shows("Passage and Wind work against each other.", "a better deck without Wind", "a better deck without Passage")
	tab.Tap("Plan it without Passage")
	if skills := settings(tab).Get("skills"); strings.Contains(skills, "Passage") || !strings.Contains(skills, "Wind") {
		t.Errorf("the plan is for %s", skills)
	}

	tab = saved(t, withPair, owned, "Dominion side")
	tab.Shows("a better deck without Wind", "Plan it without Wind")
	tab.Lacks("without Passage")
	tab.Tap("Use it")
	tab.Settle()
	tab.Lacks("work against each other")
	tab.Lacks("a better deck")
}

func TestPlanItPlansTheLevelsOrTheVeryCards(t *testing.T) {
	tab := saved(t, "card=2* Dominion Mirage Mechanic@emax&card=Dominion Mirage Seer@emax", "2* Dominion Mirage Mechanic\nDominion Mirage Seer")
	tab.Shows("2 to evolve.")
	tab.Tap("Plan it")
	if got := settings(tab); got.Get("max-cost") != "70" || got["pin"] != nil || got["size"] != nil {
		t.Errorf("the plan is for %v", got)
	}
	tab.Settle()
	tab.Shows("You can field it now")

	tab.Back()
	tab.Tap("Plan exactly these cards")
	tab.Settle()
	tab.Shows("Evolve 2★ Dominion Mirage Mechanic from base to emax", "Evolve 4★ Dominion Mirage Seer from base to emax")
}

func TestANameThatStatesLevelsFollowsABetterDeck(t *testing.T) {
	tab := buildertest.Open(t, "/best?want=Salvage=3,Hull&min-rarity=4&size=3")
	tab.Await("best")
	tab.Tap("Save")
	tab.Go("/collection?show=all")
	tab.Tap("emax", "Own all", "Decks")
	tab.Settle()
	tab.Shows("Chosen for Salvage, Hull")
	before := cards.OpenDecks(tab.Lasting).Rows[0]
	tab.Tap("Use it")
	after := cards.OpenDecks(tab.Lasting).Rows
	if len(after) != 1 || after[0].Name == before.Name || after[0].Priorities != before.Priorities {
		t.Errorf("%+v became %+v", before, after)
	}

	tab.Tap("Rename")
	tab.Fill("New name", " Raids ")
	tab.Submit("New name")
	tab.Shows("Renamed " + after[0].Name + " to Raids")
}
