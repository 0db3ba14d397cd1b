package lineup

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// curve returns the panel with the winning share of each round.
func (s *state) curve() ui.Node {
	report, complete := s.report()
	return ui.Panel("Difficulty", ui.TestID("curve"),
		ui.Hint("The share of the legal hands that win each round. Tap a round to open it."),
		s.chart(),
		s.editedLine(),
		g.If(report.LeftOut != nil, ui.FirstFew(s.Folds, "left-out", 2, report.LeftOut, "fields", leftOutItem)),
		ui.Actions(
			ui.DownloadButton(action.OnClick(s, downloadResults{}), tools.Enabled(complete), g.Text("Download the results")),
			ui.DownloadButton(action.OnClick(s, downloadChallenge{}), g.Text("Save the challenge")),
			h.Small(g.Textf("%s, %s", ui.Few(len(s.rounds), "round"), ui.Few(s.challenge.Answer.Rows, "car row")))),
		// This comes last, so that it moves no button. A bad garage fails in both workers, and is reported once.
		g.If(s.hands.Status().Err == nil, ui.Progress(s.counts, "Counting")))
}

// editedLine is always there, so that the first edit does not move the field that is being typed in.
func (s *state) editedLine() ui.Node {
	var names []string
	for _, round := range s.rounds {
		if round.isEdited() {
			names = append(names, round.Name)
		}
	}
	return h.P(ui.TestID("edited"), h.Small(g.Text("Edited rounds: "+cmp.Or(strings.Join(names, ", "), "none"))))
}

func leftOutItem(round lineup.RoundFault) ui.Node {
	return h.Li(ui.TestID("left-out"), ui.Warning(g.Textf("Round %s is left out: %s", round.Round, round.Fault)))
}

// chart hides its axes from screen readers, since each column's title has both figures.
func (s *state) chart() ui.Node {
	top, shown := s.topPercent(), s.shownIndex()
	mark := func(percent float64) ui.Node { return h.Span(g.Textf("%g%%", percent)) }
	return h.Div(h.Class("difficulty"),
		h.Div(h.Class("scale"), ui.TestID("scale"), h.Aria("hidden", "true"), mark(top), mark(top/2), mark(0)),
		h.Div(h.Class("plot"), h.Role("group"), h.Aria("label", "Rounds"),
			ui.Each(s.rounds, func(i int, r round) ui.Node { return s.column(r, top, i == shown) })),
		h.Div(h.Class("numbers"), ui.TestID("numbers"), h.Aria("hidden", "true"),
			g.Map(roundLabels(s.rounds), func(label string) ui.Node { return h.Span(g.Text(label)) })))
}

// topPercent returns the lowest round figure that no share passes.
func (s *state) topPercent() float64 {
	highest := 0.0
	for _, round := range s.rounds {
		if counts := s.counts.of(round.Name).Result; counts != nil {
			highest = max(highest, 100*counts.Share())
		}
	}
	for _, top := range []float64{1, 2, 5, 10, 20, 50} {
		if highest > 0 && highest <= top {
			return top
		}
	}
	return 100
}

// roundLabels has a label for as many rounds as a phone has room for, and "" for
// the others. If any name is too long, all rounds go by their places.
func roundLabels(rounds []round) []string {
	const mostLabels, longestName = 8, 3
	step := len(rounds)/mostLabels + 1
	if step > 2 {
		step = (step + 4) / 5 * 5
	}
	byPlace := slices.ContainsFunc(rounds, func(r round) bool { return utf8.RuneCountInString(r.Name) > longestName })
	labels := make([]string, len(rounds))
	for i, round := range rounds {
		place := i + 1
		switch {
		case place%step != 0:
			continue
		case byPlace:
			labels[i] = ui.Thousands(place)
		default:
			labels[i] = round.Name
		}
	}
	return labels
}

func (s *state) column(r round, topPercent float64, shown bool) ui.Node {
	// A round that nothing wins must not look like one that is not counted yet.
	const lowest = 0.01
	title, height := "Round "+r.label(), 0.0
	if counts := s.counts.of(r.Name).Result; counts != nil {
		title += ": " + counts.Percent() + " win"
		height = max(lowest, 100*counts.Share()/topPercent)
	}
	return ui.Control(action.OnClick(s, showRound{r.Name}), h.Title(title), ui.Classes(map[string]bool{"shown": shown}), ui.Column(height))
}
