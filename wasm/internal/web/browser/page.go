//go:build js && wasm

package browser

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"sync"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A window runs a page's loop against the DOM.
type window struct {
	loop     *page.Loop
	history  history
	viewport viewport
	tabID    string
	// live is set once the loader has handed over.
	live bool
	// replaying is set while the URL must not follow the page.
	replaying bool
	// drawing is set during a morph, which can fire events by moving the focus.
	drawing bool
	// resuming is set while an unfinished drawing waits for its turn, and unshown until its next frame.
	resuming, unshown bool
	// canWait is set by an event that needs no drawing before that frame.
	canWait bool
	// postsWait is set while messages to the workers are deferred.
	postsWait bool
	// deferred is the work that waits until the page is patched.
	deferred []func()
}

var document = sync.OnceValue(func() value { return global.get("document") })

// loader holds what site/src/loader.js offers the page.
var loader = sync.OnceValue(func() value { return global.get("loader") })

// Run starts a program on the page, and never returns. After anything that the
// browser calls back for, it draws the view again.
func Run(start page.Starter) {
	paceCollector()
	w := &window{}
	w.history = newHistory(w)
	home := route.Route(document().get("body").get("dataset").get("home").text())
	loop, err := page.NewLoop(w, home, start)
	if err != nil {
		fail(err)
		return
	}
	w.loop = loop
	w.navigated(value{})
	w.listen(document(), "offline-ready", func(value) { w.loop.OfflineReady() })
	w.listen(document(), "update-ready", func(value) { w.loop.UpdateReady() })
	w.draw()
	select {}
}

// takeOver ends the loader's part, and replays what the user has done meanwhile.
func (w *window) takeOver() {
	w.live = true
	// The events are read before the first drawing changes their elements.
	early := readEvents(loader().call("handOver").elements())
	w.navigated(value{})
	w.draw()
	w.replay(early)
	w.listenToUser()
	w.listenToScrolling()
	w.listenToBrowser()
}

// replay does each event on the screen that it was meant for, and ends on the URL's.
func (w *window) replay(events []event) {
	if len(events) == 0 {
		return
	}
	at, left := w.history.fragment, map[string]string{}
	open := func(fragment string) {
		if fragment != at {
			left[at], at = string(w.loop.Route()), fragment
			w.loop.Navigate(cmp.Or(left[at], at), page.Followed)
			w.draw()
		}
	}
	before := w.loop.Route()
	w.replaying = true
	for _, event := range events {
		open(event.fragment)
		w.dispatch(event)
		w.draw()
	}
	open(w.history.fragment)
	w.replaying = false
	if after := w.loop.Route(); after != before {
		w.writeURL(string(after), true)
	}
}

// showsAnswer reports whether the prerendered answer is still on the page.
func showsAnswer() bool {
	return document().call("querySelector", "[data-first-visit]:not(:empty)").present()
}

func (w *window) listenToBrowser() {
	// Not every browser fires both for every change of the URL.
	w.listen(global, "popstate", w.navigated)
	w.listen(global, "hashchange", w.navigated)
	w.listen(global, "pagehide", func(value) { w.history.leave(w.viewport.place()) })
	w.listen(global, "resize", func(value) { w.viewport.makeRoomForNotices() })
	// A page that the Back button wakes up has missed the storage events meanwhile.
	w.listen(global, "storage", func(value) { w.loop.StorageChanged() })
	w.listen(global, "pageshow", func(value) { w.loop.StorageChanged() })
	w.listen(global, "beforeunload", func(event value) {
		if w.loop.AtRisk() {
			event.call("preventDefault")
		}
	})
}

func (w *window) navigated(value) {
	if w.history.unchanged() {
		return
	}
	w.history.leave(w.viewport.place())
	left, returned := w.history.arrive()
	cause := page.Followed
	if returned {
		cause = page.Returned
	}
	w.viewport.acted(false)
	w.viewport.goBackTo(left)
	w.drawFirst(func() { w.loop.Navigate(w.history.fragment, cause) })
}

// drawFirst holds back the jobs that a change starts, which would else share a small
// processor with its drawing.
func (w *window) drawFirst(change func()) {
	w.postsWait = true
	change()
	w.postsWait = false
}

func (w *window) doDeferred() {
	for _, work := range w.deferred {
		work()
	}
	w.deferred = nil
}

func (w *window) draw() {
	defer w.doDeferred()
	if !w.live {
		if !showsAnswer() || !w.loop.Waiting() {
			w.takeOver()
		}
		return
	}
	w.drawing = true
	defer func() { w.drawing = false }()
	title, patches, err := w.loop.Draw()
	if len(patches) > 0 || w.viewport.waiting() {
		w.viewport.beforePatches()
		err = errors.Join(err, loader().call("patch", encodePatches(patches)).err)
		// The new title must not go to the old entry of the history.
		w.doDeferred()
		placeList()
		w.viewport.afterPatches(title)
	}
	if err != nil {
		fail(err)
	} else if w.loop.Unfinished() {
		w.resumeLater(len(patches) > 0)
	}
}

// encodePatches returns them as site/src/patch.js reads them. A call into JavaScript
// for each would take as long as most of them do. No HTML has a NUL, which is escaped.
func encodePatches(patches []ui.Patch) string {
	var text strings.Builder
	for _, patch := range patches {
		for _, field := range []string{patch.ID, strconv.FormatBool(patch.AttributesOnly), patch.HTML} {
			text.WriteString(field)
			text.WriteByte(0)
		}
	}
	return text.String()
}

// resumeLater lets the browser show what has changed, before more is drawn.
func (w *window) resumeLater(changed bool) {
	if changed && !w.unshown {
		w.unshown = true
		w.await(loader().call("afterFrame"), func(value) { w.unshown = false })
	}
	if !w.resuming {
		w.resuming = true
		w.await(loader().call("whenMoreIsDue"), func(value) {
			w.resuming = false
			w.loop.Resume()
		})
	}
}

// fail has the loader show an error, since the state or the view may be what is broken.
func fail(err error) { loader().call("fail", err.Error()) }

func (w *window) report(err error) {
	if err != nil {
		w.loop.Fail(err)
	}
}

// callback returns a JavaScript function that calls back and then draws.
func (w *window) callback(call func(arg value)) (function value, release func()) {
	return callback(func(arg value) {
		if !w.drawing {
			w.canWait = false
			call(arg)
			if w.unshown && w.canWait {
				w.doDeferred()
			} else {
				w.draw()
			}
		}
	}, fail)
}

func (w *window) listen(target value, event string, handle func(event value)) (stop func()) {
	listener, release := w.callback(handle)
	w.report(target.call("addEventListener", event, listener).err)
	return func() {
		target.call("removeEventListener", event, listener)
		release()
	}
}

// await calls back with what a promise gives, or with its failure as the error.
func (w *window) await(promise value, settled func(result value)) {
	var release func()
	function, release := w.callback(func(outcomes value) {
		release()
		if outcome := outcomes.get(0); outcome.get("status").text() == "fulfilled" {
			settled(outcome.get("value"))
		} else {
			settled(value{err: errors.New(outcome.get("reason").call("toString").text())})
		}
	})
	if err := global.get("Promise").call("allSettled", list{promise}).call("then", function).err; err != nil {
		release()
		settled(value{err: err})
	}
}
