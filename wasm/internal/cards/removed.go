package cards

import (
	"encoding/json"
	"slices"

	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// maxRemovals is how many are kept.
const maxRemovals = 3

// A Removal is what one action replaced or emptied. It outlasts a reload, which Undo does not.
type Removal struct {
	// Cause is that action, such as "Imported cards.csv".
	Cause string `json:"cause"`
	// OnlyCards is set if the backup stands for the collection alone.
	OnlyCards bool `json:"only_cards"`
	// Backup is the text of a backup file.
	Backup string `json:"backup"`
}

// Contents returns what was removed.
func (r Removal) Contents() (Backup, error) {
	var backup Backup
	err := json.Unmarshal([]byte(r.Backup), &backup)
	return backup, err
}

// Removed are the latest removals, the newest first.
type Removed struct{ *storage.Table[Removal] }

// OpenRemoved reads them.
func OpenRemoved(lasting platform.Storage) Removed {
	return Removed{storage.Open(lasting, removedFormat)}
}

// Keep adds a removal, unless it is empty. If storage is full, older ones make room for it.
func (r Removed) Keep(cause string, onlyCards bool, backup Backup) storage.Change {
	if len(backup.Collection)+len(backup.Decks)+len(backup.Settings)+len(backup.sets) == 0 {
		return nil
	}
	// A backup always encodes.
	text, _ := json.Marshal(backup)
	removal := Removal{cause, onlyCards, string(text)}
	keep := func(most int) storage.Change {
		return r.Edit(func(rows []Removal) []Removal {
			rows = slices.Insert(withoutRemoval(rows, removal), 0, removal)
			return rows[:min(len(rows), most)]
		})
	}
	change := keep(maxRemovals)
	if change != nil && change.AtRisk() {
		change.Revert()
		change = keep(1)
	}
	return change
}

// Forget drops a removal.
func (r Removed) Forget(removal Removal) storage.Change {
	return r.Edit(func(rows []Removal) []Removal { return withoutRemoval(rows, removal) })
}

func withoutRemoval(rows []Removal, removal Removal) []Removal {
	return slices.DeleteFunc(rows, func(row Removal) bool { return row.Backup == removal.Backup })
}
