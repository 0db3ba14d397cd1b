package pqueue

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMergeSortsAListOfLowerBounds(t *testing.T) {
	type value struct{ key, exact Key }
	random := rand.New(rand.NewPCG(1, 2))
	byKey := func(a, b value) int {
		return cmp.Or(a.key.Cost-b.key.Cost, cmp.Compare(a.key.Tie, b.key.Tie))
	}
	for range 500 {
		var list, want, got []value
		for tie := range uint64(random.IntN(30)) {
			bound := random.IntN(8)
			v := value{Key{bound, tie}, Key{bound + random.IntN(4), tie}}
			list, want = append(list, v), append(want, value{v.exact, v.exact})
		}
		slices.SortFunc(list, byKey)
		slices.SortFunc(want, byKey)
		var q Queue[value]
		for v := range q.Merge(slices.Values(list), func(v value) Key { return v.key }) {
			if v.key == v.exact {
				got = append(got, v)
			} else {
				q.Push(v.exact, value{v.exact, v.exact})
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v gives %v", list, got)
		}
	}
}
