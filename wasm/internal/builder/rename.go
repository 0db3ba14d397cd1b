package builder

import (
	"errors"
	"strings"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
)

// ReplaceSet saves new files for the set in use. If those give a card another name
// or rarity, the player's copies, decks and last links follow it: all of them, or
// with an error none.
func (a *App) ReplaceSet(files dataset.Files, from, to dataset.CardID) ([]storage.Change, error) {
	changes := []storage.Change{a.Sets.Replace(files)}
	if from == to || from == (dataset.CardID{}) {
		a.Sets.Sync()
		return changes, nil
	}
	changes = append(changes, a.Collection.RenameCard(from, to), a.Decks.RenameCard(from, to))
	if err := storage.Together(changes...); err != nil {
		return nil, err
	}
	a.refresh()
	a.renameInLinks(from, to)
	copies, decks := a.Collection.CopiesOf(to), a.Decks.Holding(to)
	return append(changes, page.Undoer{Undo: func() { a.renameInLinks(to, from) }, Refuse: func() error {
		a.refresh()
		if a.Collection.CopiesOf(to) > copies || a.Decks.Holding(to) > decks {
			return errors.New("another tab has put the card to use under its new name")
		}
		return nil
	}}), nil
}

func (a *App) renameInLinks(from, to dataset.CardID) {
	for path, link := range a.last {
		a.last[path] = renamed(link, from.String(), to.String())
	}
	a.lastDraft.Save(a.last)
}

// renamed keeps the order of the settings, and the state that may follow a card.
func renamed(link route.Route, from, to string) route.Route {
	before, after := route.Escape(from), route.Escape(to)
	settings := strings.Split(string(link), "&")
	for i, setting := range settings {
		if cardIn(setting) == before {
			settings[i] = strings.Replace(setting, "="+before, "="+after, 1)
		}
	}
	return route.Route(strings.Join(settings, "&"))
}

func cardIn(setting string) string {
	_, value, _ := strings.Cut(setting, "=")
	card, _, _ := strings.Cut(value, "@")
	return card
}
