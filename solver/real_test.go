package solver_test

import (
	"slices"
	"strconv"
	"testing"

	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

func TestKnownAnswers(t *testing.T) {
	for _, want := range slices.Concat(fixture.Cases(t, "expected.tsv"), fixture.Cases(t, "bench.tsv")) {
		t.Run(want.Edition+" "+want.Query, func(t *testing.T) {
			set := fixture.Edition(t, want.Edition)
			result := fixture.Solve(t, set, fixture.Query(t, set, want.Query))
			got := want
			got.Count, got.BaseCount, got.Cheapest = result.Count.String(), result.BaseCount.String(), ""
			if !result.Empty() {
				got.Cheapest = strconv.Itoa(result.Cheapest)
			}
			if got != want {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, known := range fixture.Cases(b, "bench.tsv") {
		set := fixture.Edition(b, known.Edition)
		q := fixture.Query(b, set, known.Query)
		b.Run(known.Query, func(b *testing.B) {
			for b.Loop() {
				first(b, fixture.Solve(b, set, q).Decks(b.Context(), solver.ByCost), 20)
			}
		})
	}
}
