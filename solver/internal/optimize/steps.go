package optimize

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// plan returns a deck with the way to it, once the checker has carried that out.
func (p *Problem) plan(deck *found) (*rules.PlannedDeck, error) {
	build, err := p.build(deck)
	if err != nil {
		return nil, err
	}
	plan := &rules.PlannedDeck{RatedBuild: build, From: make([]dataset.State, len(build.Cards))}
	for slot, card := range build.Cards {
		if slotsOf(build.Cards, card.CardID)[0] == slot {
			p.addSteps(plan, card.CardID)
		}
	}
	for _, held := range p.workshop.holdings {
		if held.InUse > 0 && p.worthFreeing(held, build.Build) {
			plan.InUse = append(plan.InUse, held)
		}
	}
	if err := check.Steps(plan, p.workshop.holdings, p.workshop.prices); err != nil {
		return nil, err
	}
	return plan, nil
}

func slotsOf(deck []query.Placed, card dataset.CardID) []int {
	var slots []int
	for slot := range deck {
		if deck[slot].CardID == card {
			slots = append(slots, slot)
		}
	}
	return slots
}

// addSteps adds the steps that make every copy of one card in the deck.
func (p *Problem) addSteps(plan *rules.PlannedDeck, card dataset.CardID) {
	supply := p.workshop.supplyOf(card)
	slots := slotsOf(plan.Cards, card)
	// The least evolved go first, so that a copy which fits as it is stays as it is.
	lists.SortBy(slots, func(a, b int) int { return int(plan.Cards[a].State - plan.Cards[b].State) })
	obtain := rules.Step{Do: rules.Obtain, Card: card}
	var raise []rules.Step
	for _, slot := range slots {
		state := plan.Cards[slot].State
		making := supply.Take(state)
		plan.From[slot] = making.From
		plan.Effort += making.Effort
		obtain.Copies += making.Obtained
		if evolved := min(state, dataset.Emax); making.From < evolved {
			raise = append(raise, rules.Step{Do: rules.Evolve, Card: card, Copies: int(evolved - making.From), From: making.From, State: evolved})
		}
		if making.Awakenings > 0 {
			raise = append(raise, rules.Step{Do: rules.Awaken, Card: card, From: dataset.Emax, State: dataset.Awakened})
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
func (p *Problem) worthFreeing(held dataset.Holding, build rules.Build) bool {
	slots := slotsOf(build.Cards, held.CardID)
	if len(slots) == 0 {
		return false
	}
	supply := p.workshop.supplyOf(held.CardID).AtPrice(1)
	states := lists.Map(slots, func(slot int) dataset.State { return build.Cards[slot].State })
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
func (p *Problem) mayRaise(card query.Placed, state dataset.State, build rules.Build) bool {
	last := query.LastState(&p.Query, card.Card)
	for i, pin := range p.Query.Pins {
		if pin.State == query.BestState && p.checker.Pins[i] == card {
			last = query.PreferredStates(&p.Query, card.Card)[0]
		}
	}
	onlyStated := lists.Count(build.Cards, card) == lists.Count(p.Query.Pins, card.Placement())
	cost := build.Cost - card.CostAt(card.State) + card.CostAt(state)
	return !onlyStated && card.State < state && state <= last && !p.Query.OverCap(cost)
}

func effortOf(states []dataset.State, supply rules.Supply) int {
	effort := 0
	for _, state := range states {
		effort += supply.Take(state).Effort
	}
	return effort
}
