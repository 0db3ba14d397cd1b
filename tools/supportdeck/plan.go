package main

import (
	"context"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

type planFlags struct {
	query  *queryFlags
	prices string
}

func (a *app) planCommand() *cobra.Command {
	var f planFlags
	command := &cobra.Command{
		Use:   "plan --skills SKILLS [--prices PRICES] [flags]",
		Short: "Find the least that you must obtain and evolve to reach some levels",
		Long: `Find the least that you must obtain and evolve to reach some levels.

Effort sums the prices of all base copies to obtain and of all awakenings. Each
stage up to emax uses up one more base copy. The plan is the deck of least effort,
and of those the cheapest. Without a collection you own nothing.`,
		Example: `  supportdeck plan --skills HP:5,Prep:5,Null --max-cost 90
  supportdeck plan --skills HP:5 --collection mine.csv --prices 1,1,3,10,50`,
		Args:    cobra.NoArgs,
		PreRunE: func(command *cobra.Command, _ []string) error { return refuseClassic(command) },
		RunE:    action(func(ctx context.Context, _ []string) error { return a.plan(ctx, &f) }),
	}
	f.query = addQueryFlags(command, choosingFlags)
	cobra.CheckErr(command.MarkFlagRequired("skills"))
	f.addPrices(command)
	return command
}

func (f *planFlags) addPrices(command *cobra.Command) {
	flags := command.Flags()
	flags.Lookup("collection").Usage = "start from the cards" + collectionForms
	flags.StringVar(&f.prices, "prices", solver.DefaultPrices().String(), "the `PRICES` of one copy, from 1 to 5 stars; the default is a guess")
}

func (a *app) loadPlanQuery(ctx context.Context, f *planFlags) (*dataset.Set, solver.Query, solver.Prices, error) {
	prices, err := solver.ParsePrices(f.prices)
	if err != nil {
		return nil, solver.Query{}, prices, fmt.Errorf("prices: %w", err)
	}
	set, q, err := a.loadQuery(ctx, f.query)
	return set, q, prices, err
}

// planGCPercent lets most plans end before the first garbage collection, which would
// take about as long as their search.
const planGCPercent = 400

func (a *app) plan(ctx context.Context, f *planFlags) error {
	defer debug.SetGCPercent(debug.SetGCPercent(planGCPercent))
	set, q, prices, err := a.loadPlanQuery(ctx, f)
	if err != nil {
		return err
	}
	progress := a.showProgress("Planning")
	plan, err := solver.Plan(ctx, set, q, prices, progress.option())
	progress.end()
	switch {
	case err != nil:
		return err
	case plan == nil:
		return a.printNoPlan(ctx, set, q)
	case a.format == jsonFormat:
		return a.printJSON(planAnswerJSON{Plan: newPlanJSON(plan)})
	}
	return a.printPlan(set, fmt.Sprintf("Effort %d, cost %d", plan.Effort, plan.Cost), plan)
}

func (a *app) printNoPlan(ctx context.Context, set *dataset.Set, q solver.Query) error {
	if a.format != jsonFormat {
		return a.printWhyNone(ctx, set, q, solver.DiagnosePlan)
	}
	reason, err := solver.WhyNoPlan(ctx, set, q)
	if err != nil {
		return err
	}
	return a.printJSON(planAnswerJSON{Reason: reason})
}

func (a *app) printPlan(set *dataset.Set, heading string, plan *solver.PlannedDeck) error {
	if err := a.printBuild(set, heading, plan.RatedBuild); err != nil {
		return err
	}
	if len(plan.Steps) == 0 {
		fmt.Fprintln(a.out, "\nYou can field this deck now.")
		return nil
	}
	fmt.Fprintln(a.out, "\nSteps")
	for i, step := range plan.Steps {
		fmt.Fprintf(a.out, "  %d. %s\n", i+1, step)
	}
	if len(plan.InUse) > 0 {
		fmt.Fprintln(a.out, "\nIt takes less if you free a copy that is in use")
	}
	for _, held := range plan.InUse {
		fmt.Fprintf(a.out, "  %s, %s\n", held.CardID, held.State)
	}
	return nil
}
