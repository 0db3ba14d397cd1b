package query

import (
	"fmt"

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
func (e *Editor) NewWhyNone(task jobs.Task[worker.Search, worker.Diagnosis]) WhyNone {
	return WhyNone{e, jobs.NewQuestion(e.app.Adviser, task)}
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
	if e.Mine && e.app.Collection.Copies == 0 && !e.IsPreview() {
		return ui.Panel("Your collection is empty", ui.TestID("diagnosis"),
			h.P(g.Text("“Only my cards” is on, and you have not entered a card of this set yet.")),
			ui.Actions(
				ui.Link(builder.CollectionPath, h.Class("button primary"), g.Text("Enter my cards")),
				ui.Button(action.OnClick(e, ToggleMine{}), g.Text("Use every card")),
				e.planButton()))
	}
	return e.Clash(diagnosis, work, func() ui.Node {
		return g.Iff(e.Mine, func() ui.Node { return e.acquisitions(diagnosis.Acquisitions) })
	})
}

// Clash is the part of [Editor.Diagnosis] that is not about the collection. More is
// drawn before the fixes, and may be nil.
func (e *Editor) Clash(diagnosis *worker.Diagnosis, work ui.Work, more func() ui.Node) ui.Node {
	if diagnosis == nil {
		return h.Section(h.Class("panel"), g.If(work.Status().Running, ui.Hint("Looking for what would work…")), ui.Progress(work, "Looking for fixes"))
	}
	item := func(fix worker.Suggestion) ui.Node { return e.Suggestion(fix, g.Text(cardview.Words(fix.Text))) }
	return ui.Panel("What clashes", ui.TestID("diagnosis"),
		h.P(g.Text(cardview.Words(diagnosis.Clash))),
		g.Iff(more != nil, more),
		g.If(len(diagnosis.Fixes) > 0, g.Group{
			h.H3(g.Text("Smallest fixes")),
			ui.FirstFew(e.app.Folds, "fixes", 8, diagnosis.Fixes, "suggestions", item),
		}))
}

func (e *Editor) acquisitions(fixes []worker.Suggestion) ui.Node {
	if len(fixes)+len(e.Query.Skills) == 0 {
		return nil
	}
	item := func(fix worker.Suggestion) ui.Node {
		text := cardview.Words(fix.Text)
		return e.Suggestion(fix, g.Text(text), ui.IconButton(action.OnClick(e, acquire{text, fix.Changes}), ui.CheckIcon, "I did it: "+text))
	}
	hint := "Tap one for a preview, or its tick once you have done it."
	if len(fixes) == 0 {
		hint = "No single card is enough."
	}
	return g.Group{
		h.H3(g.Text("What to get next")),
		ui.Hint(hint),
		g.If(len(fixes) > 0, ui.FirstFew(e.app.Folds, "acquisitions", 4, fixes, "suggestions ticked", item)),
		h.P(e.planButton()),
	}
}

func (e *Editor) planButton() ui.Node {
	q := e.Query
	q.Wants, q.MinMatches, q.Ignore, q.Obtain, q.Evolve = nil, 0, nil, nil, nil
	return g.If(len(q.Skills) > 0, ui.ButtonLink(PersonalWith(e.app, builder.PlanPath, q, true).Route(), ui.FlagIcon, g.Text("Plan the easiest way")))
}

// Suggestion returns a list's item that leads to another query.
func (e *Editor) Suggestion(suggestion worker.Suggestion, title ui.Node, beside ...ui.Node) ui.Node {
	link := e.With(suggestion.Query)
	// What the suggestion promises may rest on a preview.
	link.Query, link.Mine, link.stamp = suggestion.Query, suggestion.Mine, ""
	outcome := fmt.Sprint("Decks from cost ", suggestion.CheapestBuild)
	switch {
	case suggestion.Gains != nil:
		outcome = "Gains " + cardview.Levels(suggestion.Gains)
	case suggestion.Count != nil:
		outcome = fmt.Sprint(ui.Counted(suggestion.Count, "deck"), " from cost ", suggestion.CheapestBuild)
	}
	return h.Li(ui.Link(link.Route(), ui.TestID("suggestion"), h.Span(title),
		h.Small(g.Text(outcome),
			g.If(suggestion.Query.OverCap(suggestion.CheapestBuild), g.Text(", over the cap")))),
		g.Group(beside))
}
