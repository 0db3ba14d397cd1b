package model

import (
	"iter"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// A SlotCard is a card that has its slot before any filler is chosen.
type SlotCard struct {
	query.Placed
	// Fixed is false if the card may be in any state up to this one.
	Fixed  bool
	Cost   int
	Values [Valuations]int16
	// In a collection, Holding is the index of the owned copies, and Copies how many
	// are free. Filler is the index of the filler that draws on them, or -1.
	Holding, Copies, Filler int
}

// NewSlotCard returns one that draws on no collection.
func NewSlotCard(card query.Placed, fixed bool) SlotCard {
	o := SlotCard{Placed: card, Fixed: fixed, Cost: card.Cost, Filler: -1}
	if fixed {
		o.Cost = card.CostAt(card.State)
	}
	for valuation := range Valuations {
		o.Values[valuation] = int16(card.ValueAt(valuation.State(card.State)))
	}
	return o
}

// A Valuation says at which value cards count.
type Valuation int

// Cards count in their own state, or all at base. Valuations is the number of ways.
const (
	AtBest Valuation = iota
	AtBase
	Valuations
)

// State returns the state at which a card in that state counts.
func (t Valuation) State(state dataset.State) dataset.State {
	if t == AtBase {
		return dataset.Base
	}
	return state
}

// FreeHoldings returns the free holdings of a card, least evolved first.
func (c *Catalog) FreeHoldings(card dataset.CardID) iter.Seq[SlotCard] {
	return func(yield func(SlotCard) bool) {
		holdings := c.HoldingsOf[card]
		for i := holdings.Start; i < holdings.end; i++ {
			own := &c.Owned[i]
			o := NewSlotCard(query.Placed{Card: own.Card, State: own.State}, true)
			o.Holding, o.Copies, o.Filler = i, own.Free(), c.fillerOf[i]
			if !yield(o) {
				return
			}
		}
	}
}

// ValuationOf returns the valuation at which a query's decks must hold.
func ValuationOf(q *query.Query) Valuation {
	if q.BaseOnly {
		return AtBase
	}
	return AtBest
}
