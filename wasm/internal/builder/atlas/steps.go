package atlas

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

// A step is a cap at which the best deck gets better.
type step struct {
	solver.RatedBuild
	score float64
}

// capSteps takes rows by rising cost, and scores them as [solver.Best] does.
func capSteps(set *dataset.Set, rows []cards.AtlasRow, weights map[string]int) []step {
	// Unequal scores differ by far more than this, and equal ones by far less.
	const rounding = 1e-9
	perLevel := make([]float64, len(set.Skills))
	for i, skill := range set.Skills {
		perLevel[i] = float64(weights[skill.Nickname]) / float64(skill.MaxLevel)
	}
	var steps []step
	highest := 0.0
	for _, row := range rows {
		score := 0.0
		for i, level := range row.Levels() {
			score += perLevel[i] * float64(level)
		}
		if score < highest+rounding {
			continue
		}
		highest = score
		if len(steps) > 0 && steps[len(steps)-1].Cost == row.Cost() {
			steps = steps[:len(steps)-1]
		}
		steps = append(steps, step{row.Unpack(set).RatedBuild, score})
	}
	return steps
}

func (s *Screen) stepsPanel() ui.Node {
	steps := s.list.steps
	if len(steps) == 0 {
		return nil
	}
	positions := make([]int, len(steps))
	for i := range positions {
		positions[i] = i
	}
	return ui.Panel("What more cap buys", ui.TestID("steps"),
		ui.Hint("The score of the best deck at each cap, by your priorities under Best."),
		stepPlot(steps),
		ui.FirstFew(s.app.Folds, "steps", 4, positions, "suggestions compact steps", s.stepItem))
}

func (s *Screen) stepItem(position int) ui.Node {
	var before step
	if position > 0 {
		before = s.list.steps[position-1]
	}
	after := s.list.steps[position]
	return h.Li(ui.Link(s.rowLink(after.Levels),
		h.B(g.Textf("Cap %d ", after.Cost)),
		h.Span(cardview.Changes(s.app.Set(), before.RatedBuild, after.RatedBuild))))
}

// stepPlot stretches over its box, so its labels are outside it.
func stepPlot(steps []step) ui.Node {
	first, last := steps[0], steps[len(steps)-1]
	width := last.Cost - first.Cost + 1
	var outline strings.Builder
	outline.WriteString("M0 1")
	for _, step := range steps {
		fmt.Fprintf(&outline, "H%dV%.3f", step.Cost-first.Cost, 1-step.score/last.score)
	}
	fmt.Fprintf(&outline, "H%dV1z", width)
	summary := fmt.Sprintf("The score rises from %.1f at cap %d to %.1f at cap %d", first.score, first.Cost, last.score, last.Cost)
	return g.Group{
		h.Div(h.Class("plot stairs"), h.Span(h.Aria("hidden", "true"), g.Textf("Score %.1f", last.score)),
			h.SVG(g.Attr("viewBox", fmt.Sprintf("0 0 %d 1", width)), g.Attr("preserveAspectRatio", "none"), h.Role("img"), h.Aria("label", summary),
				ui.Path("", outline.String()))),
		h.P(h.Class("axis"), h.Span(g.Textf("Cap %d", first.Cost)), h.Span(ui.Int((first.Cost+last.Cost)/2)), h.Span(ui.Int(last.Cost))),
	}
}
