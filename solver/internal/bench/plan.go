package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

const randomPlans = 40

// A planTrial is one query for a plan, and the two contestants' runs.
type planTrial struct {
	query solver.Query
	ours  commandRun
	// search is the time of the search alone, in this process.
	search float64
	// objective is ours, as [planProgram] has it.
	objective string
	highs     *outcome
}

func benchPlan(set *dataset.Set, random fixture.Random) error {
	listed, err := listedPlans(set)
	if err != nil {
		return err
	}
	drawn, err := drawPlans(set, random)
	if err != nil {
		return err
	}
	all := slices.Concat(listed, drawn)
	var models []string
	for _, t := range all {
		if err := t.runOurs(set); err != nil {
			return err
		}
		models = append(models, planProgram(set, t.query, solver.DefaultPrices()))
	}
	outcomes, err := solveWithHiGHS(models)
	if err != nil {
		return err
	}
	var errs []error
	for i, t := range all {
		t.highs = outcomes[i]
		if t.highs.Cheapest != t.objective {
			errs = append(errs, fmt.Errorf("%v: the objective is %q, but %q for HiGHS", t.query.Settings(), t.objective, t.highs.Cheapest))
		}
	}
	fmt.Println("\n| Plans | Search, median | `plan`, median | Slowest | All | HiGHS, all | HiGHS ÷ `plan`, all | Median | Lowest | Memory, MiB |")
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: |")
	reportPlans("listed, from nothing", listed)
	reportPlans(fmt.Sprint("random, from 0 to ", ownedCards, " owned cards"), drawn)
	return errors.Join(errs...)
}

func listedPlans(set *dataset.Set) ([]*planTrial, error) {
	plans, err := fixture.ReadPlans()
	if err != nil {
		return nil, err
	}
	var trials []*planTrial
	for _, known := range plans {
		q, err := parseQuery(set, known.Query)
		if err != nil {
			return nil, err
		}
		trials = append(trials, &planTrial{query: q})
	}
	return trials, nil
}

// drawPlans invents queries of 2 to 4 skills that some deck reaches. Half have a cap,
// and the sizes of their collections are evenly spread.
func drawPlans(set *dataset.Set, random fixture.Random) ([]*planTrial, error) {
	var trials []*planTrial
	for len(trials) < randomPlans {
		q := solver.NewQuery(random.Goals(set, 2+random.IntN(3))...)
		if random.IntN(2) == 0 {
			q.MaxCost = 30 + random.IntN(101)
		}
		q.Collection = random.Collection(set.Find(dataset.Filter{}), len(trials)*ownedCards/(randomPlans-1))
		plan, err := solver.Plan(context.Background(), set, q, solver.DefaultPrices())
		if err != nil {
			return nil, err
		}
		if plan != nil {
			trials = append(trials, &planTrial{query: q})
		}
	}
	return trials, nil
}

func (t *planTrial) runOurs(set *dataset.Set) error {
	const runs = 5
	searches := make([]float64, runs)
	for i := range searches {
		start := time.Now()
		if _, err := solver.Plan(context.Background(), set, t.query, solver.DefaultPrices()); err != nil {
			return err
		}
		searches[i] = millisecondsSince(start)
	}
	t.search = median(searches)

	type output struct{ Plan struct{ Effort, Cost int } }
	run, printed, err := runCommand[output]("plan", t.query, runs)
	t.ours = run
	t.objective = strconv.Itoa(perEffort*printed.Plan.Effort + printed.Plan.Cost)
	return err
}

func reportPlans(name string, trials []*planTrial) {
	var searches, times, ratios []float64
	var ours, highs, memory float64
	for _, t := range trials {
		searches = append(searches, t.search)
		times = append(times, t.ours.milliseconds)
		ratios = append(ratios, t.highs.Milliseconds/t.ours.milliseconds)
		ours += t.ours.milliseconds
		highs += t.highs.Milliseconds
		memory = max(memory, t.ours.mebibytes)
		if *verbose {
			fmt.Printf("%.1f ms, HiGHS %s ms: %v\n", t.ours.milliseconds, t.highs, t.query.Settings())
		}
	}
	fmt.Printf("| %d %s | %.1f | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.1f | %.0f |\n", len(trials), name,
		median(searches), median(times), slices.Max(times), ours, highs, highs/ours, median(ratios), slices.Min(ratios), memory)
}
