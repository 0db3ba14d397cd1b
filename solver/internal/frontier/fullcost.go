package frontier

import "supportdeck/dataset"

// A fullCost ranks cards and decks: by cost, then by the base copies that it takes
// to make them, then by awakenings. Each has its own bits, so full costs add up and
// compare as plain numbers.
type fullCost int64

const (
	perAwakening fullCost = 1
	perCopy      fullCost = 1 << 3
	costShift             = 8
)

// fullCostOf returns a card's full cost. Each stage up to emax uses up one more copy.
func fullCostOf(cost int, state dataset.State) fullCost {
	p := lowestFullCost(cost) + fullCost(min(state, dataset.Emax)+1)*perCopy
	if state == dataset.Awakened {
		p += perAwakening
	}
	return p
}

// lowestFullCost is above the full cost of every cheaper deck, and of no other.
func lowestFullCost(cost int) fullCost { return fullCost(cost) << costShift }

func (p fullCost) cost() int { return int(p >> costShift) }
