package collection_test

import (
	"slices"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/platform"
)

func TestEachModeLeavesWhatThePreviewSays(t *testing.T) {
	for button, want := range map[string]string{"Update my cards": "8 cards", "Add to my cards": "10 cards", "Replace my cards": "5 cards"} {
		tab := buildertest.Open(t, "/cards")
		buildertest.Import(tab, "2x Dune Hermit\n3x Relay Wingmate")
		buildertest.Preview(tab, "4x Dune Hermit (emax)\nGuild Void Wingmate\nNobody")
		tab.Shows(button + "5 → " + want)
		tab.Tap(button)
		tab.Shows(want + " owned")
	}
}

func TestFileWithoutCardsReplacesNothing(t *testing.T) {
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, "Dune Hermit")
	for _, text := range []string{"name,copies\nDune Hermit,0", "name\nNobody"} {
		buildertest.Preview(tab, text)
		tab.Lacks("Replace my cards")
		tab.Tap("Cancel")
	}
	tab.Upload("Import CSV", platform.File{Name: "a.csv", Content: []byte("name\n")})
	tab.Settle()
	tab.Shows("a.csv: the file lists no cards", "1 card owned")
}

func TestFillersHelpAnOwnedCarrier(t *testing.T) {
	set, err := data.Starter().Load()
	if err != nil {
		t.Fatal(err)
	}
	carrier := set.Skills[0].Carriers[0]
	var needs []string
	for _, skill := range set.Skills {
		for _, other := range skill.Carriers {
			if other.Card == carrier.Card {
				needs = append(needs, set.NamesOf(other.Needs)...)
			}
		}
	}
	tab := buildertest.Open(t, "/collection")
	tab.Tap("Add "+cardview.Label(carrier.CardID), "Next: the fillers")
	for _, tile := range tab.Hooks("card", "") {
		if !slices.ContainsFunc(needs, func(need string) bool { return strings.Contains(tile, " "+need) }) {
			t.Errorf("%q does not help %s", tile, carrier.CardID)
		}
	}
	tab.Shows("The most useful first")
}

func TestEnterNeverChoosesAmongNamesakes(t *testing.T) {
	set := &dataset.Set{}
	for i, name := range []string{"Zoé Vance [Pilot]", "Zoé Vance", "Rook", "Rook", "Rook Senior"} {
		set.Cards = append(set.Cards, dataset.Card{CardID: dataset.CardID{Name: name, Rarity: i + 1}})
	}
	for typed, rarity := range map[string]int{"zoe vance": 2, "zoevance pil": 1, "rook": 0, "roo": 0, "4* rook": 4, "senior": 5, "nobody": 0} {
		card, err := cards.Search(set, dataset.Filter{Name: typed}).Meant()
		if card.Rarity != rarity || (err == nil) != (rarity > 0) {
			t.Errorf("%q gives %s, %v", typed, card, err)
		}
	}
}

func TestCardsAreMarkedFilteredAndExportedByTheirUse(t *testing.T) {
	const filler = "4* Convoy Wingmate"
	tab := buildertest.Open(t, "/cards")
	buildertest.Import(tab, "name,copies\n2* Dominion Mirage Mechanic,99\n"+filler+",1")
	spare := func() string {
		tab.Go("/collection?use=spare&sort=cost")
		tab.Settle()
		return strings.Join(tab.Hooks("card", ""), "; ")
	}
	if got := spare(); !strings.Contains(got, "keep") || strings.Index(got, "Mechanic") > strings.Index(got, "Wingmate") {
		t.Errorf("the cards with a spare copy are %s", got)
	}
	tab.Tap("Export the lists")
	if file := tab.Downloads["keep.csv"]; !strings.Contains(file, "Convoy Wingmate,4,1,base,0,spare\r\n") {
		t.Errorf("the file is %s", file)
	}

	tab.Go("/deck?name=Raids&card=" + filler + "@base")
	tab.Tap("Save")
	if got := spare(); strings.Contains(got, "Wingmate") {
		t.Errorf("a saved deck's card is spare: %s", got)
	}
	tab.Go("/card?id=" + filler)
	tab.Shows("You own 1: 1 base.", "In 1 saved deck")
}
