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

const (
	randomWishes = 20
	ownedCards   = 250
)

// A wish is one query for the best deck, and the two contestants' runs.
type wish struct {
	query solver.Query
	ours  commandRun
	// search is the time of the search alone, in this process.
	search float64
	// objective is ours, as [bestProgram] has it, or "" if there is no deck.
	objective string
	highs     *outcome
}

type wishGroup struct {
	name   string
	wishes []*wish
}

func benchBest(set *dataset.Set, random fixture.Random) error {
	listed, err := listedWishes(set)
	if err != nil {
		return err
	}
	groups := []wishGroup{{name: "listed", wishes: listed}, {name: "random"}, {name: fmt.Sprint("random, in ", ownedCards, " owned cards")}}
	for range randomWishes {
		owned := randomWish(set, random)
		owned.query.Collection = random.Collection(set.Find(dataset.Filter{}), ownedCards)
		groups[1].wishes = append(groups[1].wishes, randomWish(set, random))
		groups[2].wishes = append(groups[2].wishes, owned)
	}
	all := slices.Concat(groups[0].wishes, groups[1].wishes, groups[2].wishes)
	var models []string
	for _, w := range all {
		if err := w.runOurs(set); err != nil {
			return err
		}
		models = append(models, bestProgram(set, w.query))
	}
	outcomes, err := solveWithHiGHS(models)
	if err != nil {
		return err
	}
	var errs []error
	for i, w := range all {
		w.highs = outcomes[i]
		if w.highs.Cheapest != w.objective {
			errs = append(errs, fmt.Errorf("%v: the objective is %q, but %q for HiGHS", w.query.Settings(), w.objective, w.highs.Cheapest))
		}
	}
	reportBest(groups)
	return errors.Join(errs...)
}

func listedWishes(set *dataset.Set) ([]*wish, error) {
	optima, err := fixture.ReadOptima()
	if err != nil {
		return nil, err
	}
	var wishes []*wish
	for _, known := range optima {
		q, err := parseQuery(set, known.Query)
		if err != nil {
			return nil, err
		}
		wishes = append(wishes, &wish{query: q})
	}
	return wishes, nil
}

// randomWish weighs two or more skills. Most have a cap, and some a level to reach.
func randomWish(set *dataset.Set, random fixture.Random) *wish {
	q := solver.NewQuery(random.Goals(set, oneIf(random.IntN(4) == 0))...)
	q.Wants = random.Wants(set, 2+random.IntN(len(set.Skills)-1))
	if random.IntN(5) > 0 {
		q.MaxCost = 30 + random.IntN(101)
	}
	return &wish{query: q}
}

func (w *wish) runOurs(set *dataset.Set) error {
	const runs = 5
	searches := make([]float64, runs)
	for i := range searches {
		start := time.Now()
		if _, err := solver.Best(context.Background(), set, w.query, 10); err != nil {
			return err
		}
		searches[i] = millisecondsSince(start)
	}
	w.search = median(searches)

	type output struct {
		Decks []struct{ Score, Cost float64 }
	}
	run, printed, err := runCommand[output]("best", w.query, runs)
	w.ours = run
	if len(printed.Decks) > 0 {
		best := printed.Decks[0]
		w.objective = strconv.Itoa(int(math.Round(best.Cost - perScore*best.Score)))
	}
	return err
}

func reportBest(groups []wishGroup) {
	fmt.Println("\n| Wishes | Search, median | `best`, median | Slowest | All | HiGHS, all | HiGHS ÷ `best`, all | Median | Lowest | Memory, MiB |")
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: | --: | --: |")
	for _, group := range groups {
		var searches, times, ratios []float64
		var ours, highs, memory float64
		for _, w := range group.wishes {
			times, ratios = append(times, w.ours.milliseconds), append(ratios, w.highs.Milliseconds/w.ours.milliseconds)
			searches = append(searches, w.search)
			ours += w.ours.milliseconds
			highs += w.highs.Milliseconds
			memory = max(memory, w.ours.mebibytes)
			if *verbose {
				fmt.Printf("%.1f ms, HiGHS %s ms: %v\n", w.ours.milliseconds, w.highs, w.query.Settings())
			}
		}
		fmt.Printf("| %d %s | %.1f | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.1f | %.0f |\n", len(group.wishes), group.name,
			median(searches), median(times), slices.Max(times), ours, highs, highs/ours, median(ratios), slices.Min(ratios), memory)
	}
}
