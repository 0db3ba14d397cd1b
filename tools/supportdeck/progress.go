package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"supportdeck/solver"
)

// redrawEvery is also how long work may take before any progress shows.
const redrawEvery = 300 * time.Millisecond

func isTerminal(log io.Writer) bool {
	file, isFile := log.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// A progress keeps one line of a terminal up to date, and wipes it at the end. It
// draws by the clock, so that it moves even while the work reports nothing.
type progress struct {
	log   io.Writer
	start time.Time

	mutex sync.Mutex
	task  string
	// done is the share of the task that is done, or 0 if that is not known.
	done float64
	// timer is nil if nothing more is to be drawn. Drawn is the line's width.
	timer *time.Timer
	drawn int
}

// showProgress shows nothing unless the log is a terminal.
func (a *app) showProgress(task string) *progress {
	p := &progress{log: a.log, start: time.Now(), task: task}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if a.onTerminal {
		p.timer = time.AfterFunc(redrawEvery, p.draw)
	}
	return p
}

func (p *progress) begin(task string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.task, p.done = task, 0
}

// option has a search report its share.
func (p *progress) option() solver.Option {
	return solver.WithProgress(func(done float64) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.done = done
	})
}

func (p *progress) draw() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.timer == nil {
		return
	}
	line := fmt.Sprintf("%s for %.0f s", p.task, time.Since(p.start).Seconds())
	if p.done > 0 {
		line += fmt.Sprintf(", %d%% done", int(100*p.done))
	}
	line += ". Ctrl-C stops."
	p.drawn = max(p.drawn, len(line))
	fmt.Fprintf(p.log, "\r%-*s", p.drawn, line)
	p.timer.Reset(redrawEvery)
}

func (p *progress) end() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.timer == nil {
		return
	}
	p.timer.Stop()
	p.timer = nil
	if p.drawn > 0 {
		fmt.Fprint(p.log, "\r"+strings.Repeat(" ", p.drawn)+"\r")
	}
}
