package main

import (
	"cmp"
	"context"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/bench/workload"
	"supportdeck/solver/internal/oracle"
	"supportdeck/solver/resultfile"
)

func millisecondsSince(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }

func median(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }

// runNative does the worker's job, and takes the median of a few runs.
func runNative(set *dataset.Set, trials []*trial) error {
	const runs = 9
	for _, t := range trials {
		times := make([]float64, runs)
		for i := range times {
			start := time.Now()
			result, err := workload.Solve(context.Background(), set, t.query)
			if err != nil {
				return err
			}
			times[i], t.native = millisecondsSince(start), &outcome{Count: result.Count.String()}
			if !result.Empty() {
				t.native.Cheapest = strconv.Itoa(result.Cheapest)
			}
		}
		t.native.Milliseconds = median(times)
	}
	return nil
}

// writeRate returns the decks a second of a whole classic file of a million decks.
func writeRate(set *dataset.Set) (float64, error) {
	ctx, start := context.Background(), time.Now()
	result, err := solver.Solve(ctx, set, solver.NewQuery().WithLevel("HP", 5).WithLevel("Prep", 5).WithLevel("Null", 1))
	if err != nil {
		return 0, err
	}
	written, err := resultfile.Write(ctx, result, resultfile.Selection{Order: solver.Classic, Limit: resultfile.NoLimit}, io.Discard, io.Discard)
	return float64(written.Base+written.Emax) / time.Since(start).Seconds(), err
}

func runLinked(trials []*trial, collection *dataset.Collection) (visit, error) {
	var steps []step
	for _, t := range trials {
		steps = append(steps, step{Link: link("solve", t.query)})
	}
	visited, err := visitSite(collection, steps...)
	for i, outcome := range visited.Outcomes {
		trials[i].linked = outcome
	}
	return visited, err
}

func runTapped(trials []*trial) error {
	var steps []step
	for _, t := range trials {
		steps = append(steps, lastTap(t.query))
	}
	visited, err := visitSite(nil, steps...)
	for i, outcome := range visited.Outcomes {
		trials[i].tapped = outcome
	}
	return err
}

func runHiGHS(set *dataset.Set, trials []*trial) error {
	trials = slices.DeleteFunc(slices.Clone(trials), func(t *trial) bool { return t.query.Capped() })
	var models []string
	for _, t := range trials {
		model, err := integerProgram(set, t.query)
		if err != nil {
			return err
		}
		models = append(models, model)
	}
	outcomes, err := solveWithHiGHS(models)
	for i, outcome := range outcomes {
		trials[i].highs = outcome
	}
	return err
}

func solveWithHiGHS(models []string) ([]*outcome, error) {
	return runNode[[]*outcome]("site/bench/highs.js", models)
}

// runBruteForce goes from the fewest candidates up, until a query takes over a
// minute. That one is left running, so nothing may be timed afterwards.
func runBruteForce(set *dataset.Set, trials []*trial) {
	for _, t := range slices.SortedFunc(slices.Values(trials), func(a, b *trial) int { return cmp.Compare(a.candidates, b.candidates) }) {
		ended := make(chan *outcome, 1)
		go func() { ended <- bruteForce(set, t.query) }()
		select {
		case t.bruteForce = <-ended:
		case <-time.After(time.Minute):
			return
		}
	}
}

func bruteForce(set *dataset.Set, q solver.Query) *outcome {
	count, cheapest, start := 0, math.MaxInt, time.Now()
	oracle.Visit(set, q, func(deck *oracle.Deck) { count, cheapest = count+1, min(cheapest, deck.MinCost) })
	result := &outcome{Count: strconv.Itoa(count), Milliseconds: millisecondsSince(start)}
	if count > 0 {
		result.Cheapest = strconv.Itoa(cheapest)
	}
	return result
}

// runNode gives a script JSON, and reads its JSON.
func runNode[Output, Input any](script string, input Input) (Output, error) {
	output, _, err := runWithJSON[Output](input, "node", script)
	return output, err
}
