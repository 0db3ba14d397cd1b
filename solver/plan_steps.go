package solver

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/frontier"
)

// planFor works out the way to a deck, one card's copies at a time.
func (p *planProblem) planFor(build RatedBuild) *PlannedDeck {
	plan := &PlannedDeck{RatedBuild: build, From: make([]dataset.State, len(build.Cards))}
	for slot, card := range build.Cards {
		if slotsOf(build.Cards, card.CardID)[0] == slot {
			p.addSteps(plan, card.CardID)
		}
	}
	for _, held := range p.holdings {
		if held.InUse > 0 && p.worthFreeing(held, build.Build) {
			plan.InUse = append(plan.InUse, held)
		}
	}
	return plan
}

func slotsOf(deck []Placed, card dataset.CardID) []int {
	var slots []int
	for slot := range deck {
		if deck[slot].CardID == card {
			slots = append(slots, slot)
		}
	}
	return slots
}

func (p *planProblem) supplyOf(card dataset.CardID, price int) frontier.Supply {
	supply := frontier.NewSupply(price)
	for _, held := range p.holdings {
		if held.CardID == card {
			supply.Add(held.State, held.Free())
		}
	}
	return supply
}

// addSteps adds the steps that make every copy of one card in the deck.
func (p *planProblem) addSteps(plan *PlannedDeck, card dataset.CardID) {
	supply := p.supplyOf(card, p.prices.of(card))
	slots := slotsOf(plan.Cards, card)
	// The least evolved go first, so that a copy which fits as it is stays as it is.
	sortBy(slots, func(a, b int) int { return int(plan.Cards[a].State - plan.Cards[b].State) })
	obtain := Step{Do: Obtain, Card: card}
	var raise []Step
	for _, slot := range slots {
		state := plan.Cards[slot].State
		making := supply.Take(state)
		plan.From[slot] = making.From
		plan.Effort += making.Effort
		obtain.Copies += making.Obtained
		if evolved := min(state, dataset.Emax); making.From < evolved {
			raise = append(raise, Step{Evolve, card, int(evolved - making.From), making.From, evolved})
		}
		if making.Awakenings > 0 {
			raise = append(raise, Step{Awaken, card, 0, dataset.Emax, dataset.Awakened})
		}
	}
	if obtain.Copies > 0 {
		plan.Steps = append(plan.Steps, obtain)
	}
	plan.Steps = append(plan.Steps, raise...)
}

// worthFreeing reports whether one more free copy of a holding leaves less to obtain or
// awaken. A copy that is past the state that the deck has may take its place as it is,
// if the query allows that.
func (p *planProblem) worthFreeing(held dataset.Holding, build Build) bool {
	slots := slotsOf(build.Cards, held.CardID)
	if len(slots) == 0 {
		return false
	}
	supply := p.supplyOf(held.CardID, 1)
	states := mapped(slots, func(slot int) dataset.State { return build.Cards[slot].State })
	before := effortOf(states, supply)
	supply.Add(held.State, 1)
	for i, slot := range slots {
		card := build.Cards[slot]
		swapped := slices.Clone(states)
		if p.mayRaise(card, held.State, build) {
			swapped[i] = held.State
		}
		if effortOf(swapped, supply) < before {
			return true
		}
	}
	return false
}

// mayRaise reports whether the query lets a card of the deck be in a higher state.
func (p *planProblem) mayRaise(card Placed, state dataset.State, build Build) bool {
	last := p.query.lastState(card.Card)
	for i, pin := range p.query.Pins {
		if pin.State == BestState && p.pins[i] == card {
			last = p.query.preferredStates(card.Card)[0]
		}
	}
	onlyStated := count(build.Cards, card) == count(p.query.Pins, card.Placement())
	cost := build.Cost - card.CostAt(card.State) + card.CostAt(state)
	return !onlyStated && card.State < state && state <= last && !p.query.OverCap(cost)
}

func effortOf(states []dataset.State, supply frontier.Supply) int {
	effort := 0
	for _, state := range states {
		effort += supply.Take(state).Effort
	}
	return effort
}
