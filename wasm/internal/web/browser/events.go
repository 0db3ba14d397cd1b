//go:build js && wasm

package browser

import (
	"image"
	"slices"
	"time"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/platform"
)

// actors says which elements act on each type of event.
var actors = map[string]string{
	"click":  "button[data-action]",
	"input":  ":is(input:not([type=file]), textarea, select)[data-action]",
	"change": "input[type=file][data-action]",
	"submit": "form[data-action]",
}

// An event is what a page needs of a DOM event.
type event struct {
	kind eventKind
	// key is that of the action, or "".
	key  string
	text string
	// files are the loader's {path, file} objects.
	files []value
	// fragment is the URL's at the time, for an event from before the page had started.
	fragment string
}

type eventKind int

const (
	clicked eventKind = iota
	submitted
	typed
	selected
	uploaded
)

func (w *window) listenToUser() {
	for _, name := range loader().get("events").elements() {
		w.listenUnscheduled(document(), name.text(), func(domEvent value) {
			if name.text() == "click" && !w.meant(domEvent) {
				domEvent.call("preventDefault")
				return
			}
			e := readEvent(domEvent)
			switch {
			case e.key == "":
				w.scheduler.WriteURLs()
			case e.kind == typed:
				w.scheduler.Input(func() { w.dispatch(e) })
			default:
				w.scheduler.Tap(func() { w.dispatch(e) })
			}
		})
	}
	// This changes nothing on the page, so it needs no drawing.
	w.listenUnscheduled(document(), "focusout", func(value) {
		w.loop.EndTyping()
		w.viewport.typing = false
	})
}

// meant reports whether a click is anything but the stray half of a double tap.
func (w *window) meant(click value) bool {
	control := click.get("target").call("closest", "button, a, label.button")
	if !control.present() {
		return true
	}
	if w.viewport.scrolledByUser() {
		w.loop.Taps.Scrolled()
	}
	box := control.call("getBoundingClientRect")
	tap := page.Tap{
		Control: control.attribute("data-action") + control.attribute("href"),
		Kind:    action.KindOf(control.attribute("data-action")),
		Time:    time.Duration(click.get("timeStamp").number()) * time.Millisecond,
		At:      image.Pt(click.get("clientX").number(), click.get("clientY").number()),
		Box:     image.Rect(box.get("left").number(), box.get("top").number(), box.get("right").number(), box.get("bottom").number()),
	}
	// A click by the keyboard has no place of its own.
	if click.get("detail").number() == 0 {
		tap.At = tap.Box.Min.Add(tap.Box.Max).Div(2)
	}
	return w.loop.Taps.Accept(tap)
}

// readEvents reads the loader's {event, fragment} objects, and leaves out those that no action was for.
func readEvents(early []value) []event {
	var events []event
	for _, entry := range early {
		if e := readEvent(entry.get("event")); e.key != "" {
			e.fragment = entry.get("fragment").text()
			events = append(events, e)
		}
	}
	return events
}

func readEvent(domEvent value) event {
	name := domEvent.get("type").text()
	if detail := domEvent.get("detail"); name == "files-dropped" {
		return event{kind: uploaded, key: detail.get("key").text(), files: detail.get("files").elements()}
	}
	element := domEvent.get("target").call("closest", actors[name])
	if !element.present() {
		return event{}
	}
	e := event{key: element.attribute("data-action"), text: element.get("value").text()}
	switch {
	case name == "change":
		e.kind = uploaded
		e.files = loader().call("withPaths", element.get("files")).elements()
		// Else choosing the same file again, once it is mended, would not be a change.
		element.set("value", "")
	case element.get("localName").text() == "select":
		e.kind = selected
	case name == "submit":
		e.kind = submitted
	case name == "input":
		e.kind = typed
	}
	return e
}

// dispatch does an event's action, if the page still shows it.
func (w *window) dispatch(e event) {
	binding, shown := w.loop.Action(e.key)
	if !shown {
		return
	}
	w.viewport.acted(e.kind == typed)
	switch e.kind {
	case clicked:
		w.loop.Do(binding)
	case submitted:
		w.viewport.forgetErrors()
		w.loop.Do(binding)
	case typed:
		w.loop.Type(binding, e.text)
	case selected:
		w.loop.Choose(binding, e.text)
	case uploaded:
		w.upload(binding, chosen(binding.Chooser, e.files), nil)
	}
}

// chosen returns the files that an action wants read.
func chosen(chooser action.Chooser, files []value) []value {
	if chooser == nil {
		return files
	}
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.get("path").text()
	}
	wanted := chooser.Choose(paths)
	return slices.DeleteFunc(files, func(file value) bool { return !slices.Contains(wanted, file.get("path").text()) })
}

// upload does the action once it has the content of every file.
func (w *window) upload(binding action.Binding, unread []value, read []platform.File) {
	if len(unread) == 0 {
		w.loop.Do(binding, read...)
		return
	}
	w.await(unread[0].get("file").call("slice", 0, platform.MaxFileBytes).call("arrayBuffer"), func(buffer value) {
		if buffer.err != nil {
			w.report(buffer.err)
			return
		}
		file := platform.File{Name: unread[0].get("path").text(), Content: global.get("Uint8Array").construct(buffer).bytes()}
		w.upload(binding, unread[1:], append(read, file))
	})
}
