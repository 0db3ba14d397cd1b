// Package plan is the screen with the easiest way to some levels, as a checklist.
package plan

import (
	"cmp"
	"slices"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

const (
	pricesKey  = string(builder.Prices)
	levelsFold = "goal levels"
)

var dialect = query.Dialect{Without: slices.Concat(query.Unweighted, query.Choosing), Check: checkSetting}

func checkSetting(key, text string) error {
	if key != pricesKey {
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
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, dialect)
	return &Screen{app: app, editor: editor, decks: deckview.New(app, editor), answer: jobs.NewQuestion(app.Solver, worker.FindPlan)}
}

// Open implements [builder.Screen]. The player's goal follows their own changes to it.
// A link becomes their goal only if they have none.
func (s *Screen) Open(visit page.Visit) error {
	wasGoal := s.isGoal()
	otherSet := s.editor.Open(visit)
	isNew := visit.Cause == page.Followed || visit.Cause == page.Edited
	if isNew && s.hasLevels() && s.editor.Unread == nil && (s.app.Goal() == "" || wasGoal && visit.Cause == page.Edited) {
		s.app.Remember(builder.Goal, string(s.asGoal()))
	}
	if visit.Cause != page.Refreshed {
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

func (s *Screen) asGoal() route.Route { return s.editor.WithOwn(pricesKey, "").Route() }

func (s *Screen) isGoal() bool { return s.hasLevels() && s.asGoal() == s.app.Goal() }

// prices returns the link's, or else the player's own.
func (s *Screen) prices() solver.Prices {
	prices, err := solver.ParsePrices(cmp.Or(s.editor.Own[pricesKey], s.app.Settings.Get(pricesKey)))
	if err != nil {
		return solver.DefaultPrices()
	}
	return prices
}
