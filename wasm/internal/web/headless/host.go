// Package headless is a browser without a screen, for tests and for the build.
// Nothing happens in it until it is told to.
package headless

import (
	"slices"
	"strconv"
	"time"

	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
)

// A Host implements platform.Host.
type Host struct {
	// Lasting is shared by the hosts that stand for one browser's tabs.
	Lasting, Tab *Storage
	// Number tells those tabs apart.
	Number int
	// Servers are the workers' programs, by binary. Workers of any other are silent.
	Servers map[string]func() jobs.Server

	// History has the fragments of the Back button, the current one last.
	History   []string
	Downloads map[string]string
	Clipboard string
	Updated   bool
	// Workers are those started so far.
	Workers []*Worker
	// WhileListening, if set, is called whenever a job pauses to hear from the page.
	WhileListening func()

	now    time.Duration
	timers []*timer
	// queue holds the messages that are on their way, in either direction.
	queue []func()
}

// NewHost returns a host with empty storage.
func NewHost(servers map[string]func() jobs.Server) *Host {
	return &Host{Lasting: NewStorage(), Tab: NewStorage(), History: []string{""}, Servers: servers, Downloads: map[string]string{}}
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
		w.toWorker = server()(outlet{w})
	}
	h.Workers = append(h.Workers, w)
	return w
}

// Storage implements platform.Host.
func (h *Host) Storage() platform.Storage { return h.Lasting }

// KeepStorage implements platform.Host.
func (*Host) KeepStorage() {}

// TabStorage implements platform.Host.
func (h *Host) TabStorage() platform.Storage { return h.Tab }

// TabID implements platform.Host.
func (h *Host) TabID() string { return "t" + strconv.Itoa(h.Number) }

// Fragment returns the URL's.
func (h *Host) Fragment() string { return h.History[len(h.History)-1] }

// SetFragment implements platform.Host.
func (h *Host) SetFragment(fragment string, step bool) {
	if !step {
		h.History = h.History[:len(h.History)-1]
	}
	h.History = append(h.History, fragment)
}

// Address implements platform.Host.
func (*Host) Address() string { return "https://example.com/" }

// ScrollTo implements platform.Host.
func (*Host) ScrollTo(string) {}

// Download implements platform.Host.
func (h *Host) Download(name string, content []byte) { h.Downloads[name] = string(content) }

// Copy implements platform.Host.
func (h *Host) Copy(text string, done func(bool)) {
	h.Clipboard = text
	done(true)
}

// Share implements platform.Host. There is no share sheet.
func (*Host) Share(_ platform.Shared, instead func()) { instead() }

// PNG implements platform.Host. It returns only the picture's text, a label a line.
func (*Host) PNG(picture platform.Picture) ([]byte, error) {
	var text []byte
	for _, label := range picture.Labels {
		text = append(text, label.Text+"\n"...)
	}
	return text, nil
}

// Update implements platform.Host.
func (h *Host) Update() { h.Updated = true }
