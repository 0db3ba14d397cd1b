package pagetest

import (
	"context"
	"math"
	"testing"
)

// A Job stands in for a worker's job, and is cancelled at a chosen moment.
type Job struct {
	context.Context
	cancel    func()
	pollsLeft int
}

// NewJob returns a job that is never cancelled.
func NewJob(t *testing.T) *Job { return CancelledAfter(t, math.MaxInt) }

// CancelledAfter returns a job that is cancelled once it has been polled that often.
func CancelledAfter(t *testing.T, polls int) *Job {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	return &Job{Context: ctx, cancel: cancel, pollsLeft: polls}
}

// Err counts a poll.
func (j *Job) Err() error {
	if j.pollsLeft == 0 {
		j.cancel()
	}
	j.pollsLeft--
	return j.Context.Err()
}

// Progress does nothing.
func (*Job) Progress(float64) {}
