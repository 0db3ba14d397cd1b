package state

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/saved"
)

// A shelf is a collection being edited. It keeps one row for each card and
// state, and every number in range.
type shelf struct {
	holdings  []dataset.Holding
	positions map[string]int
}

func newShelf(rows []dataset.Holding) *shelf {
	s := &shelf{positions: map[string]int{}}
	for _, row := range rows {
		s.add(row)
	}
	return s
}

// rows returns the holdings that have any copies.
func (s *shelf) rows() []dataset.Holding {
	return slices.DeleteFunc(s.holdings, func(holding dataset.Holding) bool { return holding.Copies == 0 })
}

// at returns a holding, which is good until the next call.
func (s *shelf) at(card dataset.CardID, state dataset.State) *dataset.Holding {
	empty := dataset.Holding{CardID: card, State: state}
	id := saved.HoldingID(empty)
	if _, known := s.positions[id]; !known {
		s.positions[id], s.holdings = len(s.holdings), append(s.holdings, empty)
	}
	return &s.holdings[s.positions[id]]
}

// add adds a holding's numbers, which may be negative.
func (s *shelf) add(more dataset.Holding) {
	holding := s.at(more.CardID, more.State)
	holding.Copies = max(0, min(holding.Copies+more.Copies, dataset.MaxNumber))
	holding.InUse = max(0, min(holding.InUse+more.InUse, holding.Copies))
}

func (s *shelf) take(card dataset.CardID, state dataset.State) dataset.Holding {
	holding := s.at(card, state)
	taken := *holding
	holding.Copies, holding.InUse = 0, 0
	return taken
}

func (s *shelf) move(card dataset.CardID, from, to dataset.State) {
	moved := s.take(card, from)
	moved.State = to
	s.add(moved)
}

func (s *shelf) clear() { *s = *newShelf(nil) }
