package query

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/ui"
)

// Headline returns the region that sums an answer up. While one is awaited, all after it takes no tap.
func Headline(awaited bool, children ...ui.Node) ui.Node {
	return ui.Region("headline", h.Aria("live", "polite"), g.If(awaited, h.Class("waiting")), g.Group(children))
}

// Verdict returns a headline's two lines.
func Verdict(children ...ui.Node) ui.Node { return h.Div(h.Class("verdict"), g.Group(children)) }

// Searching returns the headline of work that has no answer yet.
func Searching(work ui.Work, note string) ui.Node {
	if progress := ui.Progress(work, "Searching"); progress != nil {
		return progress
	}
	return Verdict(h.H2(g.Text("Searching…")), h.P(g.Text(note)))
}

// NoDeck returns the headline of an empty answer, with its hooks.
func NoDeck(hooks ...ui.Node) ui.Node {
	return Verdict(h.H2(g.Group(hooks), g.Text("No deck fits")), h.P(g.Text("See below what would work")))
}

// Timing returns the hook with the worker's time.
func Timing(milliseconds float64) ui.Node {
	return h.Data("ms", strconv.FormatFloat(milliseconds, 'f', 2, 64))
}
