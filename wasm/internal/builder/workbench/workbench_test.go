package workbench_test

import (
	"strings"
	"testing"

	"gotest.tools/v3/golden"

	"supportdeck/wasm/internal/builder/buildertest"
)

const raids = "/deck?name=Raids&card=Dune Hermit@evo1&card=Guild Void Wingmate"

func TestGoldenWorkbench(t *testing.T) {
	golden.Assert(t, strings.ReplaceAll(buildertest.Open(t, raids).HTML(), "><li", ">\n<li"), "workbench.html")
}

func TestUnsavedDeckOutlastsAnything(t *testing.T) {
	tab := buildertest.Open(t, raids)
	tab.Tap("Pin 4★ Dune Hermit")
	want := tab.Fragment()
	for name, leave := range map[string]func(){
		"the library":  func() { tab.Tap("Library"); tab.Reload(); tab.Tap("Decks", "Workbench") },
		"a bare link":  func() { tab.Go("/cards"); tab.Reload(); tab.Go("/deck") },
		"another deck": func() { tab.Go("/deck?card=Relay Wingmate"); tab.Tap("Undo") },
		"clearing":     func() { tab.Tap("Start empty", "Best", "Undo") },
		"a card taken": func() { tab.Tap("Remove 4★ Dune Hermit", "Undo") },
	} {
		leave()
		if got := tab.Fragment(); got != want {
			t.Errorf("after %s the deck is %s", name, got)
		}
		tab.Shows("2 of 7 cards", "Fill the rest")
	}
}

func TestUndoPutsBackOneCardAndKeepsLaterWork(t *testing.T) {
	tab := buildertest.Open(t, raids)
	tab.Tap("Remove 4★ Dune Hermit")
	tab.Fill("Add a card", "relay wingmate")
	tab.Tap("4★ Relay Wingmate", "Undo")
	tab.Shows("3 of 7 cards")
}

func TestCardThatTheSetLacksStaysInTheLink(t *testing.T) {
	tab := buildertest.Open(t, raids+"&card=Nobody")
	tab.Tap("Pin 4★ Dune Hermit")
	if !strings.Contains(tab.Fragment(), "card=Nobody") {
		t.Errorf("got %s", tab.Fragment())
	}
	tab.Tap("Go on without that")
	tab.Lacks("Nobody")
}

func TestDeckThatCannotBeSavedSaysSo(t *testing.T) {
	tab := buildertest.Open(t, raids)
	tab.Lasting.Full = true
	tab.Tap("Save")
	tab.Shows("Your list of decks is not being saved", "but only until you leave", "Try to save")
	tab.Lasting.Full = false
	tab.Tap("Try to save")
	tab.Lacks("is not being saved")
	if tab.AtRisk() || tab.NewTab("/deck").Hooks("saved-deck", "") == nil {
		t.Error("the deck is still not saved")
	}
}

func TestFreeCopyIsPlacedBeforeOneInUse(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, "name,state,in_use\nDune Hermit,emax,1\nDune Hermit,evo1,0")
	tab.Go("/deck")
	for range 3 {
		tab.Fill("Add a card", "dune hermit")
		tab.Tap("4★ Dune HermitOrganic")
	}
	if got := strings.Join(tab.Hooks("ownership", ""), ", "); got != "owned, in use, missing" {
		t.Errorf("got %s at %s", got, tab.Fragment())
	}
}

func TestPinsWithoutASkillAreFilledWithTheBestDeck(t *testing.T) {
	tab := buildertest.Open(t, "/solve?skills=Jam")
	tab.Go("/deck?card=Relay Wingmate")
	tab.Tap("Pin 4★ Relay Wingmate", "Fill the rest")
	tab.Await("best")
	if strings.Contains(tab.Fragment(), "Jam") || !strings.Contains(tab.Hooks("deck", "")[0], "Relay Wingmate") {
		t.Errorf("got %q at %s", tab.Hooks("deck", "")[0], tab.Fragment())
	}
}

func TestUndoPutsNoCardIntoAnotherDeck(t *testing.T) {
	tab := buildertest.Open(t, "/deck?name=One&card=Dune Hermit")
	tab.Tap("Save")
	tab.Tap("Remove 4★ Dune Hermit")
	tab.Go("/deck?name=Two&card=4* Relay Wingmate")
	tab.Tap("Undo")
	if got := tab.Fragment(); !strings.Contains(got, "name=One") || strings.Contains(got, "Wingmate") {
		t.Errorf("Undo leads to %s", got)
	}
}

func TestFillingTheRestKeepsTheNameAndOnlyMyCards(t *testing.T) {
	tab := buildertest.Open(t, "/best")
	tab.Tap("Only my cards")
	buildertest.Import(tab, "name,state,copies\n2* Dominion Mirage Mechanic,emax,3")
	tab.Go("/deck?name=Raids&card=Dune Hermit@emax")
	tab.Tap("Pin 4★ Dune Hermit", "Fill the rest", "Dominion side")
	tab.Await("best")
	tab.Shows("The best of your cards", "as if you had one more 4★ Dune Hermit")
	tab.Tap("Save")
	tab.Shows("Added Raids to your decks")
}
