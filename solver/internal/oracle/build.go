package oracle

import (
	"math"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// BestBuild returns a deck's true cost, and the fewest evolved cards of any
// build at that cost. It tries every state in every slot.
func BestBuild(d Deck, goals []solver.Goal) (cost, evolved int) {
	bestCost, bestEvolved := math.MaxInt, 0
	states := make([]dataset.State, len(d.Slots))
	var try func(slot, cost, evolved int)
	try = func(slot, cost, evolved int) {
		if cost > bestCost || cost == bestCost && evolved >= bestEvolved {
			return
		}
		if slot == len(d.Slots) {
			for seat := range d.Carriers {
				if Level(&d.Carriers[seat], d.Slots, func(slot int) dataset.State { return states[slot] }) < goals[seat].Level {
					return
				}
			}
			bestCost, bestEvolved = cost, evolved
			return
		}
		for state := dataset.Base; state <= d.Slots[slot].State; state++ {
			if d.Slots[slot].Fixed && state != d.Slots[slot].State {
				continue
			}
			cheapest := math.MaxInt
			for _, card := range d.Slots[slot].Cards {
				if state <= card.BestState() {
					cheapest = min(cheapest, card.CostAt(state))
				}
			}
			states[slot] = state
			try(slot+1, cost+cheapest, evolved+min(1, int(state)))
		}
	}
	try(0, 0, 0)
	return bestCost, bestEvolved
}
