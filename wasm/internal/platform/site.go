package platform

import "errors"

// The actions of the shell that every page has.
const (
	Update  ActionName = "update"
	Dismiss ActionName = "dismiss"
)

// A Site is the state that every page has.
type Site struct {
	OfflineReady, UpdateReady bool
	// Broken is an error that no one screen owns.
	Broken error
}

// Do handles the site's own actions, and ignores the others.
func (s *Site) Do(host Host, action Action) {
	switch action.Name {
	case OfflineReady:
		s.OfflineReady = true
	case UpdateReady:
		s.UpdateReady = true
	case Update:
		host.Update()
	case Broke:
		s.Broken = errors.New(action.Value)
	case Dismiss:
		s.Broken = nil
	}
}
