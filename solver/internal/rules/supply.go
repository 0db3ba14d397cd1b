package rules

import "supportdeck/dataset"

// A Supply is what a player has left of one card, and the price of one more copy.
type Supply struct {
	price int
	// free is the number of copies that a card of the deck may start from, by state.
	free [dataset.Awakened + 1]int
	// spare is the number of base copies that are neither started from nor used up.
	spare int
}

// NewSupply returns the supply of a card that is not owned.
func NewSupply(price int) Supply { return Supply{price: price} }

// Add adds free copies in a state.
func (s *Supply) Add(state dataset.State, copies int) {
	s.free[state] += copies
	if state == dataset.Base {
		s.spare += copies
	}
}

// A Making is what it takes to make one card of a deck.
type Making struct {
	// From is the state of the copy that it starts from.
	From dataset.State
	// Obtained is the number of base copies to obtain.
	Obtained int
	// Copies counts those that evolving uses up, and the first one unless it is owned.
	Copies     int
	Awakenings int
	Effort     int
}

// Take makes a card in that state, from the most evolved copy that is not past it.
//
// That is best in whatever order a deck's cards are taken: another card that could
// start from this copy could start from any lower one too. And a card never gets
// easier to make when others are taken first.
func (s *Supply) Take(state dataset.State) Making {
	from := state
	for from > dataset.Base && s.free[from] == 0 {
		from--
	}
	stages := int(min(state, dataset.Emax) - min(from, dataset.Emax))
	m := Making{From: from, Copies: stages}
	if s.free[from] > 0 {
		s.free[from]--
	} else {
		m.Copies++
	}
	needed := stages
	if from == dataset.Base {
		needed++
	}
	m.Obtained = max(0, needed-s.spare)
	s.spare = max(0, s.spare-needed)
	if state == dataset.Awakened && from != dataset.Awakened {
		m.Awakenings = 1
	}
	m.Effort = s.price * (m.Obtained + m.Awakenings)
	return m
}

// AtPrice returns a copy of the supply that has another price.
func (s Supply) AtPrice(price int) Supply {
	s.price = price
	return s
}
