package state

import "supportdeck/wasm/internal/platform"

// The saved books, as the argument of the actions below.
const (
	CollectionBook = "collection"
	DecksBook      = "decks"
)

// The actions that every book has.
const (
	Undo           platform.ActionName = "undo"
	ExportDamaged  platform.ActionName = "export-damaged"
	DiscardDamaged platform.ActionName = "discard-damaged"
)

var bookHandlers = map[platform.ActionName]handler{
	platform.StorageChanged: (*App).refreshBooks,
	Undo:                    (*App).undo,
	ExportDamaged:           (*App).exportDamaged,
	DiscardDamaged:          (*App).discardDamaged,
}

type book interface {
	Refresh()
	Undo()
	Discard()
	Damaged() string
}

func (a *App) books() map[string]book {
	return map[string]book{CollectionBook: a.Collection.Book, DecksBook: a.Workbench.Saved}
}

func (a *App) refreshBooks(platform.Action) error {
	for _, book := range a.books() {
		book.Refresh()
	}
	a.collectionChanged()
	return nil
}

func (a *App) undo(action platform.Action) error {
	a.books()[action.Arg].Undo()
	a.collectionChanged()
	return nil
}

func (a *App) exportDamaged(action platform.Action) error {
	a.host.Download("damaged-"+action.Arg+".txt", []byte(a.books()[action.Arg].Damaged()))
	return nil
}

func (a *App) discardDamaged(action platform.Action) error {
	a.books()[action.Arg].Discard()
	a.collectionChanged()
	return nil
}
