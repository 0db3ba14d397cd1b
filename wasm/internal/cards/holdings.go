package cards

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// Holdings are a collection that is being edited. They keep one row for each card
// and state, and every number in range.
type Holdings struct {
	rows      []dataset.Holding
	positions map[string]int
}

// at returns a row, which is good until the next call.
func (h *Holdings) at(place solver.Placement) *dataset.Holding {
	empty := dataset.Holding{CardID: place.Card, State: place.State}
	id := holdingID(empty)
	if _, known := h.positions[id]; !known {
		h.positions[id] = len(h.rows)
		h.rows = append(h.rows, empty)
	}
	return &h.rows[h.positions[id]]
}

// Owns reports whether there is a copy of a card, in any state.
func (h *Holdings) Owns(card dataset.CardID) bool {
	for state := dataset.Base; state <= dataset.Awakened; state++ {
		if h.at(solver.Placement{Card: card, State: state}).Copies > 0 {
			return true
		}
	}
	return false
}

// Add adds a holding's numbers, which may be negative.
func (h *Holdings) Add(more dataset.Holding) {
	row := h.at(PlacementOf(more))
	row.Copies = max(0, min(row.Copies+more.Copies, dataset.MaxNumber))
	row.InUse = max(0, min(row.InUse+more.InUse, row.Copies))
}

// Take removes all copies of a card in one state, and returns them.
func (h *Holdings) Take(place solver.Placement) dataset.Holding {
	row := h.at(place)
	taken := *row
	row.Copies, row.InUse = 0, 0
	return taken
}

// TakeAll removes all copies of a card.
func (h *Holdings) TakeAll(card dataset.CardID) {
	for state := dataset.Base; state <= dataset.Awakened; state++ {
		h.Take(solver.Placement{Card: card, State: state})
	}
}

// Move makes all copies of a card in one state those of another card or state.
func (h *Holdings) Move(from, to solver.Placement) {
	moved := h.Take(from)
	moved.CardID, moved.State = to.Card, to.State
	h.Add(moved)
}

// Acquire does what a fix asks of the collection, if it asks anything.
func (h *Holdings) Acquire(change solver.Change) {
	switch change.Do {
	case solver.ObtainCard:
		h.Add(dataset.Holding{CardID: change.Card, State: change.State, Copies: 1})
	case solver.EvolveCard:
		h.Add(dataset.Holding{CardID: change.Card, State: change.From, Copies: -1})
		h.Add(dataset.Holding{CardID: change.Card, State: change.State, Copies: 1})
	case solver.FreeCard:
		h.Add(dataset.Holding{CardID: change.Card, State: change.State, InUse: -1})
	default:
	}
}

// Clear removes every row.
func (h *Holdings) Clear() { *h = Holdings{positions: map[string]int{}} }

// Rows returns the rows that are not empty.
func (h *Holdings) Rows() []dataset.Holding {
	return slices.DeleteFunc(slices.Clone(h.rows), func(row dataset.Holding) bool { return row.Copies == 0 })
}

// CopiesIn returns how many cards some rows hold.
func CopiesIn(rows []dataset.Holding) (copies int) {
	for _, row := range rows {
		copies += row.Copies
	}
	return copies
}

// PlacementOf returns a holding's card and state.
func PlacementOf(holding dataset.Holding) solver.Placement {
	return solver.Placement{Card: holding.CardID, State: holding.State}
}
