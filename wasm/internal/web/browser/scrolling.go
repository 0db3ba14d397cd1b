//go:build js && wasm

package browser

import "strconv"

// These serve a list whose action is from action.OnScroll.

func numberAttribute(element value, name string) int {
	number, _ := strconv.Atoi(element.attribute(name))
	return number
}

// listenToScrolling draws only when a list has moved by a step, for it hears of every frame.
func (w *window) listenToScrolling() {
	listener, _ := callback(func(event value) {
		list := event.get("target")
		step := numberAttribute(list, "data-scroll-step")
		if step == 0 {
			return
		}
		offset := list.get("scrollTop").number() / step * step
		binding, shown := w.loop.Action(list.attribute("data-action"))
		if shown && offset != numberAttribute(list, "data-scrolled") {
			w.scheduler.Event(func() { w.loop.Scroll(binding, offset) })
		}
	}, fail)
	// Scroll events do not bubble.
	w.report(document().call("addEventListener", "scroll", listener, object{"capture": true, "passive": true}).err)
}

// placeList scrolls a list to where the state has it, if that is another step. It
// is so for a list that was drawn anew, or whose rows are others now.
func placeList() {
	list := document().call("querySelector", "[data-scroll-step]")
	if !list.present() {
		return
	}
	step, wanted := numberAttribute(list, "data-scroll-step"), numberAttribute(list, "data-scrolled")
	if list.get("scrollTop").number()/step*step != wanted {
		list.set("scrollTop", wanted)
	}
}
