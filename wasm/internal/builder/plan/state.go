// Package plan is the screen with the easiest way to some levels, as a checklist.
package plan

import (
	"slices"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

const levelsFold = "goal levels"

var dialect = query.Dialect{Without: slices.Concat(query.Unweighted, query.Choosing), Check: CheckPrices}

// A Screen is the state of the plan.
type Screen struct {
	app       *builder.App
	editor    *query.Editor
	decks     *deckview.Decks
	answer    *jobs.Question[worker.PlanRequest, worker.Plan]
	prices    *PriceFields
	checklist *Checklist
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, dialect)
	return &Screen{
		app: app, editor: editor, decks: deckview.New(app, editor),
		prices: NewPriceFields(app, editor), checklist: NewChecklist(app, editor),
		answer: jobs.NewQuestion(app.Solver, worker.FindPlan),
	}
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	otherSet := s.editor.Open(visit)
	s.prices.Open(visit.Cause)
	if s.hasLevels() {
		s.answer.Ask(worker.PlanRequest{Search: s.editor.Search(), Prices: s.editor.Prices()})
	} else {
		s.answer.Drop()
		s.app.Folds.Set(levelsFold, true)
	}
	if otherSet || !s.hasLevels() {
		s.answer.Outdated = nil
	}
	return nil
}

func (s *Screen) hasLevels() bool { return len(s.editor.Query.Skills) > 0 }
