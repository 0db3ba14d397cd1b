package platform

import "errors"

// The actions of the shell that every page has.
const (
	Update  ActionName = "update"
	Dismiss ActionName = "dismiss"
	// ToggleFold opens or closes the fold that its argument names.
	ToggleFold ActionName = "toggle-fold"
)

// A Site is the state that every page has.
type Site struct {
	OfflineReady, UpdateReady bool
	// Broken is an error that no one screen owns.
	Broken error
	// Folds says which folds are open.
	Folds map[string]bool

	host Host
}

// NewSite returns the state of a first visit.
func NewSite(host Host) Site { return Site{Folds: map[string]bool{}, host: host} }

// Do handles the site's own actions, and ignores the others.
func (s *Site) Do(action Action) {
	switch action.Name {
	case OfflineReady:
		s.OfflineReady = true
	case UpdateReady:
		s.UpdateReady = true
	case Update:
		s.host.Update()
	case Broke:
		s.Broken = errors.New(action.Value)
	case Dismiss:
		s.Broken = nil
	case ToggleFold:
		s.Folds[action.Arg] = !s.Folds[action.Arg]
	}
}

// Handlers say what each of some actions does to a page's state.
type Handlers[State any] map[ActionName]func(State, Action) error

// Dispatch does an action, and has the site show its error.
func Dispatch[State any](state State, site *Site, action Action, all ...Handlers[State]) {
	for _, handlers := range all {
		if handle, known := handlers[action.Name]; known {
			if err := handle(state, action); err != nil {
				site.Broken = err
			}
		}
	}
}
