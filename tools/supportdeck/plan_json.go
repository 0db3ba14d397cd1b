package main

import "supportdeck/solver"

type planAnswerJSON struct {
	Plan *planJSON `json:"plan"`
	// Reason says why there is no plan.
	Reason string `json:"reason,omitempty"`
}

type planJSON struct {
	Effort int               `json:"effort"`
	Cost   int               `json:"cost"`
	Levels map[string]int    `json:"levels"`
	Cards  []plannedCardJSON `json:"cards"`
	Steps  []stepJSON        `json:"steps"`
	InUse  []cardJSON        `json:"in_use,omitempty"`
}

type plannedCardJSON struct {
	cardJSON
	From string `json:"from"`
}

// A stepJSON has copies if it obtains, and else the two states.
type stepJSON struct {
	Do     solver.Action `json:"do"`
	Name   string        `json:"name"`
	Rarity int           `json:"rarity"`
	Copies int           `json:"copies,omitempty"`
	From   string        `json:"from,omitempty"`
	State  string        `json:"state,omitempty"`
}

func newPlanJSON(plan *solver.PlannedDeck) *planJSON {
	out := &planJSON{Effort: plan.Effort, Cost: plan.Cost, Levels: goalsJSON(plan.Levels), Steps: []stepJSON{}}
	for slot, card := range plan.Cards {
		out.Cards = append(out.Cards, plannedCardJSON{newCardJSON(card), plan.From[slot].String()})
	}
	for _, step := range plan.Steps {
		out.Steps = append(out.Steps, newStepJSON(step))
	}
	for _, held := range plan.InUse {
		out.InUse = append(out.InUse, cardJSON{held.Name, held.Rarity, held.State.String()})
	}
	return out
}

func newStepJSON(step solver.Step) stepJSON {
	out := stepJSON{Do: step.Do, Name: step.Card.Name, Rarity: step.Card.Rarity}
	if step.Do == solver.Obtain {
		out.Copies = step.Copies
	} else {
		out.From, out.State = step.From.String(), step.State.String()
	}
	return out
}
