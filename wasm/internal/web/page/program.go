// Package page is what every page does, whatever it shows: it turns events into
// actions, follows the URL, keeps Undo, and shows notices.
//
// A [Program] is one page's own part, and a [Site] is what it may ask of this
// package. The browser drives both through a [Loop].
package page

import (
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A Program is a page's state and view.
type Program interface {
	// Open brings the state in line with the URL and with what is saved. It is
	// called at the start, and whenever either may have changed.
	Open(Visit)
	View() View
}

// A Waiter is a program or a screen whose answers are drawn before anything else.
type Waiter interface {
	// Waiting reports whether one is on its way.
	Waiting() bool
}

// A Visit is a link to show, and how the page came to it.
type Visit struct {
	route.Route
	Cause Cause
}

// A Cause says why a link is opened.
type Cause int

// The causes.
const (
	Followed  Cause = iota // the user followed or typed it
	Returned               // the user came back to it, or reloaded it
	Edited                 // an action led to it
	Refreshed              // it is open already, and saved data has changed
)

// A View is a program's part of the page.
type View struct {
	// Title names what is shown. A view with another title is a new page to the
	// user: it opens at its top, with the focus on its heading.
	Title string
	// Game is named under the site's name, unless it is "".
	Game            string
	Tabs            []Tab
	Screen, Credits ui.Node
	// Warnings stay in view while they hold, unless the user closes them.
	Warnings []Warning
}

// A Tab is an entry of the site's navigation.
type Tab struct {
	Label, Href string
	Icon        ui.Icon
	Current     bool
}

// A Warning is a lasting trouble, with what can be done about it.
type Warning struct {
	Err    error
	Remedy ui.Node
}
