package search

import (
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
)

// earlyDecks are the first decks of a search whose count is slow. The other worker lists them meanwhile.
type earlyDecks struct {
	*jobs.Question[worker.ListRequest, worker.Answer]
	stopWaiting func()
}

func newEarlyDecks(app *builder.App) *earlyDecks {
	return &earlyDecks{jobs.NewQuestion(app.Adviser, worker.ListEarly), func() {}}
}

func (e *earlyDecks) drop() {
	e.stopWaiting()
	e.Drop()
}

// listEarly waits a little first, since most counts come sooner than a second list would.
func (s *Screen) listEarly() {
	request := s.firstRequest()
	if s.early.Answer != nil && s.early.IsFor(request) {
		return
	}
	s.early.drop()
	if !s.answer.Awaited() || s.listing().Grouped {
		return
	}
	s.early.stopWaiting = s.app.After(jobs.SlowAfter/2, func() {
		// Another screen may need that worker by now.
		if s.answer.Awaited() && s.app.Route().Path() == builder.SearchPath {
			s.early.Ask(request)
		}
	})
}
