package query

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/ui"
)

// WhyNone explains an empty answer of a screen on which the solver chooses the levels.
type WhyNone struct {
	editor    *Editor
	diagnosis *jobs.Question[worker.Search, worker.Diagnosis]
}

// NewWhyNone returns one for the editor's links.
func (e *Editor) NewWhyNone() WhyNone {
	return WhyNone{e, jobs.NewQuestion(e.app.Adviser, worker.DiagnoseBest)}
}

// Follow asks for a search's diagnosis if its answer is empty, and else drops it.
func (w WhyNone) Follow(search worker.Search, empty bool) {
	if empty {
		w.diagnosis.Ask(search)
	} else {
		w.diagnosis.Drop()
	}
}

// View returns the [Editor.Diagnosis].
func (w WhyNone) View() ui.Node { return w.editor.Diagnosis(w.diagnosis.Answer, w.diagnosis) }

// Diagnosis says why no deck fits, and what would work. Until that is known it shows the work on it.
func (e *Editor) Diagnosis(diagnosis *worker.Diagnosis, work ui.Work) ui.Node {
	switch {
	case e.Mine && e.app.Collection.Copies == 0 && len(e.Query.Obtain) == 0:
		return ui.Panel("Your collection is empty", ui.TestID("diagnosis"),
			h.P(g.Text("“Only my cards” is on, and you have not entered a card of this set yet.")),
			ui.Actions(
				ui.Link(builder.CollectionPath, h.Class("button primary"), g.Text("Enter my cards")),
				ui.Button(action.OnClick(e, toggleMine{}), g.Text("Use every card"))))
	case diagnosis == nil:
		return h.Section(h.Class("panel"), g.If(work.Status().Running, ui.Hint("Looking for what would work…")), ui.Progress(work, "Looking for fixes"))
	}
	return ui.Panel("What clashes", ui.TestID("diagnosis"),
		h.P(g.Text(cardview.Words(diagnosis.Clash))),
		e.fixes("Smallest fixes", diagnosis.Fixes),
		e.fixes("What to get next", diagnosis.Acquisitions))
}

func (e *Editor) fixes(heading string, fixes []worker.Suggestion) ui.Node {
	item := func(fix worker.Suggestion) ui.Node { return e.Suggestion(fix, g.Text(cardview.Words(fix.Text))) }
	return g.If(len(fixes) > 0, g.Group{h.H3(g.Text(heading)), ui.FirstFew(e.app.Folds, heading, 8, fixes, "suggestions", item)})
}

// Suggestion returns a list's item that leads to another query.
func (e *Editor) Suggestion(suggestion worker.Suggestion, title ui.Node) ui.Node {
	link := e.With(suggestion.Query)
	link.Mine = suggestion.Mine
	decks := "Decks"
	if suggestion.Count != nil {
		decks = ui.Counted(suggestion.Count, "deck")
	}
	return h.Li(ui.Link(link.Route(), ui.TestID("suggestion"), h.Span(title),
		h.Small(g.Textf("%s from cost %d", decks, suggestion.CheapestBuild),
			g.If(suggestion.Query.OverCap(suggestion.CheapestBuild), g.Text(", over the cap")))))
}
