package best

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// The weights that the screen offers. A link may hold any other.
const notAtAll, some, aLot = 0, 1, 3

// A preset is priorities to start from.
type preset struct {
	name string
	// weights are by nickname. Rest is that of every other skill.
	weights map[string]int
	rest    int
}

// gamePresets are our own suggestions, from what the skills do.
var gamePresets = []preset{
	{name: "Attack", weights: map[string]int{"HP": some, "Prep": aLot, "Null": aLot, "Ambush": some}},
	{name: "Defence", weights: map[string]int{"HP": aLot, "Prep": some, "Null": some, "Prox": aLot}},
	{name: "Credits", weights: map[string]int{"HP": some, "BRC": aLot, "BPR": aLot}},
}

// presets returns the game's if the set has their skills, and else some that favour its first skills.
func presets(set *dataset.Set) []preset {
	all := []preset{{name: "Balanced", rest: some}}
	for _, p := range gamePresets {
		if p.fits(set) {
			all = append(all, p)
		}
	}
	if len(all) > 1 || len(set.Skills) < 2 {
		return all
	}
	for _, skill := range set.Skills[:2] {
		all = append(all, preset{name: "Mostly " + skill.Nickname, weights: map[string]int{skill.Nickname: aLot}, rest: some})
	}
	return all
}

func (p preset) fits(set *dataset.Set) bool {
	for nickname := range p.weights {
		if !slices.ContainsFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == nickname }) {
			return false
		}
	}
	return true
}

func (p preset) weight(skill string) int {
	if weight, named := p.weights[skill]; named {
		return weight
	}
	return p.rest
}

func (p preset) isIn(set *dataset.Set, q solver.Query) bool {
	return !slices.ContainsFunc(set.Skills, func(skill dataset.Skill) bool { return q.Weight(skill.Nickname) != p.weight(skill.Nickname) })
}
