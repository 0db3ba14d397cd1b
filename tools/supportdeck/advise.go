package main

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"supportdeck/solver"
)

type advice struct {
	levels    []solver.Goal
	tradeoffs []solver.Tradeoff
	// clash and fixes are set only if the query has no deck.
	clash *solver.Query
	fixes []solver.Fix
}

func (a *app) adviseCommand() *cobra.Command {
	var flags *queryFlags
	command := &cobra.Command{
		Use:     "advise --skills SKILLS [flags]",
		Short:   "Show the levels within reach, the best trade-offs, and fixes for an empty search",
		Example: "  supportdeck advise --skills Null,HP,Prep,Prox --max-cost 80",
		Args:    cobra.NoArgs,
		RunE:    action(func(ctx context.Context, _ []string) error { return a.advise(ctx, flags) }),
	}
	flags = addQueryFlags(command)
	return command
}

func (a *app) advise(ctx context.Context, flags *queryFlags) error {
	set, q, err := a.loadQuery(flags)
	if err != nil {
		return err
	}
	var advice advice
	diagnosis, err := solver.Diagnose(ctx, set, q)
	if err != nil {
		return err
	}
	if diagnosis != nil {
		advice.clash, advice.fixes = &diagnosis.Clash, slices.Concat(diagnosis.Fixes, diagnosis.Acquisitions)
	}
	if advice.levels, err = solver.Levels(ctx, set, q); err != nil {
		return err
	}
	if advice.tradeoffs, err = solver.Tradeoffs(ctx, set, q); err != nil {
		return err
	}
	if a.format == jsonFormat {
		return a.printJSON(newAdviceJSON(advice, flags))
	}
	return a.printAdviceTable(advice)
}

type adviceJSON struct {
	Levels    map[string]int `json:"levels"`
	Clash     []string       `json:"clash,omitempty"`
	Fixes     []fixJSON      `json:"fixes"`
	Tradeoffs []tradeoffJSON `json:"tradeoffs"`
}

type fixJSON struct {
	Text          string   `json:"text"`
	Count         *big.Int `json:"count"`
	Cheapest      int      `json:"cheapest"`
	CheapestBuild int      `json:"cheapest_build"`
	OverCap       bool     `json:"over_cap"`
	Args          []string `json:"args"`
}

type tradeoffJSON struct {
	Levels   map[string]int `json:"levels"`
	Cheapest int            `json:"cheapest"`
}

func newAdviceJSON(advice advice, flags *queryFlags) adviceJSON {
	out := adviceJSON{Levels: goalsJSON(advice.levels), Fixes: []fixJSON{}, Tradeoffs: []tradeoffJSON{}}
	if advice.clash != nil {
		out.Clash = flags.args(*advice.clash)
	}
	for _, fix := range advice.fixes {
		out.Fixes = append(out.Fixes, fixJSON{fix.Text, fix.Count, fix.Cheapest, fix.CheapestBuild, fix.Query.OverCap(fix.CheapestBuild), flags.args(fix.Query)})
	}
	for _, tradeoff := range advice.tradeoffs {
		out.Tradeoffs = append(out.Tradeoffs, tradeoffJSON{goalsJSON(tradeoff.Skills), tradeoff.Cheapest})
	}
	return out
}

func goalsJSON(goals []solver.Goal) map[string]int {
	levels := map[string]int{}
	for _, goal := range goals {
		levels[goal.Skill] = goal.Level
	}
	return levels
}

func (a *app) printAdviceTable(advice advice) error {
	var fixes, levels, tradeoffs [][]string
	for _, fix := range advice.fixes {
		fixes = append(fixes, []string{fix.Text, decksText(fix.Count), fmt.Sprint("from cost ", fix.CheapestBuild, capNote(fix.Query, fix.CheapestBuild))})
	}
	for _, goal := range advice.levels {
		level := "none"
		if goal.Level > 0 {
			level = strconv.Itoa(goal.Level)
		}
		levels = append(levels, []string{goal.Skill, level})
	}
	for _, tradeoff := range advice.tradeoffs {
		tradeoffs = append(tradeoffs, []string{goalsText(tradeoff.Skills), fmt.Sprint("minimum cost ", tradeoff.Cheapest)})
	}
	if advice.clash != nil {
		fmt.Fprintf(a.out, "No deck has %s.\n\n", advice.clash)
	}
	return a.printSections(
		section{"Fixes", fixes},
		section{"Highest level of each skill, with the rest held", levels},
		section{"Best trade-offs", tradeoffs})
}
