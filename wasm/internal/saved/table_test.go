package saved_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"supportdeck/data"
	"supportdeck/dataset"
	"supportdeck/wasm/internal/platform/platformtest"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/sets"
)

const key = "supportdeck.collection"

type table = saved.Table[dataset.Holding]

func open(storage *platformtest.Storage) *table { return saved.Open(storage, saved.Collection) }

func newStorage() *platformtest.Storage { return &platformtest.Storage{Items: map[string]string{}} }

func set(b *table, name string, copies int) {
	b.Edit(name, func(rows []dataset.Holding) []dataset.Holding {
		rows = slices.DeleteFunc(rows, func(row dataset.Holding) bool { return row.Name == name })
		return append(rows, dataset.Holding{CardID: dataset.CardID{Name: name, Rarity: 1}, Copies: copies})
	})
}

func expect(t *testing.T, b *table, want string) {
	t.Helper()
	var rows []string
	for _, row := range b.Rows {
		rows = append(rows, fmt.Sprint(row.Name, row.Copies))
	}
	slices.Sort(rows)
	if strings.Join(rows, " ") != want {
		t.Errorf("got %v, want %s", rows, want)
	}
}

// The samples are what released versions stored. Never change or remove one.
func TestSamplesOfEveryVersionOpen(t *testing.T) {
	storage := newStorage()
	for key, sample := range map[string]string{key: "collection-v1.json", "supportdeck.decks": "decks-v1.json", "supportdeck.sets": "sets-v1.json"} {
		text, err := os.ReadFile("testdata/" + sample)
		if err != nil {
			t.Fatal(err)
		}
		storage.Items[key] = string(text)
	}
	var got []string
	for _, row := range open(storage).Rows {
		got = append(got, fmt.Sprint(row.CardID, row.State, row.Copies, row.InUse))
	}
	for _, deck := range saved.Open(storage, saved.Decks).Rows {
		got = append(got, fmt.Sprint(deck.Name, deck.Cards()))
	}
	shelf, err := sets.Open(storage, data.Starter())
	if err != nil {
		t.Fatal(err)
	}
	got = append(got, fmt.Sprint(shelf.Current.Title, shelf.Set.Cards, shelf.Current.Source.ID))
	want := []string{"4* Dune Hermit emax 3 1", "0* Relay Attachée base 1 0", "Raids[4* Dune Hermit@evo2 4* Relay Wingmate@awakened]", "Mine[4* Ace]starter"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTabsKeepEachOthersEditsWithoutBeingTold(t *testing.T) {
	storage := newStorage()
	first, second := open(storage), open(storage)
	set(first, "a", 1)
	set(first, "b", 1)
	set(second, "c", 1)
	set(second, "b", 5)
	if first.Undo() == nil {
		t.Error("an edit that the other tab has built on was undone")
	}
	expect(t, open(storage), "a1 b5 c1")
	if err := first.Undo(); err != nil {
		t.Error(err)
	}
	expect(t, open(storage), "b5 c1")
}

func TestAnEditOfTwoRowsIsUndoneWholeOrNotAtAll(t *testing.T) {
	for changed, want := range map[string]string{"from": "from1 to3", "to": "to1", "other": "from3 other1"} {
		storage := newStorage()
		first := open(storage)
		set(first, "from", 3)
		first.Edit("the move", func(rows []dataset.Holding) []dataset.Holding {
			rows[0].Name = "to"
			return rows
		})
		set(open(storage), changed, 1)
		if err := first.Undo(); (err == nil) != (changed == "other") {
			t.Errorf("after a change to %q, Undo gives %v", changed, err)
		}
		expect(t, open(storage), want)
	}
}

func TestEditsOutlastFullOrBlockedStorage(t *testing.T) {
	for _, trouble := range []platformtest.Storage{{Full: true}, {Blocked: true}} {
		storage := newStorage()
		b := open(storage)
		set(b, "a", 1)
		storage.Full, storage.Blocked = trouble.Full, trouble.Blocked
		set(b, "b", 1)
		if b.Unsaved() == nil {
			t.Errorf("%+v went unnoticed", trouble)
		}
		storage.Full, storage.Blocked = false, false
		set(open(storage), "c", 1)
		set(b, "d", 1)
		if b.Unsaved() != nil {
			t.Error(b.Unsaved())
		}
		expect(t, open(storage), "a1 b1 c1 d1")
	}
}

func TestDamagedTextIsNeverLost(t *testing.T) {
	row := `{"name":"a","rarity":1,"state":"base","copies":1}`
	for _, damaged := range []string{
		`{"version":1,"rows":[{"na`, `null`, `[]`, `{"rows":[]}`,
		`{"version":1,"rows":[` + row + `,` + row + `]}`,
		`{"version":1,"rows":[` + strings.Replace(row, "1}", "-1}", 1) + `]}`,
	} {
		storage := newStorage()
		storage.Items[key], storage.Full = damaged, true
		b := open(storage)
		set(b, "a", 1)
		if storage.Items[key] != damaged {
			t.Errorf("%s was replaced, though there was no room for a copy", damaged)
		}
		storage.Full = false
		set(b, "b", 1)
		b = open(storage)
		expect(t, b, "a1 b1")
		if b.Damaged() != damaged {
			t.Errorf("kept %q of %q", b.Damaged(), damaged)
		}
		b.Discard()
		if open(storage).Damaged() != "" {
			t.Errorf("%s was not discarded", damaged)
		}
	}
}

func TestNewerDataIsLeftAlone(t *testing.T) {
	storage := newStorage()
	storage.Items[key] = `{"version":2,"rows":{"other":"shape"}}`
	before := maps.Clone(storage.Items)
	b := open(storage)
	set(b, "a", 1)
	if !errors.Is(b.Unsaved(), saved.ErrNewer) || !maps.Equal(storage.Items, before) {
		t.Errorf("got %v and %v", b.Unsaved(), storage.Items)
	}
}

func TestRowsThatWouldNotOpenAreNotStored(t *testing.T) {
	storage := newStorage()
	b := open(storage)
	set(b, "a", 1)
	set(b, "", 1)
	if !b.AtRisk() {
		t.Error("a row without a name went unnoticed")
	}
	expect(t, open(storage), "a1")
}
