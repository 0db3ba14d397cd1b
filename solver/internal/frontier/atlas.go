package frontier

import (
	"context"
	"errors"
)

// Limits bound the work on an atlas.
type Limits struct{ Rows, Choices int }

// ErrLimit says that an atlas passes one of its [Limits].
var ErrLimit = errors.New("the atlas passes its limits")

// Atlas returns the deck of each choice in which raising any one level makes it
// dearer or impossible. The choice with no skill may be among them.
func Atlas(ctx context.Context, p *Problem, limits Limits, progress func(done float64)) ([]Deck, error) {
	a := &atlas{walk: newWalk(ctx, newLayout(p), p.MaxCost, progress), left: limits, above: map[string]int{}}
	defer a.release()
	if a.farMoreChoicesThan(limits.Choices) {
		return nil, ErrLimit
	}
	if err := a.run(a); err != nil {
		return nil, err
	}
	return a.rows, nil
}

type atlas struct {
	*walk
	left Limits
	// above has, by the levels of a choice that is not finished, the lowest cost
	// of the finished ones that are one level higher.
	above map[string]int
	rows  []Deck
}

func (a *atlas) budgetFor([]skill) int { return a.budget }

func (a *atlas) assess(c *choice) (found bool) {
	above, beaten := a.above[string(a.levels())]
	if !beaten {
		c.cost, found = a.cheapest(c.bounds, a.budget)
		return found
	}
	// The higher choice's deck serves, so only a cheaper one is worth a search.
	c.cost, found = a.cheapest(c.bounds, above-1)
	if !found {
		c.cost = above
	}
	return a.err == nil
}

func (a *atlas) finish(c choice) {
	levels := a.levels()
	above, beaten := a.above[string(levels)]
	delete(a.above, string(levels))
	if !beaten || c.cost < above {
		row := a.deck(c.bounds, c.cost)
		row.Maximal = !beaten
		a.rows = append(a.rows, row)
		a.left.Rows--
	}
	for _, seat := range a.seats {
		if seat.level > seat.minLevel {
			levels[seat.index]--
			a.noteAbove(levels, c.cost)
			levels[seat.index]++
		}
	}
	a.left.Choices--
	if a.err == nil && min(a.left.Rows, a.left.Choices) < 0 {
		a.err = ErrLimit
	}
}

func (a *atlas) noteAbove(levels []uint8, cost int) {
	if known, beaten := a.above[string(levels)]; !beaten || cost < known {
		a.above[string(levels)] = cost
	}
}
