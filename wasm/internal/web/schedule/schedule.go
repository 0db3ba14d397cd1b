// Package schedule decides when a page is drawn, when its jobs are sent and when its
// URL is written. A drawing and its frame take far longer than most searches, and a
// phone has few cores, so nothing comes between a tap and its first deck that can wait:
//
//  1. A tap's job is sent. The page and its URL are left as they are.
//  2. When the answer comes, the URL is written, and the tapped control and the first
//     deck are drawn. If it is slow to come, they go ahead without the deck.
//  3. After that frame, the jobs that follow from the answer are sent. Their replies and
//     the other decks are drawn together, once a frame.
package schedule

import (
	"math"
	"time"
)

// A Page is what a [Scheduler] drives.
type Page interface {
	// Waiting reports whether the screen's answer is on its way.
	Waiting() bool
	// ShowsPrerenderedAnswer reports whether the one that the build has drawn is still there.
	ShowsPrerenderedAnswer() bool
	// TakeOver is called before the first drawing, and what it returns after that.
	TakeOver() (replay func())
	// Restoring reports whether Back or a reload has yet to find the user's place, which needs whole lists.
	Restoring() bool
	// Draw patches the page, with at most so many new parts of a gradual list.
	Draw(parts int) (changed, unfinished bool)
	// MarkOutdated tells scripts whether the page is behind the last tap or link. It changes no looks.
	MarkOutdated(outdated bool)
	// WriteURL reports whether the browser has taken the URL.
	WriteURL(fragment string, step bool) (taken bool)
	// AfterFrame calls back once the browser has shown the page as it is now.
	AfterFrame(call func())
	// After calls back through [Scheduler.Event].
	After(delay time.Duration, call func()) (stop func())
}

const (
	// A deck fills a phone's window, and a few take about a frame to draw.
	firstParts, laterParts, allParts = 1, 5, math.MaxInt
	// longestHold is too short for a control to feel dead.
	longestHold = 50 * time.Millisecond
)

// A phase says how the page stands to the state.
type phase int

const (
	prerendered phase = iota // nothing has been drawn
	shown                    // the browser has shown the last drawing
	held                     // the next drawing and URL wait for an answer
	unshown                  // the last drawing waits for its frame
	due                      // so it does, and the next is due after that
)

// A Scheduler is told of all that happens to a page.
type Scheduler struct {
	page  Page
	phase phase
	// stopWaiting gives up the frame or the timer that the phase waits for.
	stopWaiting func()
	patching    bool
	unsent      []func()
	urlWriter
}

// New returns the scheduler of a page that is yet to be drawn.
func New(page Page) *Scheduler {
	return &Scheduler{page: page, stopWaiting: func() {}, urlWriter: urlWriter{page: page}}
}

// Send has a message posted to a worker. Messages keep their order.
func (s *Scheduler) Send(post func()) { s.unsent = append(s.unsent, post) }

// Event handles what has no method of its own. Like the others, it drops the events
// that a drawing fires by moving the focus.
func (s *Scheduler) Event(handle func()) {
	if s.patching {
		return
	}
	handle()
	s.send()
	s.update()
}

// Tap handles a tap or a link. Of two in quick succession, the second is drawn at once.
func (s *Scheduler) Tap(handle func()) {
	mayHold := s.phase != held
	s.Input(func() {
		handle()
		s.send()
		if mayHold && s.page.Waiting() {
			s.hold()
		}
	})
}

// Input handles a keystroke, or Back. It is drawn at once, since a later drawing could undo what the user does next.
func (s *Scheduler) Input(handle func()) {
	if s.phase == held {
		// The handler must find the actions of the state as it is.
		s.enter(shown)
		s.update()
	}
	s.Event(handle)
}

// Replay handles what the user did before the page had started. It leaves the URL alone.
func (s *Scheduler) Replay(handle func()) {
	s.Event(func() {
		handle()
		s.DropURLs()
	})
}

// Reply handles a worker's message.
func (s *Scheduler) Reply(handle func()) {
	urgent := s.page.Waiting()
	handle()
	if s.awaitsFrame() && !urgent {
		s.WriteURLs()
		s.phase = due
	} else {
		s.update()
	}
	if !s.awaitsFrame() || s.page.Waiting() {
		s.send()
	}
}

func (s *Scheduler) awaitsFrame() bool { return s.phase == unshown || s.phase == due }

func (s *Scheduler) enter(next phase) {
	if s.phase == held {
		s.page.MarkOutdated(false)
	}
	s.stopWaiting()
	s.phase, s.stopWaiting = next, func() {}
}

func (s *Scheduler) send() {
	for _, post := range s.unsent {
		post()
	}
	s.unsent = nil
}

func (s *Scheduler) hold() {
	s.enter(held)
	s.page.MarkOutdated(true)
	s.stopWaiting = s.page.After(longestHold, func() { s.enter(shown) })
}

func (s *Scheduler) update() {
	if s.phase == held && s.page.Waiting() {
		return
	}
	// The URL goes first, or the new title would go to the old entry of the history.
	s.WriteURLs()
	switch {
	case s.phase != prerendered:
		s.draw(firstParts)
	case !s.page.Waiting() || !s.page.ShowsPrerenderedAnswer():
		s.takeOver()
	}
}

// takeOver draws whole lists, so that no prerendered deck goes away for a moment.
func (s *Scheduler) takeOver() {
	s.enter(shown)
	replay := s.page.TakeOver()
	s.WriteURLs()
	s.draw(allParts)
	s.Event(replay)
}

func (s *Scheduler) draw(parts int) {
	if s.phase == held {
		s.enter(shown)
	}
	if s.page.Restoring() {
		parts = allParts
	}
	s.patching = true
	defer func() { s.patching = false }()
	changed, unfinished := s.page.Draw(parts)
	switch {
	// A list that is about to be replaced is not worth finishing.
	case unfinished && !s.page.Waiting():
		s.awaitFrame(due)
	case changed:
		s.awaitFrame(unshown)
	}
}

// awaitFrame gives up any frame before, which may have begun without this drawing.
func (s *Scheduler) awaitFrame(next phase) {
	s.enter(next)
	wanted := true
	s.stopWaiting = func() { wanted = false }
	s.page.AfterFrame(func() {
		if !wanted {
			return
		}
		drawsOn := s.phase == due
		s.enter(shown)
		s.send()
		if drawsOn {
			s.draw(laterParts)
		}
	})
}
