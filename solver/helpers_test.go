package solver_test

import (
	"flag"
	"fmt"
	"iter"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/enumerate"
	"supportdeck/solver/internal/fixture"
)

const all = -1

func first[T any](t testing.TB, listing iter.Seq2[T, error], limit int) []T {
	t.Helper()
	var listed []T
	for element, err := range listing {
		if err != nil {
			t.Fatalf("after %d listed: %v", len(listed), err)
		}
		listed = append(listed, element)
		if len(listed) == limit {
			break
		}
	}
	return listed
}

var rounds = flag.Int("rounds", 1, "multiplies the number of random cases")

// forRandomQueries checks a property on cases of fixed seeds, each a subtest.
func forRandomQueries(t *testing.T, cases int, property property) {
	forRandomCases(t, cases, property, func(random fixture.Random) (*dataset.Set, solver.Query) {
		set := random.Set()
		return set, random.Query(set)
	})
}

// forRandomBestQueries does so with queries for Best and Atlas. In the random sets
// most carriers have several skills, so every other case has a part of the starter set.
func forRandomBestQueries(t *testing.T, cases int, property property) {
	starter := fixture.Starter(t)
	forRandomCases(t, cases, property, func(random fixture.Random) (*dataset.Set, solver.Query) {
		set := random.Set()
		if random.IntN(2) == 0 {
			set = random.Part(starter, 9)
		}
		return set, random.BestQuery(set)
	})
}

type property func(t *testing.T, set *dataset.Set, q solver.Query)

func forRandomCases(t *testing.T, cases int, property property, invent func(fixture.Random) (*dataset.Set, solver.Query)) {
	for seed := range uint64(cases * *rounds) {
		set, q := invent(fixture.NewRandom(seed))
		if !t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { property(t, set, q) }) {
			t.Fatalf("query: %v\ncollection: %v\ncards: %#v\nskills: %v", q.Settings(), q.Collection, set.Cards, set.Skills)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("%s (-want +got):\n%s", what, diff)
		}
	}
}

// shrinkLimits makes small cases take the paths that only huge ones would.
func shrinkLimits(tb testing.TB) {
	old, limits := enumerate.Limits, &enumerate.Limits
	limits.ChoicesPerPause, limits.Batch, limits.Shortlist, limits.Waiting = 4, 3, 2, 1
	tb.Cleanup(func() { enumerate.Limits = old })
}
