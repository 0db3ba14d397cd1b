package builder

import (
	"slices"

	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/storage"
)

// Record is [page.Site.Record]. A card that the player has just gained is no longer one that they lack.
func (a *App) Record(done string, changes ...storage.Change) {
	before := *a.Collection
	a.Collection.Sync(a.Set())
	var gained []solver.Setting
	for _, card := range a.Profile().Query.Exclude {
		if a.Collection.CopiesOf(card) > before.CopiesOf(card) {
			gained = append(gained, solver.Setting{Key: cards.LackKey, Value: card.String()})
		}
	}
	if gained != nil {
		changes = append(changes, a.Settings.Change(gained, nil))
	}
	a.Site.Record(done, changes...)
}

// ReplaceCards makes an edit that may take away much of the collection, which can then be brought back.
// The caller records the changes.
func (a *App) ReplaceCards(done string, edit func(*cards.Holdings)) []storage.Change {
	a.Collection.Refresh()
	before := cards.Backup{Collection: a.Collection.Rows}
	change := a.Collection.Change(edit)
	if change == nil {
		return nil
	}
	return []storage.Change{change, a.Removed.Keep(done, true, before)}
}

// Restore puts a backup in place of all that the player has, which can then be brought back.
func (a *App) Restore(done string, backup cards.Backup) error {
	a.refresh()
	before := a.Backup()
	changes, err := a.Tables.Restore(backup)
	if err != nil {
		return err
	}
	a.refresh()
	if slices.ContainsFunc(changes, func(change storage.Change) bool { return change != nil }) {
		changes = append(changes, a.Removed.Keep(done, false, before))
	}
	a.Record(done, changes...)
	return nil
}

// ChangeSets makes a change to the card sets, and has the player's cards, decks and
// settings follow to the names of the set that is then in use: all of them, or with an error none.
// The caller records the changes.
func (a *App) ChangeSets(change func() storage.Change) ([]storage.Change, error) {
	a.refresh()
	defer a.refresh()
	before := a.Sets.Naming()
	changes := []storage.Change{change()}
	a.Sets.Sync()
	after := a.Sets.Naming()
	changes = append(changes, a.Follow(cards.Translation{From: before, To: after})...)
	if err := storage.Together(changes...); err != nil || changes[0] == nil {
		return nil, err
	}
	// Another tab may store more under the new names, before this one undoes them.
	followBack := func() { a.Follow(cards.Translation{From: after, To: before, OnlyUnknown: true}) }
	return slices.Insert(changes, 0, storage.Change(page.Undoer{Undo: followBack})), nil
}

// RecordSets is [App.ChangeSets] as a step of its own.
func (a *App) RecordSets(done string, change func() storage.Change) {
	changes, err := a.ChangeSets(change)
	a.Fail(err)
	a.Record(done, changes...)
}
