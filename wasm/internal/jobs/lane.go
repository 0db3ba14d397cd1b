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

// A Status says how a lane's latest job is going.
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

// A Lane runs one job at a time in its own worker. The latest job wins: nothing
// more is heard of an earlier one.
type Lane[Request, Response any] struct {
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

// NewLane returns a lane whose workers run that binary. It keeps status up to date.
func NewLane[Request, Response any](runtime Runtime, binary string, status *Status) *Lane[Request, Response] {
	return &Lane[Request, Response]{runtime: runtime, binary: binary, status: status}
}

// Warm starts the worker, so that the first job need not wait for it.
func (l *Lane[Request, Response]) Warm() {
	if l.worker == nil {
		l.worker = l.runtime.Spawn(l.binary, l.receive)
	}
}

// Enqueue runs a job once the earlier ones are done. It is for downloads, where
// the latest does not make the others pointless. Such jobs are rare and may be
// large, so the worker ends with the last.
func (l *Lane[Request, Response]) Enqueue(request Request) {
	l.waiting = append(l.waiting, func() { l.Run(request, nil) })
	if !l.status.Running {
		l.runNext()
	}
}

func (l *Lane[Request, Response]) runNext() {
	next, later := l.waiting[0], l.waiting[1:]
	next()
	l.waiting = later
}

// Retry runs the latest job again, if it failed or was stopped.
func (l *Lane[Request, Response]) Retry() {
	if l.again != nil && !l.status.Running {
		l.again()
	}
}

// Run starts a job, and calls reply with each of its replies.
func (l *Lane[Request, Response]) Run(request Request, reply func(Response)) {
	l.Cancel()
	l.again = func() { l.Run(request, reply) }
	body, err := json.Marshal(request)
	if err != nil {
		l.finish(err)
		return
	}
	l.request, l.reply, *l.status = body, reply, Status{Running: true}
	l.slow.set(l.runtime, SlowAfter, func() { l.status.Slow = true })
	l.watch()
	l.Warm()
	l.post()
}

// Cancel drops every job. If the worker does not have it yet, it never will.
func (l *Lane[Request, Response]) Cancel() {
	l.finish(nil)
	l.again, l.waiting = nil, nil
	if l.busy != 0 && !l.impatience.pending() {
		l.impatience.set(l.runtime, patience, func() {
			l.terminate()
			l.Warm()
		})
	}
}

// Close drops every job and ends the worker, which is the only way to free its memory.
func (l *Lane[Request, Response]) Close() {
	l.finish(nil)
	l.terminate()
	l.waiting = nil
}

// Stop is Close at the user's wish, which the status then shows until a Retry.
func (l *Lane[Request, Response]) Stop() {
	running := l.status.Running
	l.Close()
	l.status.Stopped = running
}

func (l *Lane[Request, Response]) finish(err error) {
	l.wanted++
	l.request, l.reply, *l.status = nil, nil, Status{Err: err}
	l.slow.clear()
	l.silence.clear()
}

func (l *Lane[Request, Response]) terminate() {
	if l.worker != nil {
		l.worker.Terminate()
	}
	l.worker, l.ready, l.busy = nil, false, 0
	l.impatience.clear()
}

func (l *Lane[Request, Response]) post() {
	if l.ready && l.busy == 0 && l.request != nil {
		message := Message{Job: l.wanted, Kind: Start, Body: l.request}
		l.busy, l.request = l.wanted, nil
		l.worker.Post(message)
	}
}

func (l *Lane[Request, Response]) watch() {
	l.silence.set(l.runtime, SilenceLimit, func() { l.crash("it gave no sign of life") })
}

func (l *Lane[Request, Response]) crash(cause string) {
	// A job that was only waiting is not to blame, and gets the next worker.
	waiting := l.busy != 0 && l.request != nil
	l.terminate()
	switch {
	case waiting:
		l.watch()
		l.Warm()
	case l.status.Running:
		l.finish(fmt.Errorf("%w: %s", ErrWorker, cause))
	}
}

func (l *Lane[Request, Response]) receive(message Message) {
	if l.status.Running {
		l.watch()
	}
	switch message.Kind {
	case Crashed:
		l.crash(string(message.Body))
	case Ready, Done, Failed:
		l.ready, l.busy = true, 0
		l.impatience.clear()
	}
	if message.Job == l.wanted && l.status.Running {
		l.deliver(message)
	}
	l.post()
}

func (l *Lane[Request, Response]) deliver(message Message) {
	switch message.Kind {
	case Alive:
		l.status.Done, _ = strconv.ParseFloat(string(message.Body), 64)
	case Reply:
		var response Response
		if err := json.Unmarshal(message.Body, &response); err != nil {
			l.finish(err)
		} else {
			l.reply(response)
		}
	case Done:
		enqueued := l.reply == nil
		l.finish(nil)
		l.again = nil
		if len(l.waiting) > 0 {
			l.runNext()
		} else if enqueued {
			l.terminate()
		}
	case Failed:
		l.finish(errors.New(string(message.Body)))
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
