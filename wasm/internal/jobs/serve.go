package jobs

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"
)

const (
	beatInterval = 100 * time.Millisecond
	// Reading the clock is a call into JavaScript, which is too slow for every poll.
	pollsPerLook = 16
)

var started = time.Now()

// A Job is a worker's view of one request.
//
// It is also the context for the work. Timers cannot interrupt a loop in
// WebAssembly, but long work polls its context, so that is where a Job tells the
// page that it is alive.
type Job[Response any] struct {
	context.Context
	id       int
	outlet   Outlet
	done     float64
	polls    int
	lastBeat time.Duration // since started
}

// Err sends a sign of life if one is due.
func (j *Job[Response]) Err() error {
	j.polls++
	if j.polls%pollsPerLook == 0 && time.Since(started)-j.lastBeat >= beatInterval {
		j.lastBeat = time.Since(started)
		j.outlet.Post(Message{j.id, Alive, strconv.AppendFloat(nil, j.done, 'f', 3, 64)})
	}
	return j.Context.Err()
}

// Progress sets the share of the work done, for the next sign of life.
func (j *Job[Response]) Progress(done float64) { j.done = done }

// Send gives the page a reply. A job may send several.
func (j *Job[Response]) Send(response Response) error {
	body, err := json.Marshal(response)
	if err == nil {
		j.outlet.Post(Message{j.id, Reply, body})
	}
	return err
}

// Download offers the user the file that write makes, unless write fails.
func (j *Job[Response]) Download(name string, write func(io.Writer) error) error {
	file := j.outlet.Download(name)
	if err := write(file); err != nil {
		return err
	}
	return file.Close()
}

// A Server is a worker's program. It returns what takes the page's messages.
type Server func(Outlet) (receive func(Message))

// Serve returns a server that gives each request to handle.
func Serve[Request, Response any](handle func(*Job[Response], Request) error) Server {
	return func(outlet Outlet) func(Message) {
		outlet.Post(Message{Kind: Ready})
		return func(message Message) {
			defer func() {
				if cause := recover(); cause != nil {
					outlet.Post(Message{message.Job, Crashed, fmt.Append(nil, cause)})
				}
			}()
			var request Request
			err := json.Unmarshal(message.Body, &request)
			if err == nil {
				err = handle(&Job[Response]{Context: context.Background(), id: message.Job, outlet: outlet, lastBeat: time.Since(started)}, request)
			}
			if err != nil {
				outlet.Post(Message{message.Job, Failed, []byte(err.Error())})
			} else {
				outlet.Post(Message{Job: message.Job, Kind: Done})
			}
		}
	}
}
