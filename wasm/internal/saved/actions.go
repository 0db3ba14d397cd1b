package saved

import "supportdeck/wasm/internal/platform"

// The actions that every table has. They take its noun.
const (
	Undo           platform.ActionName = "undo"
	ExportDamaged  platform.ActionName = "export-damaged"
	DiscardDamaged platform.ActionName = "discard-damaged"
)

// An AnyTable is a [Table] of any kind of row.
type AnyTable interface {
	Noun() string
	Refresh()
	Undo() error
	Discard()
	Damaged() string
}

// Do handles those actions and other tabs' changes, and reports whether any table may have
// changed. The site shows a refusal.
func Do(host platform.Host, site *platform.Site, action platform.Action, tables ...AnyTable) (changed bool) {
	for _, table := range tables {
		switch named := table.Noun() == action.Arg; {
		case action.Name == platform.StorageChanged:
			table.Refresh()
		case named && action.Name == Undo:
			site.Broken = table.Undo()
		case named && action.Name == DiscardDamaged:
			table.Discard()
		case named && action.Name == ExportDamaged:
			host.Download("damaged "+table.Noun()+".txt", []byte(table.Damaged()))
		default:
			continue
		}
		changed = true
	}
	return changed
}
