package plan

import (
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/storage"
)

// doStep names the collection that the step was planned for. So the same step of
// the next plan is another control, and a double tap does only one.
type doStep struct {
	step       solver.Step
	collection string
}

func (a doStep) Do(s *Screen) {
	change, err := s.app.Collection.Do(a.step)
	if err != nil {
		s.app.Fail(err)
		return
	}
	s.record("Done: "+cardview.Words(a.step.String()), change)
}

type freeCopy struct{ of solver.Placement }

func (a freeCopy) Do(s *Screen) {
	s.record("Freed "+cardview.Placement(a.of), s.app.Collection.Change(func(holdings *cards.Holdings) {
		holdings.Add(dataset.Holding{CardID: a.of.Card, State: a.of.State, InUse: -1})
	}))
}

// record plans again, from the collection as it now is.
func (s *Screen) record(done string, change storage.Change) {
	if !s.editor.Mine {
		query.ToggleMine{}.Do(s.editor)
	}
	s.app.Record(done, change)
}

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
