package solver_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

var orders = []solver.Order{solver.ByBuild, solver.ByCost, solver.Classic}

func sameWithoutACount(t *testing.T, set *dataset.Set, q solver.Query) {
	const decks = 150
	result := fixture.Solve(t, set, q)
	for _, order := range orders {
		got := first(t, solver.Decks(t.Context(), set, q, order), decks)
		want := first(t, result.Decks(t.Context(), order), decks)
		equal(t, string(order), summarize(got), summarize(want))
	}
}

func TestDecksWithoutACountAreThoseOfTheResult(t *testing.T) {
	shrinkLimits(t)
	forRandomQueries(t, 400, sameWithoutACount)
}

// The brute force cannot search these. Listing in classic order shares nothing with the
// count but the gaps.
func TestCountsInLargeCollectionsMatchTheDecksListed(t *testing.T) {
	starter := fixture.Starter(t)
	invent := func(random fixture.Random) (*dataset.Set, solver.Query) {
		q := solver.NewQuery(random.Goals(starter, 2)...)
		q.Size, q.Collection = 4+random.IntN(2), random.EveryCard(starter)
		cost, _, err := solver.CheapestBuild(t.Context(), starter, q)
		check(t, err)
		q.MaxCost = cost + random.IntN(6)
		return starter, q
	}
	forRandomCases(t, 25, func(t *testing.T, set *dataset.Set, q solver.Query) {
		decks := first(t, solver.Decks(t.Context(), set, q, solver.Classic), all)
		base := slices.DeleteFunc(slices.Clone(decks), func(deck solver.Deck) bool { return !deck.Base })
		result := fixture.Solve(t, set, q)
		equal(t, "counts", fmt.Sprint(result.Count, result.BaseCount), fmt.Sprint(len(decks), len(base)))
		sameWithoutACount(t, set, q)
	}, invent)
}

func TestDecksWithoutACountYieldTheirErrors(t *testing.T) {
	set := fixture.Starter(t)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	firstError := func(ctx context.Context, q solver.Query, order solver.Order) error {
		for _, err := range solver.Decks(ctx, set, q, order) {
			return err
		}
		return nil
	}
	for _, order := range orders {
		err := firstError(cancelled, fixture.Query(t, set, "skills=Hull"), order)
		equal(t, "cancelled", errors.Is(err, context.Canceled), true)
		equal(t, "no skill", fmt.Sprint(firstError(t.Context(), solver.NewQuery(), order)), "choose at least one skill")
	}
}
