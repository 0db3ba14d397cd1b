package jobs

import (
	"errors"
	"fmt"
	"strconv"
	"time"
)

const (
	// A job that does not poll its context cannot hear that it is cancelled. After
	// this long its worker is replaced, and the next one starts cold.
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

// A Status says how a job is going.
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

// Brief reports whether the job is running, and has yet to become slow.
func (s Status) Brief() bool { return s.Running && !s.Slow }

// A job is a request on its way through a runner.
type job struct {
	id      int
	task    string
	request []byte
	status  *Status
	reply   func(body []byte) error
	// ended is called once the job is done or has failed, but not if it was dropped.
	ended func(error)
}

// A Runner runs one job at a time in its own worker. The latest job wins: nothing
// more is heard of an earlier one.
type Runner struct {
	runtime Runtime
	binary  string
	brief   bool

	worker Worker
	ready  bool
	// busy is the id of the job that the worker has, or 0. It may no longer be wanted.
	busy   int
	lastID int
	wanted *job

	slow, impatience, silence timer
}

// NewRunner returns a runner whose workers run that binary.
func NewRunner(runtime Runtime, binary string) *Runner {
	return &Runner{runtime: runtime, binary: binary}
}

// NewBriefRunner returns a runner for rare and large jobs. It ends its worker
// after each, which is the only way to free a worker's memory.
func NewBriefRunner(runtime Runtime, binary string) *Runner {
	return &Runner{runtime: runtime, binary: binary, brief: true}
}

// Warm starts the worker, so that the first job need not wait for it.
func (r *Runner) Warm() {
	if r.worker == nil {
		r.worker = r.runtime.Spawn(r.binary, r.receive)
	}
}

func (r *Runner) run(j job) {
	r.drop()
	r.lastID++
	j.id = r.lastID
	r.wanted = &j
	*j.status = Status{Running: true}
	r.slow.set(r.runtime, SlowAfter, func() { j.status.Slow = true })
	r.watch()
	r.Warm()
	r.post()
}

// drop gives up the wanted job. If the worker does not have it yet, it never will.
func (r *Runner) drop() {
	r.release()
	switch {
	case r.brief:
		r.terminate()
	case r.busy != 0 && !r.impatience.pending():
		r.worker.Post(Message{Job: r.busy, Kind: Cancel})
		r.impatience.set(r.runtime, patience, func() {
			r.terminate()
			r.Warm()
		})
	}
}

func (r *Runner) release() {
	if r.wanted != nil {
		*r.wanted.status = Status{}
	}
	r.wanted = nil
	r.slow.clear()
	r.silence.clear()
}

func (r *Runner) end(err error) {
	ended := r.wanted.ended
	r.drop()
	ended(err)
}

func (r *Runner) terminate() {
	if r.worker != nil {
		r.worker.Terminate()
	}
	r.worker, r.ready, r.busy = nil, false, 0
	r.impatience.clear()
}

func (r *Runner) post() {
	if r.ready && r.busy == 0 && r.wanted != nil {
		r.busy = r.wanted.id
		r.worker.Post(Message{Job: r.wanted.id, Kind: Start, Task: r.wanted.task, Body: r.wanted.request})
	}
}

func (r *Runner) watch() {
	r.silence.set(r.runtime, SilenceLimit, func() { r.crash("it gave no sign of life") })
}

func (r *Runner) crash(cause string) {
	blamed := r.busy
	r.terminate()
	switch {
	case r.wanted == nil:
	case blamed != 0 && blamed != r.wanted.id:
		// A job that was only waiting gets the next worker.
		r.watch()
		r.Warm()
	default:
		r.end(fmt.Errorf("%w: %s", ErrWorker, cause))
	}
}

func (r *Runner) receive(message Message) {
	if r.wanted != nil {
		r.watch()
	}
	switch message.Kind {
	case Crashed:
		r.crash(string(message.Body))
	case Ready, Done, Failed:
		r.ready, r.busy = true, 0
		r.impatience.clear()
	}
	if r.wanted != nil && r.wanted.id == message.Job {
		r.deliver(message)
	}
	r.post()
}

func (r *Runner) deliver(message Message) {
	switch message.Kind {
	case Alive:
		r.wanted.status.Done, _ = strconv.ParseFloat(string(message.Body), 64)
	case Reply:
		if err := r.wanted.reply(message.Body); err != nil {
			r.end(err)
		}
	case Done:
		r.end(nil)
	case Failed:
		r.end(errors.New(string(message.Body)))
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
