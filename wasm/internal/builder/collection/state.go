// Package collection is the screen on which the player enters the cards that they own.
package collection

import (
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/collection/transfer"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

// The link's settings.
const showKey, nameKey, rarityKey, ownedKey, useKey, sortKey = "show", "name", "rarity", "owned", "use", "sort"

// orders has the ways to sort, by their names in a link.
var orders = map[string]func(a, b dataset.Card) int{
	"name":   func(a, b dataset.Card) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) },
	"rarity": func(a, b dataset.Card) int { return b.Rarity - a.Rarity },
	"cost":   func(a, b dataset.Card) int { return a.Cost - b.Cost },
}

// A step says which cards are shown. A new player takes them in this order.
type step string

const (
	carriers step = ""
	fillers  step = "fillers"
	all      step = "all"
)

// A Screen is the state of "My cards".
type Screen struct {
	app      *builder.App
	transfer *transfer.Panel
	best     *bestDeck
	uses     *uses

	link      route.Route
	step      step
	filter    dataset.Filter
	ownedOnly bool
	// use is the key of the one whose cards are shown, or "".
	use string
	// found loses cards only with a change of the link or the set, so no tile moves away under a thumb.
	found cards.Found
	// typed are those found by name, owned or not, for Enter must not pass a card over for an owned namesake.
	typed cards.Found
	set   *dataset.Set

	// adding is the state of the copies that a tap adds.
	adding dataset.State
	// opened is the tile whose copies are being edited.
	opened tile
}

// A tile is a card in the grid. Skill is that which it is listed under, or "".
type tile struct {
	card  dataset.CardID
	skill string
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	s := &Screen{app: app, transfer: transfer.New(app), best: newBestDeck(app)}
	s.uses = newUses(app, func() { s.find(s.found.Cards) })
	return s
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	s.transfer.Open(visit.Cause)
	s.best.refresh()
	s.uses.refresh()
	var listed []dataset.Card
	if visit.Cause == page.Refreshed && s.set == s.app.Set() {
		listed = s.found.Cards
	}
	s.read(visit.Route)
	s.find(listed)
	return nil
}

// find works out the cards of the grid. Those that are listed stay, even if the filter of
// what is owned no longer passes them.
func (s *Screen) find(listed []dataset.Card) {
	switch s.step {
	case carriers:
		s.found = cards.Found{}
	case fillers:
		s.found = cards.Found{Cards: usefulFillers(s.set, s.ownedCarriers())}
	case all:
		s.found = cards.Search(s.set, s.filter)
	}
	s.typed = s.found
	s.found.Cards = slices.DeleteFunc(slices.Clone(s.found.Cards), func(card dataset.Card) bool {
		if s.use != "" {
			return s.uses.copies[card.CardID][s.use] == 0
		}
		return s.ownedOnly && s.app.Collection.Owned[card.CardID] == nil && !slices.Contains(listed, card)
	})
	if order := orders[s.link.Get(sortKey)]; order != nil {
		lists.SortBy(s.found.Cards, order)
	}
}

// read takes a setting that cannot be read as off, which its control then shows.
func (s *Screen) read(link route.Route) {
	rarity, _ := strconv.Atoi(link.Get(rarityKey))
	s.link, s.set = link, s.app.Set()
	s.filter = dataset.Filter{Name: link.Get(nameKey), Rarity: rarity}
	s.ownedOnly = link.Get(ownedKey) == "1"
	s.step, s.use = step(link.Get(showKey)), link.Get(useKey)
	if !slices.ContainsFunc(allUses, func(use use) bool { return use.key == s.use }) {
		s.use = ""
	}
	if s.filter != (dataset.Filter{}) || s.ownedOnly || s.use != "" || link.Get(sortKey) != "" || s.step != carriers && s.step != fillers {
		s.step = all
	}
}

// ownedCarriers returns the skills, each with only those of its carriers that the player has.
func (s *Screen) ownedCarriers() []dataset.Skill {
	skills := slices.Clone(s.set.Skills)
	for i, skill := range skills {
		skills[i].Carriers = slices.DeleteFunc(slices.Clone(skill.Carriers), func(carrier dataset.Carrier) bool {
			return s.app.Collection.Owned[carrier.CardID] == nil
		})
	}
	return skills
}
