package frontier

import "supportdeck/dataset"

// A price ranks cards and decks: by cost, then by the base copies that it takes
// to make them, then by awakenings. Each has its own bits, so prices add up and
// compare as plain numbers.
type price int64

const (
	perAwakening price = 1
	perCopy      price = 1 << 3
	costShift          = 8
)

// priceOf returns a card's price. Each stage up to emax uses up one more copy.
func priceOf(cost int, state dataset.State) price {
	p := lowestPrice(cost) + price(min(state, dataset.Emax)+1)*perCopy
	if state == dataset.Awakened {
		p += perAwakening
	}
	return p
}

// lowestPrice is above the price of every cheaper deck, and of no other.
func lowestPrice(cost int) price { return price(cost) << costShift }

func (p price) cost() int { return int(p >> costShift) }
