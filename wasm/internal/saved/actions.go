package saved

import "supportdeck/wasm/internal/platform"

// The actions that every book has. They take its noun.
const (
	Undo           platform.ActionName = "undo"
	ExportDamaged  platform.ActionName = "export-damaged"
	DiscardDamaged platform.ActionName = "discard-damaged"
)

// An AnyBook is a [Book] of any kind of row.
type AnyBook interface {
	Noun() string
	Refresh()
	Undo()
	Discard()
	Damaged() string
}

// Do handles those actions and other tabs' changes, and reports whether any book may have changed.
func Do(host platform.Host, action platform.Action, books ...AnyBook) (changed bool) {
	for _, book := range books {
		switch named := book.Noun() == action.Arg; {
		case action.Name == platform.StorageChanged:
			book.Refresh()
		case named && action.Name == Undo:
			book.Undo()
		case named && action.Name == DiscardDamaged:
			book.Discard()
		case named && action.Name == ExportDamaged:
			host.Download("damaged "+book.Noun()+".txt", []byte(book.Damaged()))
		default:
			continue
		}
		changed = true
	}
	return changed
}
