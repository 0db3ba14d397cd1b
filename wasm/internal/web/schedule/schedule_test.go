package schedule_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/schedule"
)

// A fake is a page with one list, in a browser that logs what it is asked.
type fake struct {
	*schedule.Scheduler
	clock  *headless.Host
	frames []func()
	log    []string

	waiting, prerendered, restoring, refusing, marked bool
	// The state counts its changes. Drawn is the one on the page, which lacks so many parts.
	state, drawn, lacking int
	whileDrawing          func()
}

func newFake() *fake {
	f := &fake{clock: headless.NewHost(nil), whileDrawing: func() {}}
	f.Scheduler = schedule.New(f)
	return f
}

// started returns a page at rest.
func started() *fake {
	f := newFake()
	f.Event(f.change)
	f.frame()
	f.log = nil
	return f
}

func (f *fake) note(words ...any) { f.log = append(f.log, fmt.Sprint(words...)) }

func (f *fake) Waiting() bool                { return f.waiting }
func (f *fake) ShowsPrerenderedAnswer() bool { return f.prerendered }
func (f *fake) Restoring() bool              { return f.restoring }
func (f *fake) AfterFrame(call func())       { f.frames = append(f.frames, call) }
func (f *fake) MarkOutdated(outdated bool)   { f.marked = outdated }

func (f *fake) TakeOver() func() {
	f.note("take over")
	return func() { f.Replay(func() { f.SetURL("early", true) }) }
}

func (f *fake) Draw(parts int) (changed, unfinished bool) {
	f.whileDrawing()
	parts = min(parts, f.lacking)
	changed = f.drawn != f.state || parts > 0
	f.drawn, f.lacking = f.state, f.lacking-parts
	if changed {
		f.note("draw ", parts)
	}
	return changed, f.lacking > 0
}

func (f *fake) WriteURL(fragment string, step bool) bool {
	if !f.refusing {
		f.note("url ", fragment, " ", step)
	}
	return !f.refusing
}

func (f *fake) After(delay time.Duration, call func()) func() {
	return f.clock.After(delay, func() { f.Event(call) })
}

func (f *fake) frame() {
	frames := f.frames
	f.frames = nil
	for _, call := range frames {
		call()
	}
}

func (f *fake) change() { f.state++ }

func (f *fake) post(job string) { f.Send(func() { f.note("send ", job) }) }

func (f *fake) ask() {
	f.change()
	f.waiting = true
	f.SetURL("search", true)
	f.post("search")
}

func (f *fake) answer() {
	f.change()
	f.waiting, f.lacking = false, 8
	f.post("advice")
}

// did checks what has happened since the last call.
func (f *fake) did(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(f.log, ", "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	f.log = nil
}

func TestNothingComesBetweenATapAndItsFirstDeck(t *testing.T) {
	f := started()
	f.Tap(f.ask)
	f.Event(func() {})
	f.did(t, "send search")
	f.Reply(f.answer)
	f.Reply(f.change)
	f.did(t, "url search true, draw 1")
	f.frame()
	f.did(t, "send advice, draw 5")
	f.frame()
	f.frame()
	f.did(t, "draw 2")
	f.Reply(f.change)
	f.did(t, "draw 0")
}

func TestASlowAnswerHoldsNoControlBack(t *testing.T) {
	f := started()
	f.Tap(f.ask)
	f.clock.Wait(50 * time.Millisecond)
	f.did(t, "send search, url search true, draw 0")
	f.Reply(f.answer)
	f.did(t, "draw 1")
	// The control's frame may have begun before the answer was drawn.
	f.frames[0]()
	f.did(t, "")
}

func TestKeystrokesAndSecondTapsAreDrawnAtOnce(t *testing.T) {
	f := started()
	f.Input(f.ask)
	f.did(t, "send search, url search true, draw 0")
	f.Tap(f.ask)
	f.Tap(f.ask)
	f.did(t, "send search, url search true, draw 0, send search, url search true, draw 0")
}

func TestBackFindsItsPlaceInAWholeList(t *testing.T) {
	f := started()
	f.restoring = true
	f.Input(f.answer)
	f.did(t, "send advice, draw 8")
}

func TestAListThatIsAboutToGoIsNotFinished(t *testing.T) {
	f := started()
	f.Reply(f.answer)
	f.Input(f.ask)
	f.frame()
	f.frame()
	f.did(t, "draw 1, send advice, send search, url search true, draw 1")
}

func TestAPrerenderedAnswerStaysUntilItsWholeSuccessorIsThere(t *testing.T) {
	f := newFake()
	f.prerendered = true
	f.Event(f.ask)
	f.Reply(func() { f.post("again") })
	f.did(t, "send search, url search true, send again")
	f.Reply(f.answer)
	f.did(t, "take over, draw 8, send advice")
}

func TestARefusedURLIsWrittenLaterAsTheStepThatItWas(t *testing.T) {
	f := started()
	f.refusing = true
	f.Event(func() { f.SetURL("first", true) })
	f.Event(func() { f.SetURL("second", false) })
	f.clock.Wait(time.Second)
	f.refusing = false
	f.clock.Wait(time.Minute)
	f.did(t, "url second true")

	f.refusing = true
	f.Event(func() { f.SetURL("third", true) })
	f.refusing = false
	f.DropURLs()
	f.clock.Wait(time.Minute)
	f.did(t, "")
}

func TestEventsThatADrawingFiresAreDropped(t *testing.T) {
	f := started()
	f.whileDrawing = func() { f.Tap(f.ask) }
	f.Event(f.change)
	f.did(t, "draw 0")
}

func TestInAnyOrderAllIsSentAndDrawn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := started()
		var asked, sent []int
		send := func() {
			number := len(asked)
			asked = append(asked, number)
			f.Send(func() { sent = append(sent, number) })
		}
		handler := func(t *rapid.T) func() {
			change := rapid.SampledFrom([]func(){f.change, f.ask, f.answer, func() {}}).Draw(t, "change")
			return func() {
				change()
				send()
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"tap":   func(t *rapid.T) { f.Tap(handler(t)) },
			"input": func(t *rapid.T) { f.Input(handler(t)) },
			"event": func(t *rapid.T) { f.Event(handler(t)) },
			"reply": func(t *rapid.T) { f.Reply(handler(t)) },
			"frame": func(*rapid.T) { f.frame() },
			"wait":  func(*rapid.T) { f.clock.Wait(30 * time.Millisecond) },
			"": func(t *rapid.T) {
				if f.waiting && f.drawn != f.state && !f.marked && len(f.frames) == 0 {
					t.Fatal("scripts take an old answer for the new one")
				}
				if f.waiting && len(sent) < len(asked) {
					t.Fatal("the screen waits for a job that has not been sent")
				}
			},
		})
		f.Reply(f.answer)
		f.clock.Wait(math.MaxInt32)
		for len(f.frames) > 0 {
			f.frame()
		}
		if f.drawn != f.state || f.lacking > 0 || f.marked || !slices.Equal(sent, asked) {
			t.Fatalf("at rest the page is %+v, and has sent %v of %v", f, sent, asked)
		}
	})
}
