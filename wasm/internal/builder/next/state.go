// Package next is the screen that shows how the player's best deck can grow.
package next

import (
	"fmt"
	"slices"
	"strconv"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/growth"
	"supportdeck/wasm/internal/builder/plan"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// maxUpgrades bounds the list. Later ones take long to prove, and are far off.
const maxUpgrades = 30

var dialect = query.Dialect{Without: query.Choosing, Check: checkSetting}

func checkSetting(key, text string) error {
	switch key {
	case query.LimitKey:
		return query.CheckLimit(text, 1)
	case growth.ScoreKey:
		if _, err := strconv.ParseFloat(text, 64); err != nil {
			return fmt.Errorf("%q is not a number", text)
		}
		return nil
	}
	return plan.CheckPrices(key, text)
}

// A Screen is the state of "Next".
type Screen struct {
	app       *builder.App
	editor    *query.Editor
	decks     *deckview.Decks
	prices    *plan.PriceFields
	checklist *plan.Checklist
	answer    *jobs.Question[worker.GrowthRequest, worker.Growth]
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, dialect)
	return &Screen{
		app: app, editor: editor, decks: deckview.New(app, editor),
		prices: plan.NewPriceFields(app, editor), checklist: plan.NewChecklist(app, editor),
		answer: jobs.NewQuestion(app.Solver, worker.FindGrowth),
	}
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	otherSet := s.editor.Open(visit)
	s.prices.Open(visit.Cause)
	request := worker.GrowthRequest{Search: s.editor.Search(), Prices: s.editor.Prices(), Upgrades: s.limit(), Caps: solver.NextCaps, Cards: true}
	if !s.editor.Mine {
		request.Mine = cards.CollectionFormat.Encode(nil)
	}
	s.answer.Ask(request)
	if otherSet {
		s.answer.Outdated = nil
	}
	return nil
}

func (s *Screen) limit() int { return min(s.editor.Limit(solver.DefaultUpgrades), maxUpgrades) }

// aim returns the score that the player has chosen to work towards, or 0. It goes by
// score, since the effort falls with each step that they tick off.
func (s *Screen) aim() float64 {
	score, _ := strconv.ParseFloat(s.editor.Own[growth.ScoreKey], 64)
	return score
}

func (s *Screen) hasReachedAim(answer *worker.Growth) bool {
	return s.aim() > 0 && growth.Now(answer).Score >= s.aim()
}

// opened returns the index of the upgrade that is open, or -1.
func (s *Screen) opened(answer *worker.Growth) int {
	if s.aim() <= 0 || s.hasReachedAim(answer) {
		return -1
	}
	return slices.IndexFunc(answer.Upgrades, func(upgrade solver.Upgrade) bool { return upgrade.Score >= s.aim() })
}
