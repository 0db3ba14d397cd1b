// Package jobs runs a page's work in Web Workers. It knows neither the browser nor
// what a job is about.
//
// A [Task] names a kind of job, and the types of its request and answer. On the
// page, a [Question] or [Downloads] gives jobs to a [Runner]. [Serve] is the worker's end.
package jobs

import "io"

// A Task is the name of a kind of job.
type Task[Request, Answer any] string

// File is the answer of a task that only offers a download.
type File struct{}

// A Kind says what a message is for.
type Kind int

// The page sends only Start and Cancel. The loader sends Alive too, by its number.
const (
	Crashed Kind = iota // the worker is gone; the body says why
	Ready               // the worker can take a job
	Start               // the body is the request
	Alive               // the body is the share of the work done, or 0
	Reply               // the body is one of the job's replies
	Done
	Failed // the body is the job's error
	Cancel // the job is no longer wanted
)

// A Message passes between the page and a worker. Bodies are JSON, or the text of an error.
type Message struct {
	Job  int
	Kind Kind
	Body []byte
	// Task comes with Start.
	Task string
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
	// Listen pauses a job, so that the page's messages can arrive.
	Listen()
	// Pause is Listen for about as long as the page takes to draw a reply.
	Pause()
}
