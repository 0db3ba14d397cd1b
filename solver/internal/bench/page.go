package main

import (
	"context"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

const (
	randomTaps = 25
	pagePlans  = 20
)

// A sitePair is the visits of the same steps to both versions.
type sitePair struct{ current, released visit }

// visitBoth fails unless the versions agree.
func visitBoth(collection *dataset.Collection, steps ...step) (pair sitePair, err error) {
	released, err := releasedSite()
	if err != nil {
		return pair, err
	}
	if released == "" {
		pair.current, err = currentSite.visit(collection, steps...)
		return pair, err
	}
	visits, err := visitInTurns([]site{currentSite, released}, collection, steps)
	if err != nil {
		return pair, err
	}
	pair = sitePair{visits[0], visits[1]}
	for i, before := range pair.released.Outcomes {
		if now := pair.current.Outcomes[i]; now.Count != before.Count || now.Cheapest != before.Cheapest {
			return pair, fmt.Errorf("%v: the page shows %+v, but showed %+v", steps[i], *now, *before)
		}
	}
	return pair, nil
}

// medians returns three cells: the median now, that of the release, and their ratio.
func (p sitePair) medians(of func(*outcome) float64) string {
	current, released := median(p.current.figures(of)), median(p.released.figures(of))
	return fmt.Sprintf("%s | %s | %s", figure(current), figure(released), figure(released/current))
}

// benchTaps adds the last skill of random queries that have decks, by a tap on its level.
func benchTaps(set *dataset.Set, random fixture.Random) error {
	var steps []step
	for turn := 0; len(steps) < randomTaps; turn++ {
		q := randomQuery(set, random, turn)
		result, err := solver.Solve(context.Background(), set, q)
		if err != nil {
			return err
		}
		if result.Empty() {
			continue
		}
		steps = append(steps, lastTap(q))
	}
	pair, err := visitBoth(nil, steps...)
	if err != nil {
		return err
	}
	fmt.Printf("\n| Median of %d taps | Now | Released | Ratio |\n| --- | --: | --: | --: |\n", randomTaps)
	fmt.Printf("| The worker's time | %s |\n", pair.medians(inWorker))
	fmt.Printf("| From the tap to the decks in the DOM | %s |\n", pair.medians(untilShown))
	fmt.Printf("| From the tap to the end of their frame | %s |\n", pair.medians(untilPainted))
	fmt.Printf("| From the decks to all advice | %s |\n", pair.medians(untilAdvised))
	return nil
}

// benchEveryCardOnPage is the first row of [benchCollection], and one like it, in the workers.
func benchEveryCardOnPage(set *dataset.Set, random fixture.Random) error {
	listed, err := everyCardCase(set)
	if err != nil {
		return err
	}
	drawn := listed
	drawn.Collection = random.EveryCard(set)
	fmt.Println("\n| On the page | Worker | Released | Ratio | Advice | Released | Ratio | Memory, MB |")
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: |")
	for i, q := range []solver.Query{listed, drawn} {
		pair, err := visitBoth(q.Collection, step{Link: link("solve", q)})
		if err != nil {
			return err
		}
		name := []string{"`every-card.csv`", "A random collection of every card"}[i]
		fmt.Printf("| %s | %s | %s | %.0f |\n", name, pair.medians(inWorker), pair.medians(untilAdvised), pair.current.Megabytes)
	}
	return nil
}

// benchScreens times the best deck, the plan and the atlas on the page.
func benchScreens(set *dataset.Set, random fixture.Random) error {
	fmt.Println("\n| Screen | Cards | Worker, median | Slowest | Until shown, median | Memory, MB |\n| --- | --- | --: | --: | --: | --: |")
	for _, collection := range []*dataset.Collection{nil, random.Collection(set.Find(dataset.Filter{}), ownedCards)} {
		owning := func(screen string, q solver.Query) step {
			q.Collection = collection
			return step{Link: link(screen, q)}
		}
		var wishes, plans []step
		for range randomWishes {
			wishes = append(wishes, owning("best", randomWish(set, random)))
		}
		for turn := range pagePlans {
			plans = append(plans, owning("plan", solver.NewQuery(random.Goals(set, 2+turn%3)...)))
		}
		for i, steps := range [][]step{slices.Compact(wishes), slices.Compact(plans), {owning("atlas", solver.NewQuery())}} {
			if err := printScreen([]string{"Best", "Plan", "Atlas"}[i], collection, steps); err != nil {
				return err
			}
		}
	}
	return nil
}

func printScreen(name string, collection *dataset.Collection, steps []step) error {
	visited, err := currentSite.visit(collection, steps...)
	if err != nil {
		return err
	}
	cards := "all"
	if collection != nil {
		cards = fmt.Sprint(ownedCards, " owned")
	}
	times := visited.figures(inWorker)
	fmt.Printf("| %s | %s | %s | %s | %s | %.0f |\n",
		name, cards, figure(median(times)), figure(slices.Max(times)), figure(median(visited.figures(untilShown))), visited.Megabytes)
	return nil
}
