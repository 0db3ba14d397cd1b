package view

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/ui"
)

// A goal is a carrier in a deck, and the level that it is to reach.
type goal struct {
	carrier dataset.Carrier
	level   int
}

// A need is an affiliation that a deck's carriers require.
type need struct {
	affiliation dataset.Affiliation
	hue         int
	// target is what the goals take, and thresholds are those of every level.
	target     int
	thresholds []int
}

// needs are in the order in which the carriers name them.
type needs []need

func newNeeds(goals []goal) needs {
	var all needs
	for _, goal := range goals {
		for _, affiliation := range goal.carrier.Needs {
			at := slices.IndexFunc(all, func(n need) bool { return n.affiliation == affiliation })
			if at < 0 {
				at, all = len(all), append(all, need{affiliation: affiliation, hue: all.hueFor(affiliation)})
			}
			all[at].target = max(all[at].target, goal.carrier.Thresholds[goal.level-1])
			all[at].thresholds = append(all[at].thresholds, goal.carrier.Thresholds...)
		}
	}
	return all
}

// hueFor gives an affiliation the same colour in every deck, unless another of
// the deck's needs has it. Its name is always beside it.
func (all needs) hueFor(affiliation dataset.Affiliation) int {
	const hues = 9
	hue := int(affiliation) % hues
	for len(all) < hues && slices.ContainsFunc(all, func(n need) bool { return n.hue == hue }) {
		hue = (hue + 1) % hues
	}
	return hue
}

func (n need) hueClass() g.Node { return h.Class("hue-" + strconv.Itoa(n.hue)) }

// gauges sets each total against its thresholds, all on one scale.
func (p page) gauges(needs needs, totals *dataset.Totals) g.Node {
	scale := dataset.Whole(1)
	for _, need := range needs {
		scale = max(scale, dataset.Whole(slices.Max(need.thresholds))*5/4)
	}
	return h.Ul(h.Class("gauges"), g.Map(needs, func(need need) g.Node {
		total, ticks := totals[need.affiliation], ""
		for _, threshold := range need.thresholds {
			ticks += "M" + strconv.Itoa(int(dataset.Whole(threshold))) + " 2v6"
		}
		return h.Li(need.hueClass(),
			h.Span(g.Text(p.Set.Affiliations[need.affiliation]+" ")),
			h.Span(g.If(total < dataset.Whole(need.target), h.Class("short")), h.B(g.Text(total.String())), g.Text(" / "+strconv.Itoa(need.target))),
			h.SVG(g.Attr("viewBox", fmt.Sprintf("0 0 %d 10", scale)), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
				ui.Path("fill", fmt.Sprintf("M0 2h%dv6H0z", min(total, scale))),
				ui.Path("ticks", ticks),
				ui.Path("target", fmt.Sprintf("M%d 0v10", dataset.Whole(need.target)))))
	}))
}
