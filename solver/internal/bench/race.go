package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

// A source is a card set, and the folder that the CLI reads it from.
type source struct {
	set    *dataset.Set
	folder string
}

func realSource(set *dataset.Set) source { return source{set, fixture.RealPath("2017-08")} }

// A race is one query, which the CLI and HiGHS both answer.
type race struct {
	source
	// command is "best" or "plan". Only the first has a limit.
	command string
	limit   int
	query   solver.Query

	ours commandRun
	// search is the time of the search alone, in this process.
	search float64
	// objective is ours, as the program for HiGHS has it, or "" if there is no deck.
	objective string
	highs     *outcome
}

// A raceGroup is one row of a table.
type raceGroup struct {
	name  string
	races []*race
}

// runRaces prints a table, and fails unless the answers agree.
func runRaces(title string, groups ...raceGroup) error {
	var all []*race
	var models []string
	for _, group := range groups {
		for _, r := range group.races {
			if err := r.runOurs(); err != nil {
				return err
			}
			all, models = append(all, r), append(models, r.program())
		}
	}
	outcomes, err := solveWithHiGHS(models)
	if err != nil {
		return err
	}
	var errs []error
	for i, r := range all {
		r.highs = outcomes[i]
		if r.highs.Cheapest != r.objective {
			errs = append(errs, fmt.Errorf("%v: the objective is %q, but %q for HiGHS", r.query.Settings(), r.objective, r.highs.Cheapest))
		}
	}
	fmt.Printf("\n| %s | Search, median | Command, median | Slowest | All | HiGHS, all | HiGHS ÷ command, all | Median | Lowest | Memory, MiB |\n", title)
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: |")
	for _, group := range groups {
		group.report()
	}
	return errors.Join(errs...)
}

func (r *race) program() string {
	if r.command == "plan" {
		return planProgram(r.set, r.query, solver.DefaultPrices())
	}
	return bestProgram(r.set, r.query)
}

func (r *race) runOurs() error {
	const runs = 5
	searches := make([]float64, runs)
	for i := range searches {
		start := time.Now()
		if err := r.searchHere(); err != nil {
			return err
		}
		searches[i] = millisecondsSince(start)
	}
	r.search = median(searches)

	type output struct {
		Decks []struct{ Score, Cost float64 }
		Plan  *struct{ Effort, Cost int }
	}
	args := []string{r.command, "--data=" + r.folder}
	if r.limit > 0 {
		args = append(args, fmt.Sprint("--limit=", r.limit))
	}
	run, printed, err := runCommand[output](args, r.query, runs)
	r.ours = run
	switch {
	case printed.Plan != nil:
		r.objective = strconv.Itoa(perEffort*printed.Plan.Effort + printed.Plan.Cost)
	case len(printed.Decks) > 0:
		best := printed.Decks[0]
		r.objective = strconv.Itoa(int(math.Round(best.Cost - perScore*best.Score)))
	}
	return err
}

func (r *race) searchHere() (err error) {
	if r.command == "plan" {
		_, err = solver.Plan(context.Background(), r.set, r.query, solver.DefaultPrices())
	} else {
		_, err = solver.Best(context.Background(), r.set, r.query, r.limit)
	}
	return err
}

func (g raceGroup) report() {
	var searches, times, ratios []float64
	var ours, highs, memory float64
	for _, r := range g.races {
		searches = append(searches, r.search)
		times = append(times, r.ours.milliseconds)
		ratios = append(ratios, r.highs.Milliseconds/r.ours.milliseconds)
		ours += r.ours.milliseconds
		highs += r.highs.Milliseconds
		memory = max(memory, r.ours.mebibytes)
		if *verbose {
			fmt.Printf("%.1f ms, HiGHS %s ms: %v\n", r.ours.milliseconds, r.highs, r.query.Settings())
		}
	}
	fmt.Printf("| %d %s | %.1f | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.1f | %.0f |\n", len(g.races), g.name,
		median(searches), median(times), slices.Max(times), ours, highs, highs/ours, median(ratios), slices.Min(ratios), memory)
}
