package storage_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/storage"
)

const key = "supportdeck.collection"

type table = storage.Table[dataset.Holding]

func open(browser *headless.Storage) *table { return storage.Open(browser, cards.CollectionFormat) }

func set(owned *table, name string, copies int) storage.Change {
	return owned.Edit(func(rows []dataset.Holding) []dataset.Holding {
		rows = slices.DeleteFunc(rows, func(row dataset.Holding) bool { return row.Name == name })
		return append(rows, dataset.Holding{CardID: dataset.CardID{Name: name, Rarity: 1}, Copies: copies})
	})
}

func undo(change storage.Change) error {
	err := change.Check()
	if err == nil {
		change.Revert()
	}
	return err
}

func expect(t *testing.T, owned *table, want string) {
	t.Helper()
	var rows []string
	for _, row := range owned.Rows {
		rows = append(rows, fmt.Sprint(row.Name, row.Copies))
	}
	slices.Sort(rows)
	if strings.Join(rows, " ") != want {
		t.Errorf("got %v, want %s", rows, want)
	}
}

func TestTabsKeepEachOthersEditsWithoutBeingTold(t *testing.T) {
	browser := headless.NewStorage()
	first, second := open(browser), open(browser)
	a, b := set(first, "a", 1), set(first, "b", 1)
	set(second, "c", 1)
	set(second, "b", 5)
	if undo(b) == nil {
		t.Error("an edit that the other tab has built on was undone")
	}
	expect(t, open(browser), "a1 b5 c1")
	if err := undo(a); err != nil {
		t.Error(err)
	}
	expect(t, open(browser), "b5 c1")
}

func TestAnEditOfTwoRowsIsUndoneWholeOrNotAtAll(t *testing.T) {
	for changed, want := range map[string]string{"from": "from1 to3", "to": "to1", "other": "from3 other1"} {
		browser := headless.NewStorage()
		first := open(browser)
		set(first, "from", 3)
		move := first.Edit(func(rows []dataset.Holding) []dataset.Holding {
			rows[0].Name = "to"
			return rows
		})
		set(open(browser), changed, 1)
		if err := undo(move); (err == nil) != (changed == "other") {
			t.Errorf("after a change to %q, Undo gives %v", changed, err)
		}
		expect(t, open(browser), want)
	}
}

func TestEditsOutlastFullOrBlockedStorage(t *testing.T) {
	for _, trouble := range []headless.Storage{{Full: true}, {Blocked: true}} {
		browser := headless.NewStorage()
		owned := open(browser)
		set(owned, "a", 1)
		browser.Full, browser.Blocked = trouble.Full, trouble.Blocked
		set(owned, "b", 1)
		if owned.Unsaved() == nil {
			t.Errorf("%+v went unnoticed", trouble)
		}
		browser.Full, browser.Blocked = false, false
		set(open(browser), "c", 1)
		set(owned, "d", 1)
		if owned.Unsaved() != nil {
			t.Error(owned.Unsaved())
		}
		expect(t, open(browser), "a1 b1 c1 d1")
	}
}

func TestDamagedTextIsNeverLost(t *testing.T) {
	row := `{"name":"a","rarity":1,"state":"base","copies":1}`
	for _, damaged := range []string{
		`{"version":1,"rows":[{"na`, `null`, `[]`, `{"rows":[]}`,
		`{"version":1,"rows":[` + row + `,` + row + `]}`,
		`{"version":1,"rows":[` + strings.Replace(row, "1}", "-1}", 1) + `]}`,
	} {
		browser := headless.NewStorage()
		browser.Items[key], browser.Full = damaged, true
		owned := open(browser)
		set(owned, "a", 1)
		if browser.Items[key] != damaged {
			t.Errorf("%s was replaced, though there was no room for a copy", damaged)
		}
		browser.Full = false
		set(owned, "b", 1)
		owned = open(browser)
		expect(t, owned, "a1 b1")
		if owned.Damaged() != damaged {
			t.Errorf("kept %q of %q", owned.Damaged(), damaged)
		}
		owned.Discard()
		if open(browser).Damaged() != "" {
			t.Errorf("%s was not discarded", damaged)
		}
	}
}

func TestNewerDataIsLeftAlone(t *testing.T) {
	browser := headless.NewStorage()
	browser.Items[key] = `{"version":2,"rows":{"other":"shape"}}`
	before := maps.Clone(browser.Items)
	owned := open(browser)
	set(owned, "a", 1)
	if !errors.Is(owned.Unsaved(), storage.ErrNewer) || !maps.Equal(browser.Items, before) {
		t.Errorf("got %v and %v", owned.Unsaved(), browser.Items)
	}
}

func TestRowsThatWouldNotOpenAreNotStored(t *testing.T) {
	browser := headless.NewStorage()
	owned := open(browser)
	set(owned, "a", 1)
	set(owned, "", 1)
	if !owned.AtRisk() {
		t.Error("a row without a name went unnoticed")
	}
	expect(t, open(browser), "a1")
}

func TestDraftIsKeptWholeOrNotAtAll(t *testing.T) {
	host := headless.NewHost(nil)
	draft := storage.NewDraft[string](host, "note", 1)
	draft.Save("short")
	if text, _ := storage.NewDraft[string](host, "note", 1).Load(); text != "short" || draft.AtRisk() {
		t.Errorf("got %q", text)
	}
	if _, found := storage.NewDraft[string](host, "note", 2).Load(); found {
		t.Error("another version was read")
	}
	host.Tab.Full = true
	draft.Save("much longer")
	if text, found := draft.Load(); found || !draft.AtRisk() {
		t.Errorf("a draft that did not fit left %q", text)
	}
}
