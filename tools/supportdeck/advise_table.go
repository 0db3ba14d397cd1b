package main

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"supportdeck/solver"
)

func (a *app) printAdviceTable(advice *advice) error {
	var levels, tradeoffs, sizes [][]string
	for i, goal := range advice.levels {
		level := "none"
		if goal.Level > 0 {
			level = strconv.Itoa(goal.Level)
		}
		levels = append(levels, []string{goal.Skill, level, levelCostsText(advice.levelCosts[i].Costs)})
	}
	for _, tradeoff := range advice.tradeoffs {
		tradeoffs = append(tradeoffs, []string{goalsText(tradeoff.Skills), fromCostText(tradeoff.Query, tradeoff.cheapestBuild)})
	}
	for _, size := range advice.sizes {
		sizes = append(sizes, []string{countText(big.NewInt(int64(size.Size)), "card"), fromCostText(size.Query, size.cheapestBuild)})
	}
	if advice.diagnosis != nil {
		if err := a.printDiagnosis(advice.diagnosis); err != nil {
			return err
		}
		fmt.Fprintln(a.out)
	}
	return a.printSections(
		section{"Highest level of each skill, with the rest held, and each level's cost without a cap", levels},
		section{"Best trade-offs", tradeoffs},
		section{"Sizes", sizes})
}

func levelCostsText(costs []int) string {
	texts := make([]string, len(costs))
	for i, cost := range costs {
		texts[i] = strconv.Itoa(cost)
		if cost == solver.Unreached {
			texts[i] = "-"
		}
	}
	return strings.Join(texts, " / ")
}

func fromCostText(q solver.Query, cost int) string {
	return fmt.Sprint("from cost ", cost, capNote(q, cost))
}

func (a *app) printDiagnosis(diagnosis *solver.Diagnosis) error {
	fmt.Fprintln(a.out, diagnosis.Text)
	var fixes [][]string
	for _, fix := range slices.Concat(diagnosis.Fixes, diagnosis.Acquisitions) {
		row := []string{fix.Text}
		switch from := fromCostText(fix.Query, fix.CheapestBuild); {
		case len(fix.Gains) > 0:
			row = append(row, "gains "+goalsText(fix.Gains))
		case fix.Count != nil:
			row = append(row, decksText(fix.Count), from)
		default:
			row = append(row, from)
		}
		fixes = append(fixes, row)
	}
	return a.printSections(section{"\nFixes", fixes})
}
