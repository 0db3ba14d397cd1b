package workbench

import (
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/page"
)

// changed puts the edited deck in the URL.
func (s *Screen) changed() { s.app.Go(s.link()) }

// position returns where a slot is. A view names only slots that there are.
func (s *Screen) position(id slotID) int {
	return slices.IndexFunc(s.slots, func(slot slot) bool { return slot.id == id })
}

type findCard struct{}

func (findCard) Do(s *Screen, text string) { s.find = text }

type placeCard struct{ card dataset.Card }

func (a placeCard) Do(s *Screen) {
	s.place(solver.Placed{Card: a.card, State: s.app.Collection.NextCopy(s.cards(), a.card)}, false)
	s.find = ""
	s.changed()
}

type placeTyped struct{}

func (placeTyped) Do(s *Screen) {
	card, err := s.found().Meant()
	if err != nil {
		s.app.Fail(err)
		return
	}
	placeCard{card}.Do(s)
}

type takeCard struct{ slot slotID }

func (a takeCard) Do(s *Screen) {
	at, before, deck := s.position(a.slot), s.link(), s.decksRead
	taken := s.slots[at]
	s.slots = slices.Delete(s.slots, at, at+1)
	s.changed()
	s.app.Record("Took out "+cardview.Label(taken.CardID), page.Undoer{Undo: func() {
		// The card goes back into its own deck, and never into another.
		if s.decksRead != deck || len(s.slots) == solver.MaxSize {
			s.app.Go(before)
			return
		}
		s.slots = slices.Insert(s.slots, min(at, len(s.slots)), taken)
		s.changed()
	}})
}

type dropMissing struct{}

func (dropMissing) Do(s *Screen) {
	s.missing = nil
	s.changed()
}

type togglePin struct{ slot slotID }

func (a togglePin) Do(s *Screen) {
	slot := &s.slots[s.position(a.slot)]
	slot.pinned = !slot.pinned
	s.changed()
}

type setState struct {
	slot  slotID
	state dataset.State
}

func (a setState) Do(s *Screen) {
	s.slots[s.position(a.slot)].State = a.state
	s.changed()
}

type startEmpty struct{}

func (startEmpty) Do(s *Screen) {
	before, unsaved := s.link(), s.isUnsaved()
	s.app.Go(builder.WorkbenchPath)
	s.app.ScrollTo(benchID)
	if unsaved {
		s.record("Cleared the workbench", before)
	}
}

type typeName struct{}

func (typeName) Do(s *Screen, name string) {
	s.name = name
	s.changed()
}

type saveDeck struct{}

func (saveDeck) Do(s *Screen) {
	deck := s.deck()
	if deck.Name == "" || len(s.slots) == 0 {
		s.app.Fail(errors.New("a deck needs a name and a card before you save it"))
		return
	}
	done := "Added " + deck.Name + " to your decks"
	if _, taken := s.app.Decks.Named(deck.Name); taken {
		done = "Replaced " + deck.Name
	}
	s.app.Record(done, s.app.Decks.Save(deck))
}
