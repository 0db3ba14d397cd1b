package search

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) welcome() ui.Node {
	advice, _ := s.advised()
	return h.Section(h.Class("welcome"),
		h.H2(g.Text("Tap the skills you want."), h.Br(), h.B(g.Text("Get the cheapest deck."))),
		h.P(g.Text("Every possible deck is counted, exactly and at once. Nothing leaves your device.")),
		s.app.InventedNotice(),
		g.If(len(advice.Examples) > 0, h.H3(g.Text("Or start from an example"))),
		h.Ul(h.Class("suggestions"), g.Map(advice.Examples, func(example worker.Suggestion) ui.Node {
			return s.editor.Suggestion(example, cardview.GoalChips(example.Query.Skills))
		})),
		s.adviceProgress())
}

func (s *Screen) adviceProgress() ui.Node { return ui.Progress(s.advice, "Working out what else fits") }
