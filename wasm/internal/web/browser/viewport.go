//go:build js && wasm

package browser

import (
	"slices"
	"strconv"

	"supportdeck/wasm/internal/web/page"
)

// A place is how far a page is scrolled, and a selector for what has the focus.
type place struct {
	Scroll int
	Focus  string
	// Heights are those of the decks above, which the browser would else guess.
	Heights string `json:",omitzero"`
}

// A viewport keeps the scroll position and the focus useful as the page changes.
type viewport struct {
	title string
	// scroll is the position after the last drawing. It is yet to be read while unmeasured is set.
	scroll     int
	unmeasured bool
	// wanted is a place to go back to, until the page is long enough and has all its decks.
	// Restoring is set once that has been tried.
	wanted    *place
	restoring bool
	// target is the id of an element to scroll to, or "".
	target string
	// around has the ids of the regions around the focus, the innermost first.
	around []string
	// messages are the errors and questions that the user has been shown.
	messages []value
	// forgotten is set until the errors on the page have been shown again.
	forgotten bool
	// typing is set from a keystroke in a field until the user does something else.
	typing bool

	noticesHeight int
}

func scrollY() int { return global.get("scrollY").number() }

func focused() value { return document().get("activeElement") }

func byID(id string) value { return document().call("getElementById", id) }

func focus(element value) { element.call("focus", object{"preventScroll": true}) }

func (*viewport) place() place {
	at := place{Scroll: scrollY(), Heights: loader().call("heightsAbove").text()}
	for _, name := range []string{"href", "data-action", "id"} {
		if text := focused().attribute(name); text != "" {
			at.Focus = selector(name, text)
			break
		}
	}
	// Several decks may have the same control.
	if deck := focused().call("closest", "#deck-list > *"); deck.present() {
		at.Focus = selector("id", deck.attribute("id")) + " " + at.Focus
	}
	return at
}

func selector(attribute, text string) string {
	return "[" + attribute + "=" + global.get("CSS").call("escape", text).text() + "]"
}

// waiting reports whether there is something to do even if the page has not changed.
func (v *viewport) waiting() bool { return v.wanted != nil || v.target != "" || v.forgotten }

func (v *viewport) scrolledByUser() bool { return !v.unmeasured && scrollY() != v.scroll }

// goBackTo has the next drawings restore a place. With nil, they leave it alone.
func (v *viewport) goBackTo(left *place) { v.wanted, v.restoring = left, false }

// acted says that the user has done something, and so has taken over from Back.
func (v *viewport) acted(typing bool) {
	v.goBackTo(nil)
	v.typing = typing
}

// forgetErrors has a form that is refused once more show why once more.
func (v *viewport) forgetErrors() {
	v.messages = slices.DeleteFunc(v.messages, func(message value) bool { return message.call("matches", "form [role=alert]").truthy() })
	v.forgotten = true
}

func (v *viewport) beforePatches() {
	if v.restoring && v.scrolledByUser() {
		v.goBackTo(nil)
	}
	if focusIsLost() {
		return
	}
	v.around = nil
	const region = "[id][tabindex]"
	for element := focused().call("closest", region); element.present(); element = element.get("parentElement").call("closest", region) {
		v.around = append(v.around, element.attribute("id"))
	}
	v.around = append(v.around, page.ScreenID)
}

func (v *viewport) afterPatches(title string) {
	isNewPage := v.title != "" && v.title != title
	v.title = title
	document().set("title", title)
	news := v.newMessages()
	moves := v.waiting() || isNewPage || len(news) > 0
	if moves {
		v.makeRoomForNotices()
	}
	switch {
	case v.wanted != nil:
		v.restore()
		news = nil
	case v.typing:
		// Nothing moves the focus or the page under the user's fingers.
		news = nil
	case isNewPage:
		global.call("scrollTo", 0, 0)
		focus(document().call("querySelector", "h1"))
	case v.target != "":
		byID(v.target).call("scrollIntoView")
	}
	v.target, v.forgotten = "", false
	if len(news) > 0 {
		reveal(news[0])
	}
	v.rescueFocus()
	v.restoring = v.wanted != nil
	v.unmeasured = true
	if moves {
		v.measure()
	}
}

// measure forces the browser to lay the page out, so most drawings leave it until after their frame.
func (v *viewport) measure() {
	if v.unmeasured {
		v.makeRoomForNotices()
		v.scroll, v.unmeasured = scrollY(), false
	}
}

func (v *viewport) restore() {
	loader().call("assumeHeights", v.wanted.Heights)
	global.call("scrollTo", 0, v.wanted.Scroll)
	if v.wanted.Focus != "" {
		focus(document().call("querySelector", v.wanted.Focus))
	}
	if scrollY() >= v.wanted.Scroll-1 && !document().call("querySelector", "#deck-list [aria-busy]").present() {
		v.wanted = nil
	}
}

// newMessages returns the errors and questions that the last patches have added.
func (v *viewport) newMessages() []value {
	before := v.messages
	v.messages = document().call("querySelectorAll", "main [role=alert], [data-reveal]").elements()
	return slices.DeleteFunc(slices.Clone(v.messages), func(message value) bool { return slices.ContainsFunc(before, message.equal) })
}

func reveal(message value) {
	if message.call("matches", "[data-reveal]").truthy() {
		message.call("scrollIntoView")
		focus(message)
		return
	}
	message.call("scrollIntoView", object{"block": "nearest"})
}

func focusIsLost() bool { return !focused().present() || focused().equal(document().get("body")) }

// rescueFocus moves the focus of a control that is gone to the nearest region that is left.
func (v *viewport) rescueFocus() {
	for _, id := range v.around {
		if !focusIsLost() {
			return
		}
		focus(byID(id))
	}
}

// makeRoomForNotices tells the styles how far up to move what sticks to the window's foot.
func (v *viewport) makeRoomForNotices() {
	height := byID(page.NoticesID).get("offsetHeight").number()
	if height != v.noticesHeight {
		v.noticesHeight = height
		document().get("documentElement").get("style").call("setProperty", "--notices-height", strconv.Itoa(height)+"px")
	}
}
