package collection_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/storage"
)

// checkStored takes each row as "name copies state in_use".
func checkStored(t *testing.T, tab *pagetest.Tab, want ...string) {
	t.Helper()
	var got []string
	for _, row := range storage.Open(tab.Lasting, cards.CollectionFormat).Rows {
		got = append(got, fmt.Sprint(row.Name, " ", row.Copies, " ", row.State, " ", row.InUse))
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnUpdateKeepsWhatTheFileDoesNotMention(t *testing.T) {
	const owned = "name,copies,state,in_use\nDune Hermit,2,base,0\nDune Hermit,1,emax,1\nRelay Wingmate,1,evo1,0"
	same := []string{"1 emax 1", "2 base 0"}
	for file, hermits := range map[string][]string{
		"Dune Hermit":        same,
		"3x Dune Hermit":     same,
		"Dune Hermit (emax)": same,
		"name,copies,state,in_use\nDune Hermit,3,,":   same,
		"name,copies\nDune Hermit,0":                  nil,
		"name,Owned,state\nDune Hermit,,\nZzz,0,emax": nil,
		"name,copies,state\nDune Hermit,0,base":       {"1 emax 1"},
		"name,copies\nDune Hermit,1":                  {"1 emax 1"},
		"name,copies\nDune Hermit,5":                  {"1 emax 1", "4 base 0"},
		"name,in_use\nDune Hermit,0":                  {"1 emax 0", "2 base 0"},
		"name,copies,in_use\nDune Hermit,3,2":         {"1 emax 1", "2 base 1"},
		"name,copies,state\nDune Hermit,2,evo2":       {"2 evo2 1"},
		"name,state\nDune Hermit,evo1":                {"1 base 0", "1 emax 1", "1 evo1 0"},
		"name,copies,state,in_use\nDune Hermit,1,0,0": {"1 base 0"},
	} {
		t.Run(file, func(t *testing.T) {
			tab := buildertest.Open(t, "/collection")
			buildertest.Import(tab, owned)
			buildertest.Preview(tab, file)
			if listed := tab.Hooks("change", ""); (listed == nil) != slices.Equal(hermits, same) {
				t.Errorf("the preview lists %q", listed)
			}
			tab.Tap("Update my cards")
			var want []string
			for _, numbers := range hermits {
				want = append(want, "Dune Hermit "+numbers)
			}
			checkStored(t, tab, append(want, "Relay Wingmate 1 evo1 0")...)
		})
	}
}

func TestAMendedFileTakesThePlaceOfItsKeptRow(t *testing.T) {
	for name, mend := range map[string]func(*pagetest.Tab){
		"in the file": func(tab *pagetest.Tab) { buildertest.Preview(tab, "2x Dune Hermit") },
		"in the preview": func(tab *pagetest.Tab) {
			buildertest.Preview(tab, "2x Dune Hermet")
			tab.Tap("4★ Dune Hermit")
		},
	} {
		t.Run(name, func(t *testing.T) {
			tab := buildertest.Open(t, "/collection")
			buildertest.Import(tab, "2x Dune Hermet\nRelay Wingmat\nZzz\nzzz")
			mend(tab)
			tab.Tap("Update my cards")
			checkStored(t, tab, "Dune Hermit 2 base 0", "Relay Wingmat 1 base 0", "Zzz 2 base 0")
			buildertest.Preview(tab, "2x Dune Hermit\nZzz\nzzz")
			tab.Shows("Update my cards2 → 2 cards. Nothing changes.")
		})
	}
}

func TestRowsOfOneAmbiguousNameAreSettledApart(t *testing.T) {
	const name = "Freeborn Void Fence"
	namesakes := func(tab *pagetest.Tab) (labels []string) {
		for rarity := 1; rarity <= 5; rarity++ {
			if label := fmt.Sprintf("%d★ %s", rarity, name); strings.Contains(tab.Hooks("import-row", "")[0], label) {
				labels = append(labels, label)
			}
		}
		return labels
	}
	previewed := buildertest.Open(t, "/collection")
	buildertest.Preview(previewed, name+"\n"+name)
	previewed.Tap(namesakes(previewed)...)
	previewed.Tap("Add to my cards")
	checkStored(t, previewed, name+" 1 base 0", name+" 1 base 0")

	kept := buildertest.Open(t, "/collection")
	buildertest.Import(kept, name+"\n"+name)
	kept.Tap("Match 1 kept row")
	labels := namesakes(kept)
	kept.Tap("One is "+labels[0], labels[1])
	checkStored(t, kept, name+" 1 base 0", name+" 1 base 0")
	kept.Shows("2 cards owned")
}

func TestBadRowsAreMendedOrDroppedBeforeAnImport(t *testing.T) {
	tab := buildertest.Open(t, "/collection")
	buildertest.Preview(tab, "name,copies,state\nRelay Wingmate,1,\nDune Hermit,2,shiny\n,3,\nZzz,many,")
	tab.Shows(`Line 3: no state is called "shiny"`, "Line 4: the row has no name")
	tab.Lacks("Add to my cards")
	tab.Fill("In use: Dune Hermit", "3")
	tab.Tap("Use these for Dune Hermit")
	tab.Shows("in use must be a whole number from 0 to 2")
	tab.Fill("In use: Dune Hermit", "1")
	tab.Tap("Use these for Dune Hermit")
	tab.Shows("the state of Dune Hermit")
	tab.Tap("evo2")
	tab.Reload()
	tab.Tap("Use these for Dune Hermit", "Drop all 2", "Add to my cards")
	checkStored(t, tab, "Dune Hermit 2 evo2 1", "Relay Wingmate 1 base 0")
}

func TestAPreviewOfVersion1Opens(t *testing.T) {
	tab := buildertest.Open(t, "/collection")
	const draft = `{"version":1,"draft":{"Name":"old.csv","Rows":[
		{"Name":"Dune Hermet","Rarity":0,"State":3,"Copies":2,"InUse":1,"Line":2},
		{"Name":"Zzz","Rarity":0,"State":0,"Copies":1,"InUse":0,"Line":3}],"Notes":null,"Warnings":null}}`
	if err := tab.TabStorage().Store("supportdeck.draft.import-preview", draft); err != nil {
		t.Fatal(err)
	}
	tab.Reload()
	tab.Tap("Drop Zzz", "4★ Dune Hermit", "Add to my cards")
	checkStored(t, tab, "Dune Hermit 2 emax 1")
}

func TestEnterLooksAmongAllCards(t *testing.T) {
	tab := buildertest.Open(t, "/collection")
	buildertest.Import(tab, "Dune Hermit")
	tab.Lacks("Only those I own")
	tab.Go("/collection?owned=1&name=relay+wingmate")
	tab.Shows("Enter adds 4★ Relay Wingmate")
}
