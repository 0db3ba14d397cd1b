// Package collection is the screen on which the player enters the cards that they own.
package collection

import (
	"slices"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

// The link's settings, which are the filters.
const nameKey, rarityKey, ownedKey = "name", "rarity", "owned"

// A Screen is the state of "My cards".
type Screen struct {
	app      *builder.App
	importer *importer

	link      route.Route
	filter    dataset.Filter
	ownedOnly bool
	// found loses cards only with a change of the filters or the set, so no row moves away under a thumb.
	found []dataset.Card
	set   *dataset.Set
}

// New returns the screen.
func New(app *builder.App) builder.Screen { return &Screen{app: app, importer: newImporter(app)} }

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	s.importer.read()
	var listed []dataset.Card
	if visit.Cause == page.Refreshed && s.set == s.app.Set() {
		listed = s.found
	}
	// A filter that cannot be read is off, as its control then shows.
	rarity, _ := strconv.Atoi(visit.Get(rarityKey))
	s.link, s.set = visit.Route, s.app.Set()
	s.filter, s.ownedOnly = dataset.Filter{Name: visit.Get(nameKey), Rarity: rarity}, visit.Get(ownedKey) == "1"
	s.found = s.set.Find(s.filter)
	if s.ownedOnly {
		s.found = slices.DeleteFunc(s.found, func(card dataset.Card) bool {
			return s.app.Collection.Owned[card.CardID] == nil && !slices.Contains(listed, card)
		})
	}
	return nil
}
