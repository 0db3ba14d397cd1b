package jobs

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"
)

const (
	// A busy worker hears nothing, so the only way to stop a job is to replace
	// the worker. That takes about half of this, which is worth waiting first.
	patience = 150 * time.Millisecond
	// SlowAfter is when a job should start to show progress.
	SlowAfter = 200 * time.Millisecond
	// SilenceLimit is how long a worker may go without a sign of life.
	SilenceLimit = 30 * time.Second
)

// ErrWorker marks a failure of the worker, as opposed to one of the job. Running
// the job again may help.
var ErrWorker = errors.New("the background worker stopped")

// A Runtime starts workers and timers. It calls back on the page's one thread.
type Runtime interface {
	Spawn(binary string, receive func(Message)) Worker
	After(delay time.Duration, call func()) (stop func())
}

// A Status says how a runner's latest job is going.
type Status struct {
	Running bool
	// Slow is set while a job has run for longer than SlowAfter.
	Slow bool
	// Done is the share of the work done, or 0 if that is unknown.
	Done float64
	// Stopped is set if the user cancelled the job.
	Stopped bool
	// Err is why the job failed.
	Err error
}

// A Runner runs one job at a time in its own worker. The latest job wins: nothing
// more is heard of an earlier one.
type Runner[Request, Response any] struct {
	runtime Runtime
	binary  string
	status  *Status

	worker Worker
	ready  bool
	// busy is the job that the worker has, or 0. It may no longer be wanted.
	busy int

	wanted  int
	request []byte // until it is posted
	reply   func(Response)

	// again runs the latest job once more, and waiting are those enqueued after it.
	again   func()
	waiting []func()

	slow, impatience, silence timer
}

// NewRunner returns a runner whose workers run that binary. It keeps status up to date.
func NewRunner[Request, Response any](runtime Runtime, binary string, status *Status) *Runner[Request, Response] {
	return &Runner[Request, Response]{runtime: runtime, binary: binary, status: status}
}

// Warm starts the worker, so that the first job need not wait for it.
func (r *Runner[Request, Response]) Warm() {
	if r.worker == nil {
		r.worker = r.runtime.Spawn(r.binary, r.receive)
	}
}

// Enqueue runs a job once the earlier ones are done. It is for downloads, where
// the latest does not make the others pointless. Such jobs are rare and may be
// large, so the worker ends with the last.
func (r *Runner[Request, Response]) Enqueue(request Request) {
	r.waiting = append(r.waiting, func() { r.Run(request, nil) })
	if !r.status.Running {
		r.runNext()
	}
}

func (r *Runner[Request, Response]) runNext() {
	next, later := r.waiting[0], r.waiting[1:]
	next()
	r.waiting = later
}

// Retry runs the latest job again, if it failed or was stopped.
func (r *Runner[Request, Response]) Retry() {
	if r.again != nil && !r.status.Running {
		r.again()
	}
}

// Run starts a job, and calls reply with each of its replies.
func (r *Runner[Request, Response]) Run(request Request, reply func(Response)) {
	r.Cancel()
	r.again = func() { r.Run(request, reply) }
	body, err := json.Marshal(request)
	if err != nil {
		r.finish(err)
		return
	}
	r.request, r.reply, *r.status = body, reply, Status{Running: true}
	r.slow.set(r.runtime, SlowAfter, func() { r.status.Slow = true })
	r.watch()
	r.Warm()
	r.post()
}

// Cancel drops every job. If the worker does not have it yet, it never will.
func (r *Runner[Request, Response]) Cancel() {
	r.finish(nil)
	r.again, r.waiting = nil, nil
	if r.busy != 0 && !r.impatience.pending() {
		r.impatience.set(r.runtime, patience, func() {
			r.terminate()
			r.Warm()
		})
	}
}

// Close drops every job and ends the worker, which is the only way to free its memory.
func (r *Runner[Request, Response]) Close() {
	r.finish(nil)
	r.terminate()
	r.waiting = nil
}

// Stop is Close at the user's wish, which the status then shows until a Retry.
func (r *Runner[Request, Response]) Stop() {
	running := r.status.Running
	r.Close()
	r.status.Stopped = running
}

func (r *Runner[Request, Response]) finish(err error) {
	r.wanted++
	r.request, r.reply, *r.status = nil, nil, Status{Err: err}
	r.slow.clear()
	r.silence.clear()
}

func (r *Runner[Request, Response]) terminate() {
	if r.worker != nil {
		r.worker.Terminate()
	}
	r.worker, r.ready, r.busy = nil, false, 0
	r.impatience.clear()
}

func (r *Runner[Request, Response]) post() {
	if r.ready && r.busy == 0 && r.request != nil {
		message := Message{Job: r.wanted, Kind: Start, Body: r.request}
		r.busy, r.request = r.wanted, nil
		r.worker.Post(message)
	}
}

func (r *Runner[Request, Response]) watch() {
	r.silence.set(r.runtime, SilenceLimit, func() { r.crash("it gave no sign of life") })
}

func (r *Runner[Request, Response]) crash(cause string) {
	// A job that was only waiting is not to blame, and gets the next worker.
	waiting := r.busy != 0 && r.request != nil
	r.terminate()
	switch {
	case waiting:
		r.watch()
		r.Warm()
	case r.status.Running:
		r.finish(fmt.Errorf("%w: %s", ErrWorker, cause))
	}
}

func (r *Runner[Request, Response]) receive(message Message) {
	if r.status.Running {
		r.watch()
	}
	switch message.Kind {
	case Crashed:
		r.crash(string(message.Body))
	case Ready, Done, Failed:
		r.ready, r.busy = true, 0
		r.impatience.clear()
	}
	if message.Job == r.wanted && r.status.Running {
		r.deliver(message)
	}
	r.post()
}

func (r *Runner[Request, Response]) deliver(message Message) {
	switch message.Kind {
	case Alive:
		r.status.Done, _ = strconv.ParseFloat(string(message.Body), 64)
	case Reply:
		var response Response
		if err := json.Unmarshal(message.Body, &response); err != nil {
			r.finish(err)
		} else {
			r.reply(response)
		}
	case Done:
		enqueued := r.reply == nil
		r.finish(nil)
		r.again = nil
		if len(r.waiting) > 0 {
			r.runNext()
		} else if enqueued {
			r.terminate()
		}
	case Failed:
		r.finish(errors.New(string(message.Body)))
	}
}

type timer struct{ stop func() }

func (t *timer) pending() bool { return t.stop != nil }

func (t *timer) set(runtime Runtime, delay time.Duration, call func()) {
	t.clear()
	t.stop = runtime.After(delay, func() {
		t.stop = nil
		call()
	})
}

func (t *timer) clear() {
	if t.pending() {
		t.stop()
		t.stop = nil
	}
}
