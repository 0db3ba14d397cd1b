package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"
)

const (
	beatInterval = 100 * time.Millisecond
	// listenInterval is about the longest that a new job waits for a cancelled one.
	listenInterval = 8 * time.Millisecond
	// Reading the clock is a call into JavaScript, which is too slow for every poll.
	pollsPerLook = 16
)

var started = time.Now()

// A Job is a worker's view of one request.
type Job[Answer any] struct{ *Work }

// Work is the part of a [Job] that does not depend on its answer.
//
// It is also the context for the work. Timers cannot interrupt a loop in
// WebAssembly, but long work polls its context, so that is where a Job tells the
// page that it is alive, and hears whether it is still wanted.
type Work struct {
	context.Context
	id     int
	outlet Outlet
	done   float64
	polls  int
	// These times are since started.
	lastBeat, lastListened time.Duration
}

// Err keeps in touch with the page, if that is due.
func (j *Work) Err() error {
	j.polls++
	if j.polls%pollsPerLook == 0 {
		j.keepInTouch(time.Since(started))
	}
	return j.Context.Err()
}

func (j *Work) keepInTouch(now time.Duration) {
	if now-j.lastBeat >= beatInterval {
		j.lastBeat = now
		j.outlet.Post(Message{Job: j.id, Kind: Alive, Body: strconv.AppendFloat(nil, j.done, 'f', 3, 64)})
	}
	if now-j.lastListened >= listenInterval {
		j.outlet.Listen()
		j.lastListened = time.Since(started)
	}
}

// GiveWay lets the page draw what was just sent. The system tends to wake it on the sender's core.
func (j *Work) GiveWay() { j.outlet.Pause() }

// Progress sets the share of the work done, for the next sign of life.
func (j *Work) Progress(done float64) { j.done = done }

// Send gives the page the answer, or a part of it. The page keeps the fields and
// map keys that a later part leaves out, so such fields need the omitzero option.
func (j *Job[Answer]) Send(part Answer) error {
	body, err := json.Marshal(part)
	if err == nil {
		j.outlet.Post(Message{Job: j.id, Kind: Reply, Body: body})
	}
	return err
}

// Download offers the user the file that write makes, unless write fails.
func (j *Work) Download(name string, write func(io.Writer) error) error {
	file := j.outlet.Download(name)
	if err := write(file); err != nil {
		return err
	}
	return file.Close()
}

// A Server is a worker's program. It returns what takes the page's messages, which
// may be called again while a job is in [Outlet.Listen].
type Server func(Outlet) (receive func(Message))

// A Handler does the jobs of one task.
type Handler struct {
	task   string
	handle func(context.Context, Outlet, Message) error
}

// Handle returns the handler of a task.
func Handle[Request, Answer any](task Task[Request, Answer], handle func(*Job[Answer], Request) error) Handler {
	return Handler{string(task), func(ctx context.Context, outlet Outlet, message Message) error {
		var request Request
		if err := json.Unmarshal(message.Body, &request); err != nil {
			return err
		}
		now := time.Since(started)
		return handle(&Job[Answer]{&Work{Context: ctx, id: message.Job, outlet: outlet, lastBeat: now, lastListened: now}}, request)
	}}
}

// Serve returns a server that gives each job to the handler of its task.
func Serve(handlers ...Handler) Server {
	return func(outlet Outlet) func(Message) {
		outlet.Post(Message{Kind: Ready})
		// A Cancel is for the latest job, since the page starts one only after the last has ended.
		cancel := func() {}
		return func(message Message) {
			cancel()
			if message.Kind == Start {
				var ctx context.Context
				ctx, cancel = context.WithCancel(context.Background())
				outlet.Post(serve(ctx, handlers, outlet, message))
			}
		}
	}
}

// serve does a job, and returns the message that ends it.
func serve(ctx context.Context, handlers []Handler, outlet Outlet, start Message) (end Message) {
	defer func() {
		if cause := recover(); cause != nil {
			end = Message{Job: start.Job, Kind: Crashed, Body: fmt.Append(nil, cause)}
		}
	}()
	at := slices.IndexFunc(handlers, func(handler Handler) bool { return handler.task == start.Task })
	if at < 0 {
		return Message{Job: start.Job, Kind: Failed, Body: []byte("the worker has no task " + start.Task)}
	}
	if err := handlers[at].handle(ctx, outlet, start); err != nil {
		return Message{Job: start.Job, Kind: Failed, Body: []byte(err.Error())}
	}
	return Message{Job: start.Job, Kind: Done}
}
