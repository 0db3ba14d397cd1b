// Package growth draws how a best deck can get better, for the screens that show a part of that.
package growth

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

// ScoreKey is the setting of the Next screen that opens the first upgrade with at least that score.
const ScoreKey = "score"

// ScoreSetting returns the value of [ScoreKey] for an upgrade. It rounds down, and still tells any two scores apart.
func ScoreSetting(score float64) string {
	const precision = 10_000
	return strconv.FormatFloat(math.Floor(score*precision)/precision, 'f', -1, 64)
}

// Now returns the best deck of today, which has no cards if there is none.
func Now(growth *worker.Growth) solver.BestDeck { return *cmp.Or(growth.Now, &solver.BestDeck{}) }

// Gains says how a deck differs from the best one of today.
func Gains(set *dataset.Set, growth *worker.Growth, deck solver.RatedBuild) ui.Node {
	return cardview.Changes(set, Now(growth).RatedBuild, deck)
}

// Work says in one line what an upgrade takes.
func Work(upgrade solver.Upgrade) string {
	verbs := map[solver.Action][]string{}
	for _, step := range upgrade.Steps {
		card := cardview.Label(step.Card)
		if step.Do == solver.Obtain && step.Copies > 1 {
			card += fmt.Sprint(" ×", step.Copies)
		}
		verbs[step.Do] = append(verbs[step.Do], card)
	}
	var parts []string
	for _, do := range []solver.Action{solver.Obtain, solver.Evolve, solver.Awaken} {
		if cards := slices.Compact(verbs[do]); cards != nil {
			parts = append(parts, ui.Capitalized(string(do))+" "+strings.Join(cards, ", ")+".")
		}
	}
	return strings.Join(parts, " ")
}

// CapItem returns a list's item for one of the caps, with what it changes from the one before. It leads to its deck.
func CapItem(app *builder.App, growth *worker.Growth, index int, mine bool) ui.Node {
	before, rise := Now(growth), growth.Caps[index]
	if index > 0 {
		before = growth.Caps[index-1].BestDeck
	}
	q := growth.Query
	q.MaxCost = rise.Cap
	return h.Li(ui.Link(query.PersonalWith(app, builder.BestPath, q, mine).Route(), ui.TestID("cap-rise"),
		h.B(g.Textf("At CAP %d: ", rise.Cap*dataset.FormationShare)),
		h.Span(cardview.Changes(app.Set(), before.RatedBuild, rise.RatedBuild))))
}

// CapList returns the first few of the caps, and the others in a fold.
func CapList(app *builder.App, growth *worker.Growth, mine bool) ui.Node {
	if len(growth.Caps) == 0 {
		return ui.Hint("A higher cap would not raise the score.")
	}
	indexes := make([]int, len(growth.Caps))
	for i := range indexes {
		indexes[i] = i
	}
	return ui.FirstFew(app.Folds, "caps", 4, indexes, "suggestions compact steps", func(index int) ui.Node { return CapItem(app, growth, index, mine) })
}

// A Point is a score, and the effort or the cap from which it holds.
type Point struct {
	From  int
	Score float64
}

// Stairs draws rising points as steps. It stretches over its box, so its labels are outside it.
func Stairs(measure string, points []Point) ui.Node {
	first, last := points[0], points[len(points)-1]
	width := last.From - first.From
	// The last step gets a tread too.
	width += 1 + width/12
	// The plot's foot is a little below the first score, or a small rise would not show.
	span := min(last.Score, 1.2*(last.Score-first.Score))
	var outline strings.Builder
	outline.WriteString("M0 1")
	for _, point := range points {
		fmt.Fprintf(&outline, "H%dV%.3f", point.From-first.From, (last.Score-point.Score)/span)
	}
	fmt.Fprintf(&outline, "H%dV1z", width)
	summary := fmt.Sprintf("The score rises from %.1f at %s %d to %.1f at %[2]s %[5]d", first.Score, measure, first.From, last.Score, last.From)
	return g.Group{
		h.Div(h.Class("plot stairs"), h.Span(h.Aria("hidden", "true"), g.Textf("Score %.1f to %.1f", first.Score, last.Score)),
			h.SVG(g.Attr("viewBox", fmt.Sprintf("0 0 %d 1", width)), g.Attr("preserveAspectRatio", "none"), h.Role("img"), h.Aria("label", summary),
				ui.Path("", outline.String()))),
		h.P(h.Class("axis"), h.Span(g.Textf("%s %d", ui.Capitalized(measure), first.From)), h.Span(ui.Int(last.From))),
	}
}
