package page

import (
	"slices"

	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A Site is the state that every page has.
type Site struct {
	platform.Host
	Folds *ui.Folds

	program      Program
	route        route.Route
	notices      notices
	history      history
	guards       []func() bool
	entry        entry
	offlineReady bool
}

// An entry is all that is typed into one field in a row. It makes at most one step of the
// Back button, and one of Undo.
type entry struct {
	// field is the key of the field's action, or "" while nothing is being typed.
	field      string
	keystrokes int
	hasURLStep bool
	undoStep   int
}

// StartsTyping reports whether the action at hand is the first of what is typed into a field.
func (s *Site) StartsTyping() bool { return s.entry.keystrokes == 1 }

// Route returns the link that is open.
func (s *Site) Route() route.Route { return s.route }

// Go opens a link as a step of the Back button.
func (s *Site) Go(to route.Route) {
	if to != s.route {
		s.SetFragment(string(to), !s.entry.hasURLStep)
		s.entry.hasURLStep = s.entry.field != ""
	}
	s.open(to, Edited)
}

// Correct changes the URL to what the page shows, with no step and without opening it.
func (s *Site) Correct(to route.Route) {
	if to != s.route {
		s.route = to
		s.SetFragment(string(to), false)
	}
}

// Refresh opens the link again, after saved data has changed.
func (s *Site) Refresh() { s.open(s.route, Refreshed) }

func (s *Site) open(to route.Route, cause Cause) {
	if to.Path() != s.route.Path() {
		// The masthead offers Undo from here on.
		s.history.notice = ""
	}
	s.route = to
	s.program.Open(Visit{to, cause})
}

// Guard has the browser ask before the page is left, whenever atRisk says that work would be lost.
func (s *Site) Guard(atRisk func() bool) { s.guards = append(s.guards, atRisk) }

func (s *Site) atRisk() bool {
	return slices.ContainsFunc(s.guards, func(atRisk func() bool) bool { return atRisk() })
}
