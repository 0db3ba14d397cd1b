package cards_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"supportdeck/data"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/headless"
)

// The samples are what released versions stored. Never change or remove one.
func TestSamplesOfEveryVersionOpen(t *testing.T) {
	storage := headless.NewStorage()
	for _, name := range []string{"collection", "decks", "sets", "settings"} {
		text, err := os.ReadFile("testdata/" + name + "-v1.json")
		if err != nil {
			t.Fatal(err)
		}
		storage.Items["supportdeck."+name] = string(text)
	}
	sets, err := cards.OpenSets(storage, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range cards.OpenCollection(storage, sets.Set).Rows {
		got = append(got, fmt.Sprint(row.CardID, row.State, row.Copies, row.InUse))
	}
	for _, deck := range cards.OpenDecks(storage).Rows {
		got = append(got, fmt.Sprint(deck.Name, deck.Cards()))
	}
	got = append(got, fmt.Sprint(sets.Current.Title, sets.Set.Cards, sets.Current.Source.ID))
	got = append(got, fmt.Sprint(cards.OpenSettings(storage).Rows))
	want := []string{
		"4* Dune Hermit emax 3 1", "0* Relay Attachée base 1 0", "Raids[4* Dune Hermit@evo2 4* Relay Wingmate@awakened]", "Mine[4* Ace]starter",
		"[{max-cost 90} {want Hull=3,Jam} {collection 1}]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestVersion1OfTheGoalGivesUpItsOwnSettings(t *testing.T) {
	storage := headless.NewStorage()
	storage.Items["supportdeck.settings"] = `{"version":1,"rows":[{"key":"goal","value":"/plan?skills=Hull:3&max-cost=60&exclude=4*%20Dune%20Hermit&collection=1"}]}`
	if got := fmt.Sprint(cards.OpenSettings(storage).Rows); got != "[{goal /plan?collection=1&skills=Hull:3} {exclude 4* Dune Hermit}]" {
		t.Errorf("got %s", got)
	}
}

func TestSamplesOfTheLatestVersionsOpen(t *testing.T) {
	storage := headless.NewStorage()
	for name, version := range map[string]string{"decks": "2", "settings": "2", "removed": "1"} {
		text, err := os.ReadFile("testdata/" + name + "-v" + version + ".json")
		if err != nil {
			t.Fatal(err)
		}
		storage.Items["supportdeck."+name] = string(text)
	}
	removed, err := cards.OpenRemoved(storage).Rows[0].Contents()
	got := fmt.Sprintln(cards.OpenDecks(storage).Rows[0].Priorities, cards.OpenSettings(storage).Rows, cards.CopiesIn(removed.Collection), err)
	if got != "/best?want=Hull=3 [{exclude 4* Dune Hermit} {exclude 4* Relay Wingmate} {skills Hull:2}] 3 <nil>\n" {
		t.Errorf("got %s", got)
	}
}

func TestVersion2OfTheSetsHasNotes(t *testing.T) {
	text, err := os.ReadFile("testdata/sets-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	storage := headless.NewStorage()
	storage.Items["supportdeck.sets"] = string(text)
	sets, err := cards.OpenSets(storage, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(sets.Set.Notes.Effects, sets.Set.Notes.Presets); got != "map[Hull:[One more hit.]] [{tough [Hull=3]}]" {
		t.Errorf("got %s", got)
	}
}
