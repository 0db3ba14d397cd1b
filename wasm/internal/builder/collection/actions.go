package collection

import (
	"fmt"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

type findByName struct{}

func (findByName) Do(s *Screen, name string) { s.app.Go(s.link.Set(nameKey, name)) }

// findByRarity takes 0 for any.
type findByRarity struct{ rarity int }

func (a findByRarity) Do(s *Screen) {
	if a.rarity == 0 {
		s.app.Go(s.link.Set(rarityKey))
	} else {
		s.app.Go(s.link.Set(rarityKey, strconv.Itoa(a.rarity)))
	}
}

type toggleOwnedOnly struct{}

func (toggleOwnedOnly) Do(s *Screen) {
	if s.ownedOnly {
		s.app.Go(s.link.Set(ownedKey))
	} else {
		s.app.Go(s.link.Set(ownedKey, "1"))
	}
}

func (s *Screen) change(done string, edit func(*cards.Holdings)) {
	s.app.Record(done, s.app.Collection.Change(edit))
}

// addCopies and addInUse take 1 or -1.
type addCopies struct {
	of     solver.Placement
	number int
}

func (a addCopies) Do(s *Screen) {
	done := "Added " + cardview.Placement(a.of)
	if a.number < 0 {
		done = "Removed " + cardview.Placement(a.of)
	}
	s.change(done, func(h *cards.Holdings) {
		h.Add(dataset.Holding{CardID: a.of.Card, State: a.of.State, Copies: a.number})
	})
}

type addInUse struct {
	of     solver.Placement
	number int
}

func (a addInUse) Do(s *Screen) {
	done := "Put " + cardview.Placement(a.of) + " in use"
	if a.number < 0 {
		done = "Freed " + cardview.Placement(a.of)
	}
	s.change(done, func(h *cards.Holdings) { h.Add(dataset.Holding{CardID: a.of.Card, State: a.of.State, InUse: a.number}) })
}

type moveCopies struct {
	of solver.Placement
	to dataset.State
}

func (a moveCopies) Do(s *Screen) {
	done := fmt.Sprintf("Set %s to %s", cardview.Label(a.of.Card), a.to)
	s.change(done, func(h *cards.Holdings) { h.Move(a.of, solver.Placement{Card: a.of.Card, State: a.to}) })
}

type ownFound struct{}

func (ownFound) Do(s *Screen) {
	s.change("Added "+s.allFound(), func(h *cards.Holdings) {
		for _, card := range s.found {
			if !h.Owns(card.CardID) {
				h.Add(dataset.Holding{CardID: card.CardID, Copies: 1})
			}
		}
	})
}

type evolveFound struct{}

func (evolveFound) Do(s *Screen) {
	s.change("Evolved "+s.allFound(), func(h *cards.Holdings) {
		for _, card := range s.found {
			for state := range dataset.Emax {
				h.Move(solver.Placement{Card: card.CardID, State: state}, solver.Placement{Card: card.CardID, State: dataset.Emax})
			}
		}
	})
}

// removeFound asks first, for it may empty the collection.
type removeFound struct{}

func (removeFound) Do(s *Screen) {
	copies := 0
	for _, card := range s.found {
		copies += s.app.Collection.CopiesOf(card.CardID)
	}
	if copies == 0 {
		s.app.Tell("You own none of these cards.")
		return
	}
	s.app.Confirm(fmt.Sprintf("Remove %d of your %s?", copies, ui.Few(s.app.Collection.Copies, "card")), "Remove", func() {
		s.change("Removed "+s.allFound(), func(h *cards.Holdings) {
			for _, card := range s.found {
				for state := dataset.Base; state <= card.BestState(); state++ {
					h.Take(solver.Placement{Card: card.CardID, State: state})
				}
			}
		})
	})
}

func (s *Screen) allFound() string { return "the " + ui.Few(len(s.found), "card") + " found" }

// findBestDeck turns on "Only my cards" for good, as its switch does.
type findBestDeck struct{}

func (findBestDeck) Do(s *Screen) {
	s.app.Remember(builder.Mine, "1")
	s.app.Go(s.app.Last(builder.BestPath).Set(string(builder.Mine), "1"))
}

type removeStray struct{ row solver.Placement }

func (a removeStray) Do(s *Screen) {
	s.change("Removed "+a.row.Card.Name, func(h *cards.Holdings) { h.Take(a.row) })
}
