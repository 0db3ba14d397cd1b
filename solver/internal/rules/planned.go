package rules

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// A PlannedDeck is a deck, and the way to it from what the player owns.
type PlannedDeck struct {
	RatedBuild
	// Effort sums the prices of all copies to obtain and of all awakenings. Evolving
	// takes none if the copies for it are owned, so a plan of effort 0 may have steps.
	Effort int
	// From has the state that each of Cards starts from.
	From []dataset.State
	// Steps can be done in this order. There are none if the deck can be fielded now.
	Steps []Step
	// InUse are the holdings with a copy in a formation that, if it were freed, could
	// take the place of a card of the deck and spare a copy to obtain or an awakening.
	InUse []dataset.Holding
}

// HasCopyInUse reports whether freeing a copy of the card would spare some effort.
func (p *PlannedDeck) HasCopyInUse(card dataset.CardID) bool {
	return slices.ContainsFunc(p.InUse, func(held dataset.Holding) bool { return held.CardID == card })
}

// Uses returns each owned copy that the plan starts from or uses up.
func (p *PlannedDeck) Uses() []query.Placement {
	var copies []query.Placement
	for slot, card := range p.Cards {
		copies = append(copies, query.Placement{Card: card.CardID, State: p.From[slot]})
	}
	// A card's copies are obtained before it is evolved, so the steps are taken back in turn.
	for _, step := range slices.Backward(p.Steps) {
		base := query.Placement{Card: step.Card, State: dataset.Base}
		for range step.Copies {
			if step.Do == Obtain {
				copies = lists.WithoutLast(copies, base)
			} else {
				copies = append(copies, base)
			}
		}
	}
	return copies
}
