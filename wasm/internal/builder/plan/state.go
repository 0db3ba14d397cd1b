// Package plan is the screen with the easiest way to some levels, as a checklist.
package plan

import (
	"slices"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

const levelsFold = "goal levels"

var dialect = query.Dialect{Without: slices.Concat(query.Unweighted, query.Choosing), Check: checkSetting}

func checkSetting(key, text string) error {
	if key != cards.PricesKey {
		return query.ErrNoSuchSetting
	}
	_, err := solver.ParsePrices(text)
	return err
}

// A Screen is the state of the plan.
type Screen struct {
	app    *builder.App
	editor *query.Editor
	decks  *deckview.Decks
	answer *jobs.Question[worker.PlanRequest, worker.Plan]

	// typedPrices are the fields' texts, and badPrices says what is wrong with them.
	typedPrices [len(solver.Prices{})]string
	badPrices   error
	// pricesBefore is the setting before what is being typed.
	pricesBefore string
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, dialect)
	return &Screen{app: app, editor: editor, decks: deckview.New(app, editor), answer: jobs.NewQuestion(app.Solver, worker.FindPlan)}
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	before := s.prices()
	otherSet := s.editor.Open(visit)
	if visit.Cause != page.Refreshed || s.prices() != before {
		s.showPrices()
	}
	if s.hasLevels() {
		s.answer.Ask(worker.PlanRequest{Search: s.editor.Search(), Prices: s.prices()})
	} else {
		s.answer.Drop()
		s.app.Folds.Set(levelsFold, true)
	}
	if otherSet || !s.hasLevels() {
		s.answer.Outdated = nil
	}
	s.app.WarmUp()
	return nil
}

func (s *Screen) hasLevels() bool { return len(s.editor.Query.Skills) > 0 }

func (s *Screen) prices() solver.Prices {
	prices, err := solver.ParsePrices(s.editor.Own[cards.PricesKey])
	if err != nil {
		return solver.DefaultPrices()
	}
	return prices
}
