// Package best is the first screen: the best decks for a cap, a collection and priorities.
package best

import (
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// pageSize is the CLI's default limit, and what "More decks" adds.
const pageSize = 10

var dialect = query.Dialect{Without: query.Choosing, Check: checkSetting}

func checkSetting(key, text string) error {
	switch key {
	case query.LimitKey:
		return query.CheckLimit(text, 1)
	case query.NameKey:
		return nil
	}
	return query.ErrNoSuchSetting
}

// A Screen is the state of "Best".
type Screen struct {
	app    *builder.App
	editor *query.Editor
	decks  *deckview.Decks

	answer  *jobs.Question[worker.BestRequest, worker.Best]
	whyNone query.WhyNone
	growth  *jobs.Question[worker.GrowthRequest, worker.Growth]
	// shorter is the answer that stays on the page while more of its decks are sought, or nil.
	shorter *worker.Best

	// tuned is the nickname of the skill whose controls are open, or "".
	tuned string
	// showsAll says that the skills that play no part have tiles too.
	showsAll bool
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, dialect)
	s := &Screen{
		app: app, editor: editor, decks: deckview.New(app, editor),
		answer:  jobs.NewQuestion(app.Solver, worker.FindBest),
		whyNone: editor.NewWhyNone(worker.DiagnoseBest),
		growth:  jobs.NewQuestion(app.Adviser, worker.FindGrowth),
	}
	s.answer.OnReply = app.WhileOn(builder.BestPath, s.advise)
	return s
}

// Open implements [builder.Screen]. A damaged link gets the decks of what could be read.
func (s *Screen) Open(visit page.Visit) error {
	otherSet := s.editor.Open(visit)
	request := worker.BestRequest{Search: s.editor.Search(), Limit: s.limit()}
	if visit.Cause == page.Returned {
		s.answer.Recall(request)
	} else {
		s.answer.Ask(request)
	}
	s.shorter = nil
	if otherSet {
		s.answer.Outdated, s.growth.Outdated = nil, nil
	}
	s.advise()
	return nil
}

func (s *Screen) advise() {
	s.whyNone.Follow(s.editor.Search(), s.answer.Answer != nil && len(s.answer.Answer.Decks) == 0)
	s.askForGrowth()
}

func (s *Screen) limit() int { return min(s.editor.Limit(pageSize), deckview.MaxShown) }

// Waiting implements [page.Waiter]. The first answer counts only when it is whole, since it
// replaces all the prerendered decks.
func (s *Screen) Waiting() bool {
	return s.answer.Awaited() || s.answer.Outdated == nil && s.seeksMore()
}

func (s *Screen) isWhole() bool { return s.answer.Answer != nil && s.answer.Answer.Whole }

// seeksMore reports whether some part of the answer is yet to come.
func (s *Screen) seeksMore() bool { return s.answer.Status().Running && !s.isWhole() }

func (s *Screen) shown() *worker.Best {
	if s.shorter != nil && s.seeksMore() {
		return s.shorter
	}
	return s.answer.Shown()
}

// restOf returns the answer with the other decks and the missing skills. For the moment that
// those usually take, it is the one before, so that the page stays still.
func (s *Screen) restOf(answer *worker.Best) *worker.Best {
	if !answer.Whole && s.answer.Outdated != nil && s.answer.Status().Brief() {
		return s.answer.Outdated
	}
	return answer
}
