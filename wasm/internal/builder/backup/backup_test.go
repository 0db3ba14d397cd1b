package backup_test

import (
	"maps"
	"os"
	"strings"
	"testing"

	"supportdeck/wasm/internal/builder/buildertest"
	"supportdeck/wasm/internal/web/pagetest"
	"supportdeck/wasm/internal/web/platform"
)

// sample is what a released version wrote. Never change or remove it.
func sample(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/backup-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// open previews a backup in a browser that has a card.
func open(t *testing.T, text string) (tab *pagetest.Tab, stored map[string]string) {
	t.Helper()
	tab = buildertest.Open(t, "/cards")
	buildertest.Import(tab, "Relay Wingmate")
	tab.Go("/backup")
	tab.Upload("Restore a backup", platform.File{Name: "b.json", Content: []byte(text)})
	tab.Settle()
	return tab, maps.Clone(tab.Lasting.Items)
}

func TestVersion1IsRestoredWholeAndCanBeUndone(t *testing.T) {
	tab, before := open(t, sample(t))
	tab.Tap("Restore")
	for _, table := range []string{"collection", "decks", "sets", "settings"} {
		// A table is stored in its latest version.
		_, stored, _ := strings.Cut(tab.Lasting.Items["supportdeck."+table], `"rows":`)
		if stored == "" || !strings.Contains(sample(t), stored) {
			t.Errorf("%s is %q", table, stored)
		}
	}
	tab.Tap("Undo")
	if got := tab.Lasting.Items["supportdeck.collection"]; got != before["supportdeck.collection"] {
		t.Errorf("after Undo the collection is %s", got)
	}
}

func TestUnsoundBackupChangesNothing(t *testing.T) {
	with := func(old, changed string) string { return strings.Replace(sample(t), old, changed, 1) }
	for text, cause := range map[string]string{
		"":                                 "it is damaged",
		sample(t)[:200]:                    "it is damaged",
		"name\nDune Hermit":                "it is damaged, or no backup",
		"[1]":                              "not one of this site's backups",
		"null":                             "not one of this site's backups",
		with(`"version":1`, `"version":2`): "a newer version",
		with(`"decks":{"version":1`, `"decks":{"version":99`): "a newer version",
		with(`"decks":`, `"deck":`):                           "it lacks its list of decks",
		with(`"copies":3`, `"copies":-3`):                     "its collection cannot be read",
		with(`"files":["`, `"files":["\u0000`):                `its card set "Mine" cannot be read`,
	} {
		tab, before := open(t, text)
		tab.Shows("Nothing was restored from b.json", cause)
		if tab.Hooks("preview", "") != nil || !maps.Equal(before, tab.Lasting.Items) {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestNotesFollowAnEditIntoTheBackup(t *testing.T) {
	tab := buildertest.Open(t, "/edit-skill?id=Warn")
	tab.Fill("Nickname", "Scouts")
	tab.Tap("Save")
	tab.Go("/backup")
	tab.Tap("Download")

	other, _ := open(t, tab.Downloads["support-deck-backup.json"])
	other.Tap("Restore")
	other.Go("/skill?id=Decoy")
	other.Shows("Decoys draw fire", "It works against Early Warning.", "These effects are invented")
	other.Go("/deck?card=Freeborn Relay Consul&card=Dominion Harbor Quartermaster Unit&card=Dominion Orbital Ace")
	other.Shows("Scouts and Decoy work against each other.")
}

func TestRestoreIsUndoneAfterOtherChanges(t *testing.T) {
	tab, _ := open(t, sample(t))
	tab.Tap("Restore", "Best")
	tab.Fill("cap", "7")
	tab.Fill("cap", "77")
	tab.Tap("Undo: Changed your cap", "Undo more", "My cards")
	tab.Shows("1 card owned", "Starter set: 150 cards")
}

func TestWhatWasRemovedIsBroughtBackAfterAReload(t *testing.T) {
	for name, remove := range map[string]func(*pagetest.Tab){
		"a restore": func(tab *pagetest.Tab) { tab.Tap("Restore") },
		"a replacing import": func(tab *pagetest.Tab) {
			buildertest.Preview(tab, "Dune Hermit")
			tab.Tap("Replace")
		},
		"an emptying": func(tab *pagetest.Tab) {
			tab.Go("/collection?show=all")
			tab.Tap("Remove all", "Remove")
		},
	} {
		tab, before := open(t, sample(t))
		remove(tab)
		if tab.Lasting.Items["supportdeck.collection"] == before["supportdeck.collection"] {
			t.Fatalf("%s removes nothing", name)
		}
		tab.Go("/backup")
		tab.Reload()
		tab.Tap("Bring back what you had")
		if got := tab.Lasting.Items["supportdeck.collection"]; got != before["supportdeck.collection"] {
			t.Errorf("after %s the collection is %s", name, got)
		}
	}
}
