package solver

import "testing"

// ShrinkLimits makes small cases take the paths that only huge ones would.
func ShrinkLimits(tb testing.TB) {
	oldLength, oldPatience := shortlistLength, patience
	shortlistLength, patience = 2, 1
	tb.Cleanup(func() { shortlistLength, patience = oldLength, oldPatience })
}
