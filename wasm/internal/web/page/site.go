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

	program Program
	route   route.Route
	notices notices
	history history
	guards  []func() bool
	// typing is the key of the field whose action is being done, and typed is that
	// of the field that made the latest step of the Back button. Either may be "".
	typing, typed string
	offlineReady  bool
}

// Route returns the link that is open.
func (s *Site) Route() route.Route { return s.route }

// Go opens a link as a step of the Back button. All that is typed into one field
// in a row is one step.
func (s *Site) Go(to route.Route) {
	if to != s.route {
		s.SetFragment(string(to), s.typing == "" || s.typing != s.typed)
		s.typed = s.typing
	}
	s.open(to, Edited)
}

// Correct changes the URL to what the page shows, with no step and without opening it.
func (s *Site) Correct(to route.Route) {
	s.route = to
	s.SetFragment(string(to), false)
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
