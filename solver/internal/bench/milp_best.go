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

// A program is an integer program, as it is being written.
type program struct {
	columns                   []column
	objective, rows, binaries []string
	// efforts are the terms of a plan's effort.
	efforts []string
}

// bestProgram writes "find one best deck" in the LP file format, for a query with a
// cap, a collection, levels and avoided skills at most. Without wants it asks for the cheapest deck.
// Like [integerProgram] it has no card that another plainly replaces.
func bestProgram(set *dataset.Set, q solver.Query) string {
	p := program{columns: columnsOf(set, q)}
	p.objective = p.costTerms()
	p.addDeck(set, q)
	return p.text()
}

func (p *program) costTerms() []string {
	return p.terms(func(c column) int { return c.CostAt(c.State) })
}

// addDeck adds the rows for the size, the cap, the skills and their opposites.
func (p *program) addDeck(set *dataset.Set, q solver.Query) {
	p.addRow(p.terms(func(column) int { return 1 }), "<=", q.Size)
	if q.Capped() {
		p.addRow(p.costTerms(), "<=", q.MaxCost)
	}
	for _, skill := range q.Avoided(set) {
		p.addRow(p.carrierTerms(set, skill), "<=", 0)
	}
	for _, pair := range q.Opposed(set) {
		p.addPair(set, pair, q.Size)
	}
	weights := q.Weights(set)
	for _, skill := range set.Skills {
		least := q.Level(skill.Nickname)
		switch weight := weights[skill.Nickname]; {
		case weight > 0 && len(q.Wants) > 0:
			p.addSkill(skill, least, skill.MaxLevel, weight)
		case least > 0:
			p.addSkill(skill, least, least, 0)
		}
	}
}

// addPair has a binary that says which of the two skills the deck may have carriers of.
func (p *program) addPair(set *dataset.Set, pair dataset.Pair, size int) {
	first := fmt.Sprint("z", len(p.binaries))
	p.binaries = append(p.binaries, first)
	p.addRow(append(p.carrierTerms(set, pair[0]), term(-size, first)), "<=", 0)
	p.addRow(append(p.carrierTerms(set, pair[1]), term(size, first)), "<=", size)
}

func (p *program) carrierTerms(set *dataset.Set, nickname string) []string {
	isIt := func(skill dataset.Skill) bool { return skill.Nickname == nickname }
	return p.terms(func(c column) int { return oneIf(slices.ContainsFunc(set.SkillsOf(c.CardID), isIt)) })
}

func (p *program) text() string {
	var bounds, integers []string
	for _, c := range p.columns {
		bounds = append(bounds, fmt.Sprint(c.name, " <= ", c.copies))
		integers = append(integers, c.name)
	}
	return fmt.Sprintf("Minimize\n%s\nSubject To\n%s\nBounds\n%s\nGeneral\n%s\nBinary\n%s\nEnd\n", strings.Join(p.objective, " "),
		strings.Join(p.rows, "\n"), strings.Join(bounds, "\n"), strings.Join(integers, " "), strings.Join(p.binaries, " "))
}

// addSkill has a binary for each carrier and level, which says that the card brings that level.
func (p *program) addSkill(skill dataset.Skill, least, highest, weight int) {
	var chosen []string
	asks := map[dataset.Affiliation][]string{}
	for _, carrier := range skill.Carriers {
		present := p.terms(func(c column) int { return oneIf(c.CardID == carrier.CardID) })
		for level := max(1, least); level <= highest; level++ {
			name := fmt.Sprint("y", len(p.binaries))
			p.binaries = append(p.binaries, name)
			p.objective = append(p.objective, term(-perScore*weight*level/skill.MaxLevel, name))
			chosen = append(chosen, term(1, name))
			present = append(present, term(-1, name))
			for _, need := range carrier.Needs {
				asks[need] = append(asks[need], term(-int(dataset.Whole(carrier.Thresholds[level-1])), name))
			}
		}
		p.addRow(present, ">=", 0)
	}
	p.addRow(chosen, "<=", 1)
	p.addRow(chosen, ">=", min(1, least))
	for _, need := range slices.Sorted(maps.Keys(asks)) {
		total := p.terms(func(c column) int { return oneIf(c.Affiliations.Has(need)) * int(c.ValueAt(c.State)) })
		p.addRow(append(total, asks[need]...), ">=", 0)
	}
}

func (p *program) addRow(terms []string, relation string, bound int) {
	p.rows = append(p.rows, fmt.Sprintf("%s %s %d", strings.Join(terms, " "), relation, bound))
}

func (p *program) terms(coefficient func(column) int) []string {
	var terms []string
	for _, c := range p.columns {
		if number := coefficient(c); number != 0 {
			terms = append(terms, term(number, c.name))
		}
	}
	return terms
}

func term(coefficient int, name string) string { return fmt.Sprintf("%+d %s", coefficient, name) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// columnsOf lists what is owned. Without a collection it lists the carriers and each
// profile's cheapest card that fits any deck, at emax and awakened.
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
			served := false
			for _, card := range byCost {
				if state <= card.BestState() && (!served || len(set.SkillsOf(card.CardID)) > 0) {
					add(solver.Placed{Card: card, State: state}, q.Size)
					served = served || fitsAnyDeck(set, card)
				}
			}
		}
	}
	return columns
}

// fitsAnyDeck is false for a carrier of an opposed skill, which so replaces no other card.
func fitsAnyDeck(set *dataset.Set, card dataset.Card) bool {
	return !slices.ContainsFunc(set.SkillsOf(card.CardID), func(skill dataset.Skill) bool {
		return slices.ContainsFunc(set.Notes.Opposed, func(pair dataset.Pair) bool { return slices.Contains(pair[:], skill.Nickname) })
	})
}
