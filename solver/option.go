package solver

// An Option adjusts how a search runs, but never its answer.
type Option func(*options)

type options struct{ progress func(done float64) }

func progressOf(opts []Option) func(done float64) {
	chosen := options{progress: func(float64) {}}
	for _, opt := range opts {
		opt(&chosen)
	}
	return chosen.progress
}

// WithProgress has the search report the share of its work that is done, from
// 0 to 1. It reports often, and on the goroutine that searches.
func WithProgress(report func(done float64)) Option {
	return func(o *options) { o.progress = report }
}
