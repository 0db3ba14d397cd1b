package optimize

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A workshop is what a player has to make cards from.
type workshop struct {
	// holdings has one for each card and state that is owned.
	holdings []dataset.Holding
	prices   query.Prices
	// supplies has that of each card with a free copy.
	supplies map[dataset.CardID]*rules.Supply
}

func newWorkshop(holdings []dataset.Holding, prices query.Prices) *workshop {
	w := &workshop{holdings, prices, map[dataset.CardID]*rules.Supply{}}
	for _, held := range holdings {
		if held.Free() > 0 {
			supply := w.supplyOf(held.CardID)
			supply.Add(held.State, held.Free())
			w.supplies[held.CardID] = &supply
		}
	}
	return w
}

// supplyOf returns a copy of a card's supply.
func (w *workshop) supplyOf(card dataset.CardID) rules.Supply {
	if owned := w.supplies[card]; owned != nil {
		return *owned
	}
	return rules.NewSupply(query.PriceOf(w.prices, card))
}

// appendStates offers a card in each state of a range, at the effort of making it.
func (w *workshop) appendStates(offers []offer, card *dataset.Card, lowest, highest dataset.State, opposed opposition) []offer {
	owned, supply := w.supplies[card.CardID], w.supplyOf(card.CardID)
	for state := lowest; state <= highest; state++ {
		o, left := newOffer(card, state, query.MaxSize, opposed), supply
		o.rank, o.supply = o.rankFrom(&left), owned
		offers = append(offers, o)
	}
	return offers
}
