// Package workbench is the screen on which one deck of named cards is edited,
// rated and saved. The deck, its name and its pins are all in the URL.
package workbench

import (
	"errors"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

// A Screen is the state of the workbench.
type Screen struct {
	app   *builder.App
	name  string
	slots []slot
	// unread says what of the link could not be read.
	unread error
	// missing are the link's cards that the set lacks. They stay in it, for another set may have them.
	missing []string
	lastID  slotID
	// decksRead counts the decks that have come from a link, and not by an edit.
	decksRead int

	// find is the text of the card search.
	find string
}

// A slotID tells copies of one card apart.
type slotID int

// A slot is a card on the workbench. A pinned one stays when the solver fills the rest.
type slot struct {
	solver.Placed
	id     slotID
	pinned bool
}

// New returns the screen, with the deck that it last had in this tab.
func New(app *builder.App) builder.Screen {
	s := &Screen{app: app}
	s.read(app.Last(builder.WorkbenchPath))
	app.Guard(func() bool { return s.isUnsaved() && !app.Keeps(builder.WorkbenchPath) })
	return s
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	if visit.Cause != page.Followed {
		s.read(visit.Route)
		return nil
	}
	// A bare link names no deck, so it leads to the one in the making.
	if visit.Route == visit.Path() {
		s.read(s.app.Last(builder.WorkbenchPath))
		s.app.Correct(s.app.Last(builder.WorkbenchPath))
		return nil
	}
	// A renamed card, or another set, may have changed the deck in the making.
	s.read(s.app.Last(builder.WorkbenchPath))
	before, unsaved := s.link(), s.isUnsaved()
	s.read(visit.Route)
	if s.link() != before {
		s.app.ScrollTo(benchID)
	}
	if s.link() != before && unsaved {
		s.record("Put another deck on the workbench", before)
	}
	return nil
}

// record offers to go back to the deck as it was.
func (s *Screen) record(done string, before route.Route) {
	// The deck that goes in turn is one step of the Back button away.
	s.app.Record(done, page.Undoer{Undo: func() { s.app.Go(before) }})
}

func (s *Screen) read(link route.Route) {
	values, damage := link.Values()
	deck, err := solver.ParseCards(s.app.Set(), values["card"])
	s.unread = errors.Join(damage, s.app.BlameSet(link, err))
	s.missing = slices.DeleteFunc(values["card"], func(text string) bool {
		_, err := solver.ParseCards(s.app.Set(), []string{text})
		return err == nil
	})
	// The slots keep their IDs through the screen's own edits.
	if slices.Equal(deck, s.cards()) && link == s.link() {
		return
	}
	s.decksRead++
	s.name, s.slots = values.Get("name"), nil
	pins := values["pin"]
	for _, card := range deck {
		at := slices.Index(pins, card.Placement().String())
		if at >= 0 {
			pins = slices.Delete(pins, at, at+1)
		}
		s.place(card, at >= 0)
	}
}

func (s *Screen) place(card solver.Placed, pinned bool) {
	s.lastID++
	s.slots = append(s.slots, slot{card, s.lastID, pinned})
}

func (s *Screen) link() route.Route {
	link := builder.DeckLink(cards.DeckOf(s.name, s.cards())).With("card", s.missing...)
	for _, pin := range s.pins() {
		link = link.With("pin", pin.String())
	}
	return link
}

func (s *Screen) cards() []solver.Placed {
	placed := make([]solver.Placed, len(s.slots))
	for i, slot := range s.slots {
		placed[i] = slot.Placed
	}
	return placed
}

func (s *Screen) pins() []solver.Placement {
	var pins []solver.Placement
	for _, slot := range s.slots {
		if slot.pinned {
			pins = append(pins, slot.Placement())
		}
	}
	return pins
}

// deck returns the deck as it would be saved.
func (s *Screen) deck() cards.Deck { return cards.DeckOf(strings.TrimSpace(s.name), s.cards()) }

func (s *Screen) isUnsaved() bool {
	return len(s.slots) > 0 && !slices.ContainsFunc(s.app.Decks.Rows, s.deck().Is)
}

func (s *Screen) found() cards.Found {
	if strings.TrimSpace(s.find) == "" {
		return cards.Found{}
	}
	return cards.Search(s.app.Set(), dataset.Filter{Name: s.find})
}

// fillLink asks for the best deck around the pins, by the player's own settings. With "Only
// my cards", a pin takes the state of the copy that stands in for it, or else counts as obtained.
func (s *Screen) fillLink() route.Route {
	var pinned []solver.Placed
	for _, slot := range s.slots {
		if slot.pinned {
			pinned = append(pinned, slot.Placed)
		}
	}
	link := query.Personal(s.app, builder.BestPath).WithOwn(query.NameKey, s.deck().Name)
	for _, card := range s.app.Collection.Own(pinned) {
		switch {
		case !link.Mine || card.Ownership == solver.Free:
		case card.Ownership == solver.MoreEvolved:
			card.State = card.Held
		default:
			link.Query.Obtain = append(link.Query.Obtain, card.Placement())
		}
		link.Query.Pins = append(link.Query.Pins, card.Placement())
	}
	return link.Route()
}
