// Package workload is the work that the benchmark times in a process of its own.
package workload

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"
	"time"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
)

// A Job is what is done for a query.
type Job string

const (
	// Answer is the count, the lowest true cost, and the builds of the first 20 decks.
	Answer Job = "answer"
	// Advice is all that the page adds to an answer.
	Advice Job = "advice"
)

const pageSize = 20

// A Request asks for a job on each query in turn, that many times.
type Request struct {
	Job     Job
	Set     *dataset.Set
	Queries []solver.Query
	Runs    int
}

// A Result is what some work took.
type Result struct{ Milliseconds, Kilobytes float64 }

// Run returns the sum of each query's run of median time.
func (r Request) Run(ctx context.Context) (sum Result, err error) {
	for _, q := range r.Queries {
		runs := make([]Result, r.Runs)
		for n := range runs {
			allocated, start := kilobytesAllocated(), time.Now()
			if err := r.Job.do(ctx, r.Set, q); err != nil {
				return sum, err
			}
			runs[n] = Result{time.Since(start).Seconds() * 1000, kilobytesAllocated() - allocated}
		}
		slices.SortFunc(runs, func(a, b Result) int { return cmp.Compare(a.Milliseconds, b.Milliseconds) })
		sum.Milliseconds += runs[r.Runs/2].Milliseconds
		sum.Kilobytes += runs[r.Runs/2].Kilobytes
	}
	return sum, nil
}

func kilobytesAllocated() float64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(memory.TotalAlloc) / 1000
}

func (j Job) do(ctx context.Context, set *dataset.Set, q solver.Query) error {
	if j == Advice {
		return advise(ctx, set, q)
	}
	_, err := Solve(ctx, set, q)
	return err
}

// Solve does the job [Answer].
func Solve(ctx context.Context, set *dataset.Set, q solver.Query) (*solver.Result, error) {
	result, err := solver.Solve(ctx, set, q)
	if err != nil {
		return nil, err
	}
	for deck, err := range (resultfile.Selection{Order: solver.ByBuild, Limit: pageSize}).Decks(ctx, result) {
		if err != nil {
			return nil, err
		}
		deck.Build()
	}
	_, err = result.CheapestBuild(ctx)
	return result, err
}

func advise(ctx context.Context, set *dataset.Set, q solver.Query) error {
	_, diagnosisErr := solver.Diagnose(ctx, set, q)
	_, levelsErr := solver.LevelCosts(ctx, set, q)
	_, sizesErr := solver.Sizes(ctx, set, q)
	_, tradeoffsErr := solver.Tradeoffs(ctx, set, q)
	q.MaxCost = solver.NoCap
	_, histogramErr := solver.Histogram(ctx, set, q)
	return errors.Join(diagnosisErr, levelsErr, sizesErr, tradeoffsErr, histogramErr)
}
