package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// integerProgram writes "find one cheapest deck" in the LP file format, for a
// query with no filter. It is as tight as we could make it, to be fair to the
// peer: one row for each skill and affiliation, and no big-M.
func integerProgram(set *dataset.Set, q solver.Query) (string, error) {
	type variable struct {
		name         string
		cost         int
		affiliations dataset.Affiliations
		value        dataset.Tenths
		// asks is what a carrier needs, by skill and affiliation.
		asks map[string]dataset.Tenths
	}
	var variables []variable
	var rows, fillers, all []string
	needs := map[string]dataset.Affiliation{}
	for seat, goal := range q.Skills {
		skill, err := set.FindSkill(goal.Skill)
		if err != nil {
			return "", err
		}
		var choice []string
		for i, carrier := range skill.Carriers {
			v := variable{fmt.Sprintf("c%d_%d", seat, i), carrier.Cost, carrier.Affiliations, carrier.ValueAt(carrier.BestState()), map[string]dataset.Tenths{}}
			for _, need := range carrier.Needs {
				row := fmt.Sprintf("need%d_%d", seat, need)
				needs[row], v.asks[row] = need, dataset.Whole(carrier.Thresholds[goal.Level-1])
			}
			variables, choice = append(variables, v), append(choice, v.name)
		}
		rows = append(rows, fmt.Sprintf("seat%d: %s = 1", seat, strings.Join(choice, " + ")))
	}
	for i, profile := range set.Profiles() {
		v := variable{name: fmt.Sprint("f", i), cost: profile.MinCost(), affiliations: profile.Affiliations, value: profile.ValueAt(profile.BestState())}
		variables, fillers = append(variables, v), append(fillers, v.name)
	}
	rows = append(rows, fmt.Sprintf("slots: %s = %d", strings.Join(fillers, " + "), q.Size-len(q.Skills)))

	sum := func(coefficient func(variable) int) string {
		var terms strings.Builder
		for _, v := range variables {
			if c := coefficient(v); c != 0 {
				fmt.Fprintf(&terms, " %+d %s", c, v.name)
			}
		}
		return terms.String()
	}
	for _, row := range slices.Sorted(maps.Keys(needs)) {
		rows = append(rows, row+":"+sum(func(v variable) int {
			if v.affiliations.Has(needs[row]) {
				return int(v.value - v.asks[row])
			}
			return int(-v.asks[row])
		})+" >= 0")
	}
	for _, v := range variables {
		all = append(all, v.name)
	}
	return fmt.Sprintf("Minimize\ncost:%s\nSubject To\n%s\nGeneral\n%s\nEnd\n",
		sum(func(v variable) int { return v.cost }), strings.Join(rows, "\n"), strings.Join(all, " ")), nil
}
