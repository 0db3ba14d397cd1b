package solver_test

import (
	"context"
	"iter"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A tester is a *testing.T, *testing.B or *rapid.T.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
	Context() context.Context
}

func solve(t tester, set *dataset.Set, q solver.Query) *solver.Result {
	t.Helper()
	result, err := solver.Solve(t.Context(), set, q)
	if err != nil {
		t.Fatalf("Solve: %v", err)
	}
	return result
}

const all = -1

func first[T any](t tester, listing iter.Seq2[T, error], limit int) []T {
	t.Helper()
	var listed []T
	for element, err := range listing {
		if err != nil {
			t.Fatalf("after %d listed: %v", len(listed), err)
		}
		if listed = append(listed, element); len(listed) == limit {
			break
		}
	}
	return listed
}
