package headless

import (
	"bytes"
	"io"

	"supportdeck/wasm/internal/web/jobs"
)

// A Worker runs each job when its message is delivered.
type Worker struct {
	Terminated bool
	// Stalled keeps the messages to the worker from it, as if each job took for ever.
	Stalled          bool
	host             *Host
	toPage, toWorker func(jobs.Message)
}

// Post implements jobs.Worker.
func (w *Worker) Post(message jobs.Message) {
	if !w.Stalled {
		w.later(func() { w.toWorker(message) })
	}
}

// Terminate implements jobs.Worker.
func (w *Worker) Terminate() { w.Terminated = true }

func (w *Worker) later(deliver func()) {
	w.host.queue = append(w.host.queue, func() {
		if !w.Terminated {
			deliver()
		}
	})
}

type outlet struct{ *Worker }

func (o outlet) Post(message jobs.Message) { o.later(func() { o.toPage(message) }) }

// Listen delivers nothing, unless a test has asked for it.
func (o outlet) Listen() {
	if o.host.WhileListening != nil {
		o.host.WhileListening()
	}
}

func (o outlet) Pause() { o.Listen() }

func (o outlet) Download(name string) io.WriteCloser { return &download{outlet: o, name: name} }

type download struct {
	bytes.Buffer
	outlet outlet
	name   string
}

func (d *download) Close() error {
	d.outlet.later(func() { d.outlet.host.Download(d.name, d.Bytes()) })
	return nil
}
