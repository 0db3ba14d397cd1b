// Package workload is the work that the benchmark times in two versions of the solver.
// It builds in this tree, and with the tag "released" in that of the first release.
package workload

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	// FirstDecks is those builds alone. The release cannot do it without the count.
	FirstDecks Job = "first decks"
)

const pageSize = 20

// A Request asks for a job on each query in turn, that many times.
type Request struct {
	Job     Job
	Set     *dataset.Set
	Queries []solver.Query
	Runs    int
}

// A Result is that of the run of median time.
type Result struct {
	// Findings are equal for versions that agree.
	Findings                string
	Milliseconds, Kilobytes float64
}

// Run returns a result for each query.
func (r Request) Run(ctx context.Context) ([]Result, error) {
	results := make([]Result, len(r.Queries))
	for i, q := range r.Queries {
		runs := make([]Result, r.Runs)
		for n := range runs {
			allocated, start := kilobytesAllocated(), time.Now()
			findings, err := r.Job.do(ctx, r.Set, q)
			if err != nil {
				return nil, err
			}
			runs[n] = Result{findings, time.Since(start).Seconds() * 1000, kilobytesAllocated() - allocated}
		}
		slices.SortFunc(runs, func(a, b Result) int { return cmp.Compare(a.Milliseconds, b.Milliseconds) })
		results[i] = runs[r.Runs/2]
	}
	return results, nil
}

func kilobytesAllocated() float64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return float64(memory.TotalAlloc) / 1000
}

// do does the job once, and returns its findings.
func (j Job) do(ctx context.Context, set *dataset.Set, q solver.Query) (string, error) {
	switch j {
	case Advice:
		return advise(ctx, set, q)
	case FirstDecks:
		return "", buildFirstDecks(ctx, set, q)
	}
	result, err := solver.Solve(ctx, set, q)
	if err != nil {
		return "", err
	}
	cheapestBuild, err := BuildFirstPage(ctx, result)
	return fmt.Sprint(result.Count, result.BaseCount, result.Cheapest, cheapestBuild), err
}

// BuildFirstPage does the rest of an [Answer], and returns the lowest true cost.
func BuildFirstPage(ctx context.Context, result *solver.Result) (cheapestBuild int, err error) {
	for deck, err := range (resultfile.Selection{Order: pageOrder, Limit: pageSize}).Decks(ctx, result) {
		if err != nil {
			return 0, err
		}
		deck.Build()
	}
	return result.CheapestBuild(ctx)
}

// advise leaves the fixes out of its findings, for they have been corrected since the release.
func advise(ctx context.Context, set *dataset.Set, q solver.Query) (string, error) {
	diagnosis, diagnosisErr := solver.Diagnose(ctx, set, q)
	levelsErr := findLevels(ctx, set, q)
	sizes, sizesErr := solver.Sizes(ctx, set, q)
	tradeoffs, tradeoffsErr := solver.Tradeoffs(ctx, set, q)
	q.MaxCost = solver.NoCap
	histogram, histogramErr := solver.Histogram(ctx, set, q)
	findings := fmt.Sprint(diagnosis == nil, sizes, tradeoffs, histogram)
	return findings, errors.Join(diagnosisErr, levelsErr, sizesErr, tradeoffsErr, histogramErr)
}
