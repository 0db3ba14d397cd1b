package solver_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

// A countdown is a context that counts as cancelled once it has been polled often enough.
type countdown struct {
	context.Context
	pollsLeft int
}

func (c *countdown) Err() error {
	if c.pollsLeft == 0 {
		return context.Canceled
	}
	c.pollsLeft--
	return nil
}

// Searches hand their memory on, also when they are cancelled in the middle of a step.
func TestACancelledSearchDoesNotChangeTheNext(t *testing.T) {
	set := fixture.Starter(t)
	q := fixture.Query(t, set, "skills=Hull:3,Launch:2&max-cost=60")
	answers := func(ctx context.Context) (string, error) {
		result, err := solver.Solve(ctx, set, q)
		if err != nil {
			return "", err
		}
		cheapest := first(t, result.Decks(t.Context(), solver.ByBuild), 3)
		costs, costsErr := solver.LevelCosts(ctx, set, q)
		best, bestErr := solver.Best(ctx, set, q, 3)
		plan, planErr := solver.Plan(ctx, set, q, solver.DefaultPrices())
		return fmt.Sprint(result.Count, cheapest, costs, best, plan), errors.Join(costsErr, bestErr, planErr)
	}
	want, err := answers(t.Context())
	check(t, err)

	for polls := 0; ; polls += 1 + polls/8 {
		if _, err := answers(&countdown{t.Context(), polls}); err == nil {
			break
		}
		got, err := answers(t.Context())
		check(t, err)
		equal(t, fmt.Sprint("answers after a cancel at poll ", polls), got, want)
	}
}

// With small limits the walk pauses, and counts what it holds, many times in one search.
func TestACountIsTheSameWhereverItPausesAndClaimsNothingIfCancelledThere(t *testing.T) {
	set := fixture.Starter(t)
	q := fixture.Query(t, set, "skills=Hull:3,Launch:2,Jam&max-cost=70")
	whole := fixture.Solve(t, set, q)
	shrinkLimits(t)
	for polls := 0; ; polls++ {
		result, err := solver.Solve(&countdown{t.Context(), polls}, set, q)
		if err != nil {
			equal(t, "cancelled with no result", errors.Is(err, context.Canceled) && result == nil, true)
			continue
		}
		equal(t, "counts", fmt.Sprint(result.Count, result.BaseCount, result.Carriers()), fmt.Sprint(whole.Count, whole.BaseCount, whole.Carriers()))
		equal(t, "it looked at the context often", polls > 10, true)
		break
	}
}
