// Package jobs runs a page's work in Web Workers. A [Runner] is the page's end,
// and [Serve] the worker's. It knows neither the browser nor what a job is about.
package jobs

import "io"

// A Kind says what a message is for.
type Kind int

// The page sends only Start. The loader sends Alive too, by its number.
const (
	Crashed Kind = iota // the worker is gone; the body says why
	Ready               // the worker can take a job
	Start               // the body is the request
	Alive               // the body is the share of the work done, or 0
	Reply               // the body is one of the job's replies
	Done
	Failed // the body is the job's error
)

// A Message passes between the page and a worker. Bodies are JSON, or the text of an error.
type Message struct {
	Job  int
	Kind Kind
	Body []byte
}

// A Worker is the page's handle on a worker.
type Worker interface {
	Post(Message)
	// Terminate stops the worker at once. No message of its arrives afterwards.
	Terminate()
}

// An Outlet is a worker's way to the page.
type Outlet interface {
	Post(Message)
	// Download returns a file that the user is offered once it is closed.
	Download(name string) io.WriteCloser
}
