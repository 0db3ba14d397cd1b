package solver

import "testing"

// ShrinkLimits makes small cases take the paths that only huge ones would.
func ShrinkLimits(tb testing.TB) {
	oldLength, oldPatience, oldWaiting := shortlistLength, patience, maxWaiting
	shortlistLength, patience, maxWaiting = 2, 1, 1
	tb.Cleanup(func() { shortlistLength, patience, maxWaiting = oldLength, oldPatience, oldWaiting })
}
