package solver_test

import (
	"slices"
	"strconv"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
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

// Two slots keep ten times the profiles within the brute force's reach.
func TestTenTimesTheCardsStayExact(t *testing.T) {
	random := fixture.NewRandom(1)
	set := fixture.Tenfold(fixture.Edition(t, "2017-08"), func(card *dataset.Card) { card.Affiliations ^= 1 << random.IntN(25) })
	q := fixture.Query(t, set, "skills=BPR:3,ALT&size=4&max-cost=90")
	want := 0
	oracle.Visit(set, q, func(*oracle.Deck) { want++ })
	equal(t, "count", fixture.Solve(t, set, q).Count.String(), strconv.Itoa(want))
}
