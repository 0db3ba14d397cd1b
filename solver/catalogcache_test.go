package solver_test

import (
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

func TestChangesInPlaceAreSeen(t *testing.T) {
	forRandomQueries(t, 200, func(t *testing.T, set *dataset.Set, q solver.Query) {
		changes := []func(){
			func() {},
			func() { set.Skills[0].Carriers[0].Thresholds[0] = 0 },
			func() { raiseCosts(set) },
		}
		if q.Collection != nil {
			changes = append(changes, func() { q.Collection.Holdings[0].Copies++ })
		}
		for _, change := range changes {
			change()
			decks, result := oracle.Decks(set, q), fixture.Solve(t, set, q)
			equal(t, "count", int(result.Count.Int64()), len(decks))
			equal(t, "cheapest", result.Cheapest, cheapestOf(decks))
		}
	})
}

func raiseCosts(set *dataset.Set) {
	for i := range set.Cards {
		set.Cards[i].Cost++
	}
	for _, skill := range set.Skills {
		for i := range skill.Carriers {
			skill.Carriers[i].Cost++
		}
	}
}
