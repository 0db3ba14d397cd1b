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

// benchTaps times random searches that have decks: by a tap on the last skill's level, and by their links.
func benchTaps(set *dataset.Set, random fixture.Random) error {
	var taps, links []step
	for turn := 0; len(taps) < randomTaps; turn++ {
		q := randomQuery(set, random, turn)
		result, err := solver.Solve(context.Background(), set, q)
		if err != nil {
			return err
		}
		if !result.Empty() {
			taps, links = append(taps, lastTap(q)), append(links, step{Link: link("solve", q)})
		}
	}
	tapped, err := visitSite(nil, taps...)
	if err != nil {
		return err
	}
	linked, err := visitSite(nil, slices.Compact(links)...)
	if err != nil {
		return err
	}
	fmt.Printf("\n| Median of %d searches | By tap | By link |\n| --- | --: | --: |\n", randomTaps)
	row := func(name string, of func(*outcome) float64) {
		fmt.Printf("| %s | %s | %s |\n", name, tapped.median(of), linked.median(of))
	}
	row("The worker's time", inWorker)
	row("Until the count and the first deck are in the DOM", untilShown)
	row("Until the end of their frame", untilPainted)
	row("Until all 20 decks and all advice are in the DOM", untilSettled)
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
	fmt.Println("\n| On the page | Worker | Until shown | Until all is shown | Memory, MB |\n| --- | --: | --: | --: | --: |")
	for i, q := range []solver.Query{listed, drawn} {
		visited, err := visitSite(q.Collection, step{Link: link("solve", q)})
		if err != nil {
			return err
		}
		name := []string{"`every-card.csv`", "A random collection of every card"}[i]
		fmt.Printf("| %s | %s | %s | %s | %.0f |\n", name, visited.median(inWorker), visited.median(untilShown), visited.median(untilSettled), visited.Megabytes)
	}
	return nil
}

// benchScreens times the best deck, the plan and the atlas on the page.
func benchScreens(set *dataset.Set, random fixture.Random) error {
	fmt.Println("\n| Screen | Cards | Worker, median | Slowest | Until shown, median | All | Memory, MB |\n| --- | --- | --: | --: | --: | --: | --: |")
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
	visited, err := visitSite(collection, steps...)
	if err != nil {
		return err
	}
	cards := "all"
	if collection != nil {
		cards = fmt.Sprint(ownedCards, " owned")
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s | %.0f |\n", name, cards, visited.median(inWorker), figure(slices.Max(visited.figures(inWorker))),
		visited.median(untilShown), visited.median(untilSettled), visited.Megabytes)
	return nil
}
