package main

import (
	"context"

	"github.com/spf13/cobra"

	"supportdeck/dataset"
	"supportdeck/solver"
)

func (a *app) adviseCommand() *cobra.Command {
	var flags *queryFlags
	command := &cobra.Command{
		Use:   "advise [--skills SKILLS] [flags]",
		Short: "Show the levels within reach and their costs, the best trade-offs, and fixes for an empty search",
		Example: `  supportdeck advise --skills Null,HP,Prep,Prox --max-cost 80
  supportdeck advise --collection mine.csv`,
		Args: cobra.NoArgs,
		RunE: action(func(ctx context.Context, _ []string) error { return a.advise(ctx, flags) }),
	}
	flags = addQueryFlags(command, classicFlags)
	return command
}

// An advice is all that advise prints. A query with no skill gets only the levels
// and their costs.
type advice struct {
	set   *dataset.Set
	query solver.Query

	levels     []solver.Goal
	levelCosts []solver.SkillCosts
	// diagnosis is set only if the query has no deck.
	diagnosis *solver.Diagnosis
	tradeoffs []variant
	sizes     []variant
	histogram []solver.CostCount
}

// A variant is the query at other levels or another size, and its lowest costs.
type variant struct {
	solver.Query
	cheapest, cheapestBuild int
}

// An adviceStep works out one part of the advice.
type adviceStep struct {
	task string
	find func(context.Context) error
}

func (a *app) advise(ctx context.Context, flags *queryFlags) error {
	set, q, err := a.loadQuery(ctx, flags)
	if err != nil {
		return err
	}
	advice := &advice{set: set, query: q}
	if err := a.takeSteps(ctx, advice.steps(a.format)); err != nil {
		return err
	}
	if a.format == jsonFormat {
		return a.printJSON(newAdviceJSON(advice, flags))
	}
	return a.printAdviceTable(advice)
}

func (a *app) takeSteps(ctx context.Context, steps []adviceStep) error {
	progress := a.showProgress(steps[0].task)
	defer progress.end()
	for _, step := range steps {
		progress.begin(step.task)
		if err := step.find(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (v *advice) steps(format format) []adviceStep {
	steps := []adviceStep{{"Trying each level", v.findLevels}}
	if len(v.query.Skills) == 0 {
		return steps
	}
	steps = append(steps,
		adviceStep{"Looking for fixes", v.findFixes},
		adviceStep{"Looking for trade-offs", v.findTradeoffs},
		adviceStep{"Trying each size", v.findSizes})
	if format == jsonFormat {
		steps = append(steps, adviceStep{"Counting the decks by cost", v.findHistogram})
	}
	return steps
}

func (v *advice) findLevels(ctx context.Context) (err error) {
	v.levelCosts, err = solver.LevelCosts(ctx, v.set, v.query)
	if err != nil {
		return err
	}
	v.levels, err = solver.Levels(ctx, v.set, v.query)
	return err
}

func (v *advice) findFixes(ctx context.Context) (err error) {
	v.diagnosis, err = solver.Diagnose(ctx, v.set, v.query)
	return err
}

func (v *advice) findTradeoffs(ctx context.Context) error {
	tradeoffs, err := solver.Tradeoffs(ctx, v.set, v.query)
	if err != nil {
		return err
	}
	for _, tradeoff := range tradeoffs {
		changed := variant{Query: v.query, cheapest: tradeoff.Cheapest}
		changed.Skills = tradeoff.Skills
		v.tradeoffs = append(v.tradeoffs, changed)
	}
	return v.findTrueCosts(ctx, v.tradeoffs)
}

func (v *advice) findSizes(ctx context.Context) error {
	sizes, err := solver.Sizes(ctx, v.set, v.query)
	if err != nil {
		return err
	}
	for _, size := range sizes {
		changed := variant{Query: v.query, cheapest: size.Cheapest}
		changed.Size = size.Size
		v.sizes = append(v.sizes, changed)
	}
	return v.findTrueCosts(ctx, v.sizes)
}

// findTrueCosts is for variants that are known to have a deck.
func (v *advice) findTrueCosts(ctx context.Context, variants []variant) error {
	for i := range variants {
		cost, _, err := solver.CheapestBuild(ctx, v.set, variants[i].Query)
		if err != nil {
			return err
		}
		variants[i].cheapestBuild = cost
	}
	return nil
}

// findHistogram leaves out the cap, as the page does, to show what a higher one buys.
func (v *advice) findHistogram(ctx context.Context) (err error) {
	uncapped := v.query
	uncapped.MaxCost = solver.NoCap
	v.histogram, err = solver.Histogram(ctx, v.set, uncapped)
	return err
}
