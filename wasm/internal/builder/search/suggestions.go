package search

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) welcome() ui.Node {
	advice, _ := s.advised()
	return h.Section(h.Class("welcome"),
		h.H2(g.Text("Tap the skills you want."), h.Br(), h.B(g.Text("Get the cheapest deck."))),
		h.P(g.Text("Every possible deck is counted, exactly and at once. Nothing leaves your device.")),
		g.If(s.app.Sets.Current.Source.Invented, ui.Warning(
			g.Text("These cards are invented. For the game's real cards, build the site with "), h.Code(g.Text("make cards site")), g.Text(", or "),
			ui.Link(builder.SetsPath, g.Text("import the original's files")), g.Text("."))),
		g.If(len(advice.Examples) > 0, h.H3(g.Text("Or start from an example"))),
		h.Ul(h.Class("suggestions"), g.Map(advice.Examples, func(example worker.Suggestion) ui.Node {
			return s.suggestion(example, cardview.GoalChips(example.Query.Skills))
		})),
		s.adviceProgress())
}

func (s *Screen) diagnosis() ui.Node {
	advice, _ := s.advised()
	if advice.Diagnosis == nil {
		return h.Section(h.Class("panel diagnosis"), g.If(s.advice.Status().Running, ui.Hint("Looking for what would work…")), s.adviceProgress())
	}
	return h.Section(h.Class("panel diagnosis"),
		h.H2(g.Text("What clashes")), h.P(g.Text(cardview.Words(advice.Diagnosis.Clash))),
		s.fixes("Smallest fixes", advice.Diagnosis.Fixes),
		s.fixes("What to get next", advice.Diagnosis.Acquisitions))
}

func (s *Screen) fixes(heading string, fixes []worker.Suggestion) ui.Node {
	item := func(fix worker.Suggestion) ui.Node { return s.suggestion(fix, g.Text(cardview.Words(fix.Text))) }
	return g.If(len(fixes) > 0, g.Group{h.H3(g.Text(heading)), ui.FirstFew(s.app.Folds, heading, 8, fixes, "suggestions", item)})
}

func (s *Screen) suggestion(suggestion worker.Suggestion, title ui.Node) ui.Node {
	link := s.editor.With(suggestion.Query)
	link.Mine = suggestion.Mine
	return h.Li(ui.Link(link.Route(), ui.TestID("suggestion"), h.Span(title),
		h.Small(g.Textf("%s from cost %d", ui.Counted(suggestion.Count, "deck"), suggestion.CheapestBuild),
			g.If(suggestion.Query.OverCap(suggestion.CheapestBuild), g.Text(", over the cap")))))
}

func (s *Screen) adviceProgress() ui.Node { return ui.Progress(s.advice, "Working out what else fits") }
