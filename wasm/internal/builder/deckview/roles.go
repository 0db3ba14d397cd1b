package deckview

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards/cardview"
)

// A role is a skill that a deck is for, and the card that carries it.
type role struct {
	cardview.Aim
	skill string
	// index is the carrier's place in the deck.
	index int
}

type roles []role

func (deck Found) roles(set *dataset.Set, rating solver.Rating) roles {
	var all roles
	if deck.Chosen {
		for _, rated := range rating.Skills {
			index := slices.IndexFunc(deck.Cards, func(card solver.Placed) bool { return card.Card == rated.Carrier.Card })
			if rated.Level > 0 {
				all = append(all, role{cardview.Aim{Carrier: rated.Carrier, Level: rated.Level}, rated.Skill.Nickname, index})
			}
		}
		return all
	}
	for index, asked := range deck.Query.Skills {
		skill := set.Skills[slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == asked.Skill })]
		carrier := slices.IndexFunc(skill.Carriers, func(carrier dataset.Carrier) bool { return carrier.Card == deck.Cards[index].Card })
		all = append(all, role{cardview.Aim{Carrier: skill.Carriers[carrier], Level: asked.Level}, asked.Skill, index})
	}
	return all
}

func (all roles) needs() cardview.Needs {
	aims := make([]cardview.Aim, len(all))
	for i, role := range all {
		aims[i] = role.Aim
	}
	return cardview.NewNeeds(aims)
}

// goals returns the levels as [solver.Swaps] takes them. It cannot if one card carries two of the skills.
func (all roles) goals() (goals []solver.Goal, oneCardEach bool) {
	for i, role := range all {
		if role.index != i {
			return nil, false
		}
		goals = append(goals, solver.Goal{Skill: role.skill, Level: role.Level})
	}
	return goals, true
}
