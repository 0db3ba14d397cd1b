// Package platformtest is a browser for tests and for drawing the first screen.
// Nothing happens in it until it is told to.
package platformtest

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"time"

	"supportdeck/wasm/internal/jobs"
)

// A Storage is shared by the hosts that stand for one browser's tabs.
type Storage struct {
	Items         map[string]string
	Full, Blocked bool
}

// Load implements platform.Storage.
func (s *Storage) Load(key string) (string, error) {
	if s.Blocked {
		return "", errors.New("SecurityError")
	}
	return s.Items[key], nil
}

// Store implements platform.Storage.
func (s *Storage) Store(key, text string) error {
	switch {
	case s.Blocked || s.Full && len(text) > len(s.Items[key]):
		return errors.New("QuotaExceededError")
	case text == "":
		delete(s.Items, key)
	default:
		s.Items[key] = text
	}
	return nil
}

// A Host implements platform.Host.
type Host struct {
	*Storage
	// Servers are the workers' programs, by binary. Workers of any other are silent.
	Servers map[string]jobs.Server

	Fragment  string
	Downloads map[string]string
	Clipboard string
	Updated   bool
	// Workers are those started so far.
	Workers []*Worker

	now    time.Duration
	timers []*timer
	// queue holds the messages that are on their way, in either direction.
	queue []func()
}

// NewHost returns a host with empty storage.
func NewHost(servers map[string]jobs.Server) *Host {
	return &Host{Storage: &Storage{Items: map[string]string{}}, Servers: servers, Downloads: map[string]string{}}
}

// Step delivers one message, and reports whether there was one.
func (h *Host) Step() bool {
	if len(h.queue) == 0 {
		return false
	}
	deliver := h.queue[0]
	h.queue = h.queue[1:]
	deliver()
	return true
}

// Settle delivers messages until there is none.
func (h *Host) Settle() {
	for h.Step() {
	}
}

// Wait lets time pass, but delivers no message.
func (h *Host) Wait(duration time.Duration) {
	end := h.now + duration
	for len(h.timers) > 0 {
		next := slices.MinFunc(h.timers, func(a, b *timer) int { return int(a.due - b.due) })
		if next.due > end {
			break
		}
		h.now = next.due
		h.stop(next)
		next.call()
	}
	h.now = end
}

type timer struct {
	due  time.Duration
	call func()
}

func (h *Host) stop(stopped *timer) {
	h.timers = slices.DeleteFunc(h.timers, func(t *timer) bool { return t == stopped })
}

// After implements jobs.Runtime.
func (h *Host) After(delay time.Duration, call func()) (stop func()) {
	t := &timer{h.now + delay, call}
	h.timers = append(h.timers, t)
	return func() { h.stop(t) }
}

// Spawn implements jobs.Runtime.
func (h *Host) Spawn(binary string, receive func(jobs.Message)) jobs.Worker {
	w := &Worker{host: h, toPage: receive, toWorker: func(jobs.Message) {}}
	if server := h.Servers[binary]; server != nil {
		w.toWorker = server(outlet{w})
	}
	h.Workers = append(h.Workers, w)
	return w
}

// SetFragment implements platform.Host.
func (h *Host) SetFragment(fragment string, _ bool) { h.Fragment = fragment }

// Address implements platform.Host.
func (*Host) Address() string { return "https://example.com/" }

// Remember implements platform.Host.
func (*Host) Remember(_, _ string) {}

// Recall implements platform.Host.
func (*Host) Recall(string) string { return "" }

// ScrollTo implements platform.Host.
func (*Host) ScrollTo(string) {}

// Download implements platform.Host.
func (h *Host) Download(name string, content []byte) { h.Downloads[name] = string(content) }

// Copy implements platform.Host.
func (h *Host) Copy(text string, done func(bool)) {
	h.Clipboard = text
	done(true)
}

// Update implements platform.Host.
func (h *Host) Update() { h.Updated = true }

// A Worker runs each job when its message is delivered.
type Worker struct {
	Terminated       bool
	host             *Host
	toPage, toWorker func(jobs.Message)
}

// Post implements jobs.Worker.
func (w *Worker) Post(message jobs.Message) { w.later(func() { w.toWorker(message) }) }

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
