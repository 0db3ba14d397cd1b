package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// perScore is what a score of 1 takes off the objective, which else is the cost.
// The real cards' scores go in sixtieths, and no deck of them costs 500.
const perScore = 60 * 500

// A column is the number of copies of one card, in one state, in a deck.
type column struct {
	solver.Placed
	name   string
	copies int
}

// bestProgram writes "find one best deck" in the LP file format, for a query with a
// cap, a collection and levels at most. Without wants it asks for the cheapest deck.
// Like [integerProgram] it has no big-M, and no card that another plainly replaces.
func bestProgram(set *dataset.Set, q solver.Query) string {
	columns := columnsOf(set, q)
	sum := func(coefficient func(column) int) string {
		var terms strings.Builder
		for _, c := range columns {
			if number := coefficient(c); number != 0 {
				fmt.Fprintf(&terms, " %+d %s", number, c.name)
			}
		}
		return terms.String()
	}
	objective := sum(func(c column) int { return c.CostAt(c.State) })
	rows := []string{fmt.Sprint(sum(func(column) int { return 1 }), " <= ", q.Size)}
	if q.Capped() {
		rows = append(rows, fmt.Sprint(objective, " <= ", q.MaxCost))
	}
	var binaries, bounds, integers []string
	for s, skill := range set.Skills {
		least, weight := q.Level(skill.Nickname), 0
		if len(q.Wants) > 0 {
			weight = q.Weight(skill.Nickname)
		}
		highest := least
		if weight > 0 {
			highest = skill.MaxLevel
		}
		if highest == 0 {
			continue
		}
		// One binary says that a carrier brings the skill, at one level.
		chosen, asks := "", map[dataset.Affiliation]string{}
		for i, carrier := range skill.Carriers {
			present := sum(func(c column) int { return oneIf(c.CardID == carrier.CardID) })
			for level := max(1, least); level <= highest; level++ {
				name := fmt.Sprintf("y%d_%d_%d", s, i, level)
				binaries = append(binaries, name)
				chosen += " + " + name
				present += " - " + name
				objective += fmt.Sprintf(" - %d %s", perScore*weight*level/skill.MaxLevel, name)
				for _, need := range carrier.Needs {
					asks[need] += fmt.Sprintf(" - %d %s", dataset.Whole(carrier.Thresholds[level-1]), name)
				}
			}
			rows = append(rows, present+" >= 0")
		}
		rows = append(rows, chosen+" <= 1", fmt.Sprint(chosen, " >= ", min(1, least)))
		for _, need := range slices.Sorted(maps.Keys(asks)) {
			total := sum(func(c column) int { return oneIf(c.Affiliations.Has(need)) * int(c.ValueAt(c.State)) })
			rows = append(rows, total+asks[need]+" >= 0")
		}
	}
	for _, c := range columns {
		bounds, integers = append(bounds, fmt.Sprint(c.name, " <= ", c.copies)), append(integers, c.name)
	}
	return fmt.Sprintf("Minimize\n%s\nSubject To\n%s\nBounds\n%s\nGeneral\n%s\nBinary\n%s\nEnd\n",
		objective, strings.Join(rows, "\n"), strings.Join(bounds, "\n"), strings.Join(integers, " "), strings.Join(binaries, " "))
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// columnsOf lists what is owned. Without a collection it lists the carriers and each
// profile's cheapest card, at emax and awakened.
func columnsOf(set *dataset.Set, q solver.Query) []column {
	var columns []column
	add := func(card solver.Placed, copies int) {
		columns = append(columns, column{card, fmt.Sprint("x", len(columns)), copies})
	}
	if q.Collection != nil {
		owned, _ := q.Collection.Match(set)
		for _, own := range owned {
			add(solver.Placed{Card: own.Card, State: own.State}, own.Free())
		}
		return columns
	}
	for _, profile := range set.Profiles() {
		byCost := slices.SortedStableFunc(slices.Values(profile.Members), func(a, b dataset.Card) int { return a.Cost - b.Cost })
		for _, state := range []dataset.State{dataset.Emax, dataset.Awakened} {
			before := len(columns)
			for _, card := range byCost {
				if state <= card.BestState() && (len(columns) == before || len(set.SkillsOf(card.CardID)) > 0) {
					add(solver.Placed{Card: card, State: state}, q.Size)
				}
			}
		}
	}
	return columns
}
