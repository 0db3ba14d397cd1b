package page

import (
	"image"
	"time"
)

const (
	// doubleTap is the usual longest pause within a double click.
	doubleTap = 500 * time.Millisecond
	// steadyTaps is the shortest pause between taps that are each meant, as on Undo.
	steadyTaps = 250 * time.Millisecond
	// drift is how far a finger may move in that time, in pixels.
	drift = 24
)

// A Tap is a click on a button or a link.
type Tap struct {
	// Control is the key of the button's action, or the link's address.
	Control string
	// Kind is the same for buttons that do the same to different things.
	Kind string
	Time time.Duration
	// At and Box are where the tap and its control are in the window.
	At  image.Point
	Box image.Rectangle
}

// A TapFilter drops the second half of a double tap if the first has brought
// another control under the finger, as deleting a row does with the next row.
// Tapping one control again and again still counts each time.
type TapFilter struct{ last Tap }

// Accept reports whether the user meant a tap.
func (f *TapFilter) Accept(tap Tap) bool {
	near := image.Rectangle{Min: f.last.At, Max: f.last.At}.Inset(-drift)
	// A link that takes the taps of a whole row has them outside its box.
	if f.last.At.In(f.last.Box) {
		near = near.Intersect(f.last.Box)
	}
	pause := doubleTap
	if tap.Kind != "" && tap.Kind == f.last.Kind {
		pause = steadyTaps
	}
	if tap.Time-f.last.Time < pause && tap.At.In(near) && tap.Control != f.last.Control {
		return false
	}
	f.last = tap
	return true
}

// Scrolled says that the user has moved the page, so the next tap is meant.
func (f *TapFilter) Scrolled() { f.last = Tap{} }
