package collection

import (
	"fmt"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

type findByName struct{}

func (findByName) Do(s *Screen, name string) { s.app.Go(s.link.Set(nameKey, name)) }

// filterBy stays among all cards, also when it takes the last filter off.
func (s *Screen) filterBy(key, value string) {
	s.app.Go(s.link.Set(showKey, string(all)).Set(key, value))
}

// findByRarity takes 0 for any.
type findByRarity struct{ rarity int }

func (a findByRarity) Do(s *Screen) {
	if a.rarity == 0 {
		s.filterBy(rarityKey, "")
	} else {
		s.filterBy(rarityKey, strconv.Itoa(a.rarity))
	}
}

type toggleOwnedOnly struct{}

func (toggleOwnedOnly) Do(s *Screen) {
	if s.ownedOnly {
		s.filterBy(ownedKey, "")
	} else {
		s.filterBy(ownedKey, "1")
	}
}

// choose sets the use or the order.
type choose struct{ key string }

func (a choose) Do(s *Screen, value string) { s.filterBy(a.key, value) }

func (s *Screen) change(done string, edit func(*cards.Holdings)) {
	s.app.Record(done, s.app.Collection.Change(edit))
}

type chooseState struct{ state dataset.State }

func (a chooseState) Do(s *Screen) { s.adding = a.state }

// addCard adds a copy in the chosen state, or in the card's best if it cannot reach that.
type addCard struct{ card dataset.Card }

func (a addCard) Do(s *Screen) {
	addCopies{solver.Placement{Card: a.card.CardID, State: min(s.adding, a.card.BestState())}, 1}.Do(s)
}

// addTyped empties the field, so that the next name can be typed at once.
type addTyped struct{}

func (addTyped) Do(s *Screen) {
	if strings.TrimSpace(s.filter.Name) == "" {
		return
	}
	card, err := s.typed.Meant()
	if err != nil {
		s.app.Fail(err)
		return
	}
	findByName{}.Do(s, "")
	addCard{card}.Do(s)
}

type toggleTile struct{ tile tile }

func (a toggleTile) Do(s *Screen) {
	if s.opened == a.tile {
		s.opened = tile{}
	} else {
		s.opened = a.tile
	}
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
		for _, card := range s.found.Cards {
			if !h.Owns(card.CardID) {
				h.Add(dataset.Holding{CardID: card.CardID, State: min(s.adding, card.BestState()), Copies: 1})
			}
		}
	})
}

type evolveFound struct{}

func (evolveFound) Do(s *Screen) {
	s.change("Evolved "+s.allFound(), func(h *cards.Holdings) {
		for _, card := range s.found.Cards {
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
	for _, card := range s.found.Cards {
		copies += s.app.Collection.CopiesOf(card.CardID)
	}
	if copies == 0 {
		s.app.Tell("You own none of these cards.")
		return
	}
	s.app.Confirm(fmt.Sprintf("Remove %d of your %s?", copies, ui.Few(s.app.Collection.Copies, "card")), "Remove", func() {
		done := "Removed " + s.allFound()
		s.app.Record(done, s.app.ReplaceCards(done, func(h *cards.Holdings) {
			for _, card := range s.found.Cards {
				h.TakeAll(card.CardID)
			}
		})...)
	})
}

func (s *Screen) allFound() string { return "the " + ui.Few(len(s.found.Cards), "card") + " found" }
