package plan_test

import (
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards"
)

func TestTickingEveryStepFieldsTheDeck(t *testing.T) {
	tab := buildertest.Open(t, "/plan?skills=Hull:3&size=3&pin=Dune Hermit@evo2")
	tab.Await("plan")
	tab.Shows("Evolve")
	for range tab.Hooks("step", "") {
		tab.Tap("I got it")
		tab.Await("plan")
	}
	tab.Shows("You can field it now")
	if got := tab.Hooks("ownership", ""); len(got) == 0 || slices.ContainsFunc(got, func(word string) bool { return word != "owned" }) {
		t.Errorf("the cards are %q", got)
	}
}

func TestCardThatIsOnlyInUseIsFreed(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, "name,state,in_use\nGuild Void Wingmate,base,1")
	tab.Go("/plan?skills=Hull&pin=Guild Void Wingmate&collection=1")
	tab.Await("plan")
	tab.Shows("Obtain 1 copy of 4★ Guild Void Wingmate")
	tab.Tap("I freed it")
	tab.Await("plan")
	tab.Lacks("of 4★ Guild Void Wingmate")
}

func TestOnlyThePlayerChangesTheGoal(t *testing.T) {
	tab := buildertest.Open(t, "/plan?skills=Warn")
	wantGoal := func(want string) {
		t.Helper()
		goal := cards.OpenSettings(tab.Lasting).Profile(&dataset.Set{}).Goal
		if got := goal.Get("skills"); got != want || goal.Get("max-cost") != "" {
			t.Errorf("the goal is %s, not %s", goal, want)
		}
	}
	wantGoal("")
	tab.Tap("Back to mine", "Hull 2", "Jam 1")
	tab.Fill("cap", "60")
	wantGoal("Hull:2,Jam")
	tab.Go("/plan?skills=Warn&max-cost=20")
	tab.Tap("Warn 2")
	wantGoal("Hull:2,Jam")
	tab.Tap("Make this my goal")
	wantGoal("Warn:2")
	tab.Tap("Undo", "Jam 1", "Hull 2")
	wantGoal("")
}

func TestGoalIsNotCalledKeptWhenStorageIsFull(t *testing.T) {
	tab := buildertest.Open(t, "/plan")
	tab.Lasting.Full = true
	tab.Tap("Hull 2")
	tab.Lacks("Kept as your goal")
	tab.Shows("Your list of settings is not being saved")
}
