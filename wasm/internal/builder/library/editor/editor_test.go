package editor_test

import (
	"fmt"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/pages"
	"supportdeck/wasm/internal/web/pagetest"
)

// use opens a form. It then fills each "FIELD=TEXT", and taps each other step.
func use(tab *pagetest.Tab, fragment string, steps ...string) {
	tab.Go(fragment)
	for _, step := range steps {
		if field, text, fills := strings.Cut(step, "="); fills {
			tab.Fill(field, text)
		} else {
			tab.Tap(step)
		}
	}
}

func savedSets(t *testing.T, tab *pagetest.Tab) *cards.Sets {
	t.Helper()
	sets, err := cards.OpenSets(tab.Lasting, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	return sets
}

func TestFormsChangeJustWhatTheySay(t *testing.T) {
	tab := buildertest.Open(t, "/data")
	edits := 0
	for _, test := range []struct {
		fragment string
		steps    []string
		want     string
	}{
		{"/edit-affiliation", []string{"Name= Tide  Born", "Save"}, "[{New affiliations [Tide Born]}]"},
		{"/edit-affiliation", []string{"Name=pilot", "Save"}, "The set already has pilot"},
		{"/edit-affiliation", []string{"Name=Late", "Save"}, "[{New affiliations [Late]}]"},
		{"/edit-affiliation?id=Pilot", []string{"Remove this"}, "needs Pilot for"},
		{"/edit-card", []string{"Cost=x", "Save"}, "The name is missing the cost must be a whole number"},
		{
			"/edit-card", []string{"Name=Reef Diver", "Cost=7", "Late", "Save"},
			"[{New cards [4* Reef Diver: cost 7; Late; cannot awaken]} {New profiles [4* Late]}]",
		},
		{"/edit-card?id=Reef Diver", []string{"Name=dune hermit", "Save"}, "The set already has 4* Dune Hermit"},
		{"/edit-skill", []string{"Name=Dive", "Nickname=Dive", "Number of levels=2", "Save"}, "carrier 1: it needs 2 thresholds, one for each level, and has 0"},
		{
			"/edit-skill", []string{"Number of levels=1", "Card=reef diver", "Need 2=Late", "Thresholds=3", "Save"},
			"[{New skills [Dive: Dive; up to level 1]} {New carriers [Dive on 4* Reef Diver: needs Late; thresholds 3]}]",
		},
		{"/edit-skill?id=Dive", []string{"Number of levels=2", "Thresholds=5, 3", "Save"}, "thresholds [5 3] fall"},
		{"/edit-affiliation?id=Tide Born", []string{"Remove this"}, "[{Removed affiliations [Tide Born]}]"},
		{"/edit-card?id=Reef Diver", []string{"Name=Reef Diver", "Cost=9", "Save"}, "[{Changed cards [4* Reef Diver: cost 7 → cost 9]}]"},
		{"/edit-card?id=Reef Diver", []string{"Remove this"}, "4* Reef Diver carries Dive"},
		{"/edit-skill?id=Dive", []string{"Remove this skill"}, "[{Removed skills [Dive: Dive; up to level 1]} {Removed carriers"},
		{"/edit-card?id=Reef Diver", []string{"Remove this"}, "[{Removed cards [4* Reef Diver: cost 9; Late; cannot awaken]} {Removed profiles [4* Late]}]"},
	} {
		before := savedSets(t, tab).Set
		use(tab, test.fragment, test.steps...)
		after := savedSets(t, tab).Set
		got := strings.Join(tab.Hooks("error", ""), "")
		if !after.Equal(before) {
			edits++
			got += fmt.Sprint(dataset.Compare(before, after).Sections())
		}
		if !strings.Contains(got, test.want) || !after.Equal(after.Sorted()) {
			t.Errorf("%s %q gives %s\nwant %s, and the cards sorted", test.fragment, test.steps, got, test.want)
		}
	}
	for range edits {
		tab.Tap("Undo")
	}
	if sets := savedSets(t, tab); sets.Current.Own || len(sets.Entries()) != 1 {
		t.Errorf("undoing everything leaves %d sets", len(sets.Entries()))
	}
}

func TestTwoTabsEditOneSet(t *testing.T) {
	first := buildertest.Open(t, "/data")
	second := first.NewTab("/data")
	use(first, "/edit-affiliation", "Name=One", "Save")
	use(second, "/edit-affiliation", "Name=Two", "Save")
	if got := fmt.Sprint(savedSets(t, first).Set.Affiliations[14:]); got != "[One Two]" {
		t.Errorf("got %s", got)
	}

	cost := func() int {
		card, _ := savedSets(t, first).Set.FindCard("Dune Hermit")
		return card.Cost
	}
	use(first, "/edit-card?id=Dune Hermit", "Cost=99", "Save")
	use(second, "/edit-card?id=Dune Hermit", "Cost=5", "Save")
	second.Shows("has changed since the form opened")
	if cost() != 99 {
		t.Errorf("a stale form set the cost to %d", cost())
	}
	second.Tap("Save")
	if cost() != 5 {
		t.Errorf("overruling gives the cost %d", cost())
	}
}

func TestUnreadableSetIsKeptAndSaysSo(t *testing.T) {
	tab := buildertest.Open(t, "/data")
	use(tab, "/edit-affiliation", "Name=One", "Save")
	tab.Lasting.Items["supportdeck.sets"] = strings.Replace(tab.Lasting.Items["supportdeck.sets"], "Pilot", "Machine", 1)
	tab.Reload()
	tab.Shows(`The card set "Starter set, edited" is kept, but cannot be used`, "Built in, and invented In use")
}

func TestCopiesAndDecksFollowARenamedCardAndItsUndo(t *testing.T) {
	for _, name := range []string{"Sand Hermit", "DUNE HERMIT"} {
		tab := buildertest.Open(t, "/deck?name=Raids&card=Dune Hermit@emax")
		tab.Tap("Save")
		use(tab, "/collection?name=dune hermit", "emax", "Add 4★", "Add 4★", "Edit 4★", "More in use")
		before := fmt.Sprint(tab.Lasting.Items["supportdeck.collection"], tab.Lasting.Items["supportdeck.decks"])
		use(tab, "/edit-card?id=Dune Hermit", "Name="+name, "Save")
		after := func() string {
			return fmt.Sprint(tab.Lasting.Items["supportdeck.collection"], tab.Lasting.Items["supportdeck.decks"])
		}
		if after() != strings.ReplaceAll(before, "Dune Hermit", name) {
			t.Errorf("got %s", after())
		}
		tab.Tap("Undo")
		if after() != before || savedSets(t, tab).Current.Own {
			t.Errorf("Undo gives %s", after())
		}
	}
}

func TestRenameIsNotUndoneByHalf(t *testing.T) {
	tab := buildertest.Open(t, "/collection?name=dune hermit")
	tab.Tap("Add 4★")
	use(tab, "/edit-card?id=Dune Hermit", "Name=Sand Hermit", "Save")
	tab.NewTab("/collection?name=sand hermit").Tap("Add 4★")
	tab.Tap("Undo")
	tab.Shows("cannot be undone now, because another tab has changed the same since", "Starter set, edited: 150 cards")
}

func TestNewCopiesFollowTheUndoOfARename(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	use(tab, "/edit-card?id=Dune Hermit", "Name=Sand Hermit", "Save")
	tab.NewTab("/collection?name=sand hermit").Tap("Add 4★")
	tab.Tap("Undo", "My cards")
	tab.Shows("1 card owned", "Starter set: 150 cards")
}

func TestAllThatIsStoredFollowsToTheSetInUse(t *testing.T) {
	tab := buildertest.Open(t, "/deck?name=Raids&card=Dune Hermit@emax")
	tab.Tap("Save", "Best", "Trade")
	use(tab, "/plan", "Hull 2", "More options", "Pin a card in every deck=Dune Hermit", "Add", "Exclude a card=4* Relay Wingmate")
	tab.Submit("Exclude a card")
	buildertest.Import(tab, "2x Dune Hermit")
	stored := func() string {
		return tab.Lasting.Items["supportdeck.collection"] + tab.Lasting.Items["supportdeck.decks"] + tab.Lasting.Items["supportdeck.settings"]
	}
	builtIn := stored()
	use(tab, "/edit-card?id=Dune Hermit", "Name=Sand Hermit", "Save")
	use(tab, "/edit-card?id=Sand Hermit", "Name=Old Hermit", "Save")
	use(tab, "/edit-card?id=4* Relay Wingmate", "Name=Dune Hermit", "Save")
	use(tab, "/edit-skill?id=Hull", "Nickname=Armour", "Save")
	edited := strings.NewReplacer("Dune Hermit", "Old Hermit", "Dune%20Hermit", "Old%20Hermit", "Relay Wingmate", "Dune Hermit", "Hull", "Armour").Replace(builtIn)
	for _, step := range []struct {
		taps []string
		want string
	}{
		{nil, edited},
		{[]string{"Use Starter set"}, builtIn},
		{[]string{"Use Starter set, edited"}, edited},
		{[]string{"Remove Starter set, edited", "Delete"}, builtIn},
		{[]string{"Undo"}, edited},
	} {
		use(tab, "/data", step.taps...)
		if stored() != step.want {
			t.Errorf("after %q:\n got %s\nwant %s", step.taps, stored(), step.want)
		}
	}
}

func TestWhatCannotFollowIsSaidBeforeTheEdit(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	use(tab, "/edit-card?id=4* Relay Wingmate", "Can awaken", "Save")
	use(tab, "/deck?name=Raids&card=4* Relay Wingmate@awakened", "Save")
	before := tab.Lasting.Items["supportdeck.sets"]
	buildertest.Import(tab, "name,state,copies\n4* Relay Wingmate,awakened,2")
	use(tab, "/edit-card?id=4* Relay Wingmate", "Can awaken", "Save")
	tab.Shows("would no longer fit the set: 2 of your cards, 1 saved deck.")
	if tab.Lasting.Items["supportdeck.sets"] != before {
		t.Error("the edit is made before the answer")
	}
	tab.Tap("Go on")
	tab.Shows("Wrote 4★ Relay Wingmate")
}

func TestHalfFilledFormFollowsARenamedAffiliation(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	use(tab, "/edit-card", "Name=Ace", "Cost=3", "Pilot")
	use(tab, "/edit-affiliation?id=Pilot", "Name=Flyer", "Save")
	tab.Reload()
	use(tab, "/edit-card", "Save")
	set := savedSets(t, tab).Set
	if card, err := set.FindCard("4* Ace"); err != nil || fmt.Sprint(set.Names(card.Affiliations)) != "[Flyer]" {
		t.Errorf("the card is %v: %v", card, err)
	}
}

func TestRenameIsNotSavedByHalf(t *testing.T) {
	tab := buildertest.Open(t, "/collection?name=dune hermit")
	tab.Tap("Add 4★")
	before := fmt.Sprint(tab.Lasting.Items)
	// The shorter name fits where the set's copy does not.
	tab.Lasting.Full = true
	use(tab, "/edit-card?id=Dune Hermit", "Name=Dune Monk", "Save")
	tab.Shows("nothing was changed")
	tab.Lasting.Full = false
	tab.Tap("Save")
	tab.Tap("Undo")
	if after := fmt.Sprint(tab.Lasting.Items["supportdeck.collection"]); !strings.Contains(before, after) {
		t.Errorf("the collection is %s", after)
	}
}

func TestWorkbenchFollowsARenamedCard(t *testing.T) {
	tab := buildertest.Open(t, "/deck?card=Dune Hermit@evo1")
	tab.Tap("Pin 4★ Dune Hermit")
	want := strings.ReplaceAll(tab.Fragment(), "Dune", "Sand")
	use(tab, "/edit-card?id=Dune Hermit", "Name=Sand Hermit", "Save")
	tab.Go("/deck")
	if got := tab.Fragment(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUnchangedFormStartsNoCopy(t *testing.T) {
	tab := buildertest.Open(t, "/edit-card?id=Dune Hermit")
	tab.Tap("Save")
	if savedSets(t, tab).Current.Own {
		t.Error("the set was copied")
	}
}

func TestHalfFilledFormIsKept(t *testing.T) {
	tab := buildertest.Open(t, "/skills")
	use(tab, "/edit-skill", "Name=Dive", "Add a carrier", "Card=Dune Hermit", "Remove this carrier", "Undo", "Best")
	tab.Reload()
	use(tab, "/edit-skill", "Cancel", "Undo")
	if page := tab.HTML(); !strings.Contains(page, `value="Dive"`) || !strings.Contains(page, `value="Dune Hermit"`) {
		t.Errorf("the form has lost its text: %s", page)
	}
	tab.Shows("Carrier 2")
}

func TestASetIsBuiltFromNothing(t *testing.T) {
	tab := buildertest.Open(t, "/data")
	for _, steps := range [][]string{
		{"Start an empty set"},
		{"Add an affiliation", "Name=Pilot", "Save"},
		{"Add a card", "Name=Ace", "Cost=5", "Pilot", "Save"},
		{"Add a skill", "Name=Hull Plating", "Nickname=Hull", "Number of levels=2", "Card=Ace", "Need 1=Pilot", "Thresholds=4 8", "What it does=One more hit.\nTwo more hits.", "Save"},
	} {
		use(tab, "/data", steps...)
		// Every screen must bear a set that is half made.
		for _, screen := range pages.Screens {
			tab.Go(string(screen.Path))
			tab.Settle()
		}
	}
	tab.Go("/best")
	tab.Settle()
	tab.Shows("Hull Plating 2 Two more hits.", "at cost 10")
}

func TestFormsEditTheNotes(t *testing.T) {
	tab := buildertest.Open(t, "/data")
	use(tab, "/edit-skill?id=Wind", "Nickname=Rally", "Number of levels=1", "Passage", "Jam", "The side=rebel", "What it does=Rallies.\n", "Save")
	use(tab, "/edit-skill?id=Decoy", "Remove this skill")
	use(tab, "/edit-notes", "Presets=quick: Launch=2, rally\n\nslow: Hull", "Where=Mine", "Save")
	notes := savedSets(t, tab).Set.Notes
	got := fmt.Sprint(notes.Effects["Rally"], notes.Opposed, notes.Sides, notes.Presets, notes.Source)
	if want := "[Rallies.] [Rally and Jam] [{dominion Passage} {rebel Rally}] [{quick [Launch=2 Rally]} {slow [Hull]}]Mine"; got != want {
		t.Errorf("the notes are %s\nwant %s", got, want)
	}
	for cause, steps := range map[string][]string{
		"needs a colon":               {"/edit-notes", "Presets=Hull=2"},
		`no skill is called "Hul"`:    {"/edit-notes", "Presets=a: Hul"},
		`other than "equal"`:          {"/edit-notes", "Presets=Equal: Hull"},
		"must start with https://":    {"/edit-notes", "Link=javascript:1"},
		"already has that name":       {"/edit-skill?id=Jam", "The side=Rebel"},
		"more lines than the skill's": {"/edit-skill?id=Jam", "What it does=a\nb"},
	} {
		use(tab, steps[0], steps[1], "Save")
		tab.Shows(cause)
		tab.Tap("Cancel")
	}
}
