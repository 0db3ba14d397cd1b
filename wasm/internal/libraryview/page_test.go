package libraryview_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/libraryview"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/platform/platformtest"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/statsworker"
)

func open(t *testing.T, host *platformtest.Host) *library.App {
	t.Helper()
	app, err := library.New(host, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	return app
}

// submit opens a form, does "action arg" for each step, and sends it.
func submit(app *library.App, fragment string, send platform.ActionName, steps ...string) {
	app.Do(platform.Action{Name: platform.Navigated, Value: fragment})
	for _, step := range steps {
		name, arg, _ := strings.Cut(step, " ")
		app.Do(platform.Action{Name: platform.ActionName(name), Arg: arg})
	}
	app.Do(platform.Action{Name: send})
}

func TestFormsChangeJustWhatTheySay(t *testing.T) {
	app := open(t, platformtest.NewHost(nil))
	for _, test := range []struct {
		fragment string
		send     platform.ActionName
		steps    []string
		want     string
	}{
		{"/edit-affiliation", library.SubmitForm, []string{"set-field name= Tide  Born"}, "[{New affiliations [Tide Born]}]"},
		{"/edit-affiliation", library.SubmitForm, []string{"set-field name=pilot"}, "the set already has pilot"},
		{"/edit-affiliation", library.SubmitForm, []string{"set-field name=Late"}, "[{New affiliations [Late]}]"},
		{"/edit-affiliation?id=Pilot", library.RemoveSubject, nil, "needs Pilot for"},
		{"/edit-card", library.SubmitForm, []string{"set-field cost=x"}, "the name is missing\nthe cost must be a whole number"},
		{
			"/edit-card", library.SubmitForm, []string{"set-field name=Reef Diver", "set-field cost=7", "toggle-affiliation Late"},
			"[{New cards [4* Reef Diver: cost 7; Late; cannot awaken]} {New profiles [4* Late]}]",
		},
		{"/edit-card?id=Reef Diver", library.SubmitForm, []string{"set-field name=dune hermit"}, "the set already has 4* Dune Hermit"},
		{"/edit-skill", library.SubmitForm, []string{"set-field name=Dive", "set-field nickname=Dive", "set-field levels=2"}, "carrier 1: 2 levels need as many thresholds, not 0"},
		{
			"/edit-skill", library.SubmitForm,
			[]string{"set-field name=Dive", "set-field nickname=Dive", "set-field carrier1-card=reef diver", "set-field carrier1-need1=Late", "set-field carrier1-thresholds=3"},
			"[{New skills [Dive: Dive; up to level 1]} {New carriers [Dive on 4* Reef Diver: needs Late; thresholds 3]}]",
		},
		{"/edit-skill?id=Dive", library.SubmitForm, []string{"set-field levels=2", "set-field carrier1-thresholds=5, 3"}, "the thresholds [5 3] fall"},
		{"/edit-affiliation?id=Tide Born", library.RemoveSubject, nil, "[{Removed affiliations [Tide Born]}]"},
		{"/edit-card?id=Reef Diver", library.SubmitForm, []string{"set-field cost=9"}, "[{Changed cards [4* Reef Diver: cost 7 → cost 9]}]"},
		{"/edit-card?id=Reef Diver", library.RemoveSubject, nil, "4* Reef Diver carries Dive"},
		{"/edit-skill?id=Dive", library.RemoveSubject, nil, "[{Removed skills [Dive: Dive; up to level 1]} {Removed carriers"},
		{"/edit-card?id=Reef Diver", library.RemoveSubject, nil, "[{Removed cards [4* Reef Diver: cost 9; Late; cannot awaken]} {Removed profiles [4* Late]}]"},
	} {
		before := app.Set
		submit(app, test.fragment, test.send, test.steps...)
		got := fmt.Sprint(dataset.Compare(before, app.Set).Sections())
		if app.Form.Err != nil && app.Set == before {
			got = app.Form.Err.Error()
		}
		if !strings.Contains(got, test.want) || !app.Set.Equal(app.Set.Sorted()) && app.Set != before {
			t.Errorf("%s %q gives %s\nwant %s, and the cards sorted", test.fragment, test.steps, got, test.want)
		}
	}
	for app.Table.LastEdit() != "" {
		app.Do(platform.Action{Name: saved.Undo, Arg: app.Table.Noun()})
	}
	if starter, _ := data.Starter().Load(); !app.Set.Equal(starter) || len(app.Entries()) != 1 {
		t.Errorf("undoing everything leaves %d sets", len(app.Entries()))
	}
}

func TestTwoTabsEditOneSet(t *testing.T) {
	host := platformtest.NewHost(nil)
	submit(open(t, host), "/edit-affiliation", library.SubmitForm, "set-field name=Zero")
	first, second := open(t, host), open(t, host)
	submit(first, "/edit-affiliation", library.SubmitForm, "set-field name=One")
	submit(second, "/edit-affiliation", library.SubmitForm, "set-field name=Two")
	if got := fmt.Sprint(open(t, host).Set.Affiliations[14:]); got != "[Zero One Two]" {
		t.Errorf("got %s", got)
	}

	cost := func() int {
		card, _ := open(t, host).Set.FindCard("Dune Hermit")
		return card.Cost
	}
	submit(first, "/edit-card?id=Dune Hermit", library.SubmitForm, "set-field cost=99")
	submit(second, "/edit-card?id=Dune Hermit", library.SubmitForm, "set-field cost=5")
	if second.Form.Err == nil || cost() != 99 {
		t.Errorf("a stale form set the cost to %d, with the error %v", cost(), second.Form.Err)
	}
	second.Do(platform.Action{Name: library.SubmitForm})
	if cost() != 5 {
		t.Errorf("overruling gives the cost %d", cost())
	}
}

func TestUnreadableSetIsKeptAndSaysSo(t *testing.T) {
	host := platformtest.NewHost(nil)
	submit(open(t, host), "/edit-affiliation", library.SubmitForm, "set-field name=One")
	host.Items["supportdeck.sets"] = strings.Replace(host.Items["supportdeck.sets"], "Pilot", "Machine", 1)
	if app := open(t, host); app.Unusable == nil || app.Current.Own || len(app.Entries()) != 2 {
		t.Errorf("got %v with %s in use", app.Unusable, app.Current.Title)
	}
}

// A monkey does anything on the page. Nothing may panic, no typed text may
// become markup, and what is saved must be what is in use.
func TestMonkey(t *testing.T) {
	for seed := range uint64(8) {
		host := platformtest.NewHost(map[string]jobs.Server{protocol.LibraryBinary: statsworker.New()})
		random, app := rand.New(rand.NewPCG(seed, 0)), open(t, host)
		starts := []string{"/cards", "/stats", "/data", "/edit-skill?id=Jam", "/edit-card?id=Dune Hermit", "/edit-affiliation?id=Pilot"}
		for step := range 240 {
			if step%10 == 0 {
				app.Do(platform.Action{Name: platform.Navigated, Value: starts[random.IntN(len(starts))]})
			}
			var page strings.Builder
			if err := libraryview.Page(app).Render(&page); err != nil || strings.Contains(page.String(), "<script") {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
			app.Do(platformtest.RandomAction(random, page.String(), "", "3", "Dune Hermit", `"><script>`))
			host.Settle()
		}
		if !open(t, host).Set.Equal(app.Set) {
			t.Errorf("seed %d: the saved set differs", seed)
		}
	}
}
