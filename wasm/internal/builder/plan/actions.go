package plan

import (
	"fmt"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
)

type makeGoal struct{}

func (makeGoal) Do(s *Screen) {
	change := s.app.Settings.Change(nil, []solver.Setting{s.editor.AsGoal()})
	s.app.Go(builder.PlanPath)
	s.app.Record("Changed your goal", change)
}

type dropGoal struct{}

func (dropGoal) Do(s *Screen) {
	s.app.Record("Dropped your goal", s.app.Settings.Change([]solver.Setting{{Key: cards.GoalKey}}, nil))
}

// unpinAll keeps the levels, and lets any cards reach them.
type unpinAll struct{}

func (unpinAll) Do(s *Screen) {
	s.editor.Change(func(q *solver.Query) { q.Pins, q.Size = nil, solver.MaxSize })
}

type download struct{}

func (download) Do(s *Screen) {
	plan := s.answer.Answer.Deck
	text := fmt.Appendln(nil, cardview.DeckText(plan.RatedBuild))
	for _, step := range plan.Steps {
		text = fmt.Appendln(text, cardview.Words(step.String()))
	}
	s.app.Download("plan.txt", text)
}
