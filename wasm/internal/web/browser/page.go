//go:build js && wasm

package browser

import (
	"cmp"
	"errors"
	"sync"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/schedule"
)

// A window runs a page's loop against the DOM, as its scheduler says.
type window struct {
	loop      *page.Loop
	scheduler *schedule.Scheduler
	history   history
	viewport  viewport
	tabID     string
}

var document = sync.OnceValue(func() value { return global.get("document") })

// loader holds what site/src/loader.js offers the page.
var loader = sync.OnceValue(func() value { return global.get("loader") })

// Run starts a program on the page, and never returns.
func Run(start page.Starter) {
	w := &window{}
	w.scheduler, w.history = schedule.New(w), newHistory(w)
	home := route.Route(document().get("body").get("dataset").get("home").text())
	loop, err := page.NewLoop(w, home, start)
	if err != nil {
		fail(err)
		return
	}
	w.loop = loop
	w.listen(document(), "offline-ready", func(value) { w.loop.OfflineReady() })
	w.listen(document(), "update-ready", func(value) { w.loop.UpdateReady() })
	w.scheduler.Event(w.navigated)
	select {}
}

// The exported methods here make a window a [schedule.Page].

func (w *window) Waiting() bool { return w.loop.Waiting() }

func (w *window) Restoring() bool { return w.viewport.wanted != nil }

func (*window) ShowsPrerenderedAnswer() bool {
	return document().call("querySelector", "[data-first-visit]:not(:empty)").present()
}

// TakeOver ends the loader's part.
func (w *window) TakeOver() (replay func()) {
	// The events are read before the first drawing changes their elements.
	early := readEvents(loader().call("handOver").elements())
	w.navigated()
	w.listenToUser()
	w.listenToScrolling()
	w.listenToBrowser()
	return func() { w.replay(early) }
}

// replay does each event on the screen that it was meant for, and ends on the URL's.
func (w *window) replay(events []event) {
	at, left := w.history.fragment, map[string]string{}
	open := func(fragment string) {
		if fragment != at {
			left[at], at = string(w.loop.Route()), fragment
			w.scheduler.Replay(func() { w.loop.Navigate(cmp.Or(left[at], at), page.Followed) })
		}
	}
	before := w.loop.Route()
	for _, event := range events {
		open(event.fragment)
		w.scheduler.Replay(func() { w.dispatch(event) })
	}
	open(w.history.fragment)
	if after := w.loop.Route(); after != before {
		w.SetFragment(string(after), true)
	}
}

func (w *window) listenToBrowser() {
	// Not every browser fires both for every change of the URL.
	for _, event := range []string{"popstate", "hashchange"} {
		w.listenUnscheduled(global, event, w.scheduleNavigation)
	}
	w.listen(global, "pagehide", func(value) { w.history.close(w.viewport.place()) })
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

func (w *window) scheduleNavigation(value) {
	if w.history.unchanged() {
		return
	}
	w.scheduler.DropURLs()
	if isNew := currentEntry() == 0; isNew {
		w.scheduler.Tap(w.navigated)
	} else {
		w.scheduler.Input(w.navigated)
	}
}

func (w *window) navigated() {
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
	w.loop.Navigate(w.history.fragment, cause)
}

func (w *window) WriteURL(fragment string, step bool) (taken bool) {
	if step {
		w.history.leave(w.viewport.place())
	}
	return w.history.set(fragment, step)
}

func (w *window) Draw(parts int) (changed, unfinished bool) {
	title, patches, err := w.loop.Draw(parts)
	changed = len(patches) > 0 || w.viewport.waiting()
	if changed {
		w.viewport.beforePatches()
		for _, patch := range patches {
			err = errors.Join(err, loader().call("patch", patch.ID, patch.HTML, patch.AttributesOnly).err)
		}
		placeList()
		w.viewport.afterPatches(title)
	}
	if err != nil {
		fail(err)
	}
	return changed, err == nil && w.loop.Unfinished()
}

func (*window) MarkOutdated(outdated bool) {
	loader().call("markOutdated", byID(page.ScreenID), outdated)
}

func (w *window) AfterFrame(call func()) {
	var release func()
	function, release := callback(func(value) {
		release()
		w.viewport.measure()
		call()
	}, fail)
	loader().call("afterFrame").call("then", function)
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
	return callback(func(arg value) { w.scheduler.Event(func() { call(arg) }) }, fail)
}

func (w *window) listen(target value, event string, handle func(event value)) (stop func()) {
	return w.listenUnscheduled(target, event, func(event value) { w.scheduler.Event(func() { handle(event) }) })
}

// listenUnscheduled leaves it to the handler to tell the scheduler.
func (w *window) listenUnscheduled(target value, event string, handle func(event value)) (stop func()) {
	listener, release := callback(handle, fail)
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
