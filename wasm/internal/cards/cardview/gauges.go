package cardview

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/ui"
)

// An Aim is a carrier in a deck, and the level that it is to reach.
type Aim struct {
	Carrier dataset.Carrier
	Level   int
}

// A need is an affiliation that a deck's carriers require.
type need struct {
	affiliation dataset.Affiliation
	// target is what the aims take, and thresholds are those of every level.
	target     int
	thresholds []int
}

// Needs are the affiliations that a deck's carriers require, in the order in which they name them.
type Needs []need

// NewNeeds returns what some aims require.
func NewNeeds(aims []Aim) Needs {
	var all Needs
	for _, aim := range aims {
		for _, affiliation := range aim.Carrier.Needs {
			at := slices.IndexFunc(all, func(n need) bool { return n.affiliation == affiliation })
			if at < 0 {
				at = len(all)
				all = append(all, need{affiliation: affiliation})
			}
			all[at].target = max(all[at].target, aim.Carrier.Thresholds[aim.Level-1])
			all[at].thresholds = append(all[at].thresholds, aim.Carrier.Thresholds...)
		}
	}
	return all
}

// Helps returns the marks of the needs that a card has.
func (l *Legend) Helps(needs Needs, card dataset.Card) ui.Node {
	return h.Span(h.Class("helps"), g.Map(needs, func(need need) ui.Node {
		return g.Iff(card.Affiliations.Has(need.affiliation), func() ui.Node { return l.namedMark(need.affiliation) })
	}))
}

// Gauges sets each total against its thresholds, all on one scale.
func (l *Legend) Gauges(needs Needs, totals *dataset.Totals) ui.Node {
	scale := dataset.Whole(1)
	for _, need := range needs {
		scale = max(scale, dataset.Whole(slices.Max(need.thresholds))*5/4)
	}
	return h.Ul(h.Class("gauges"), g.Map(needs, func(need need) ui.Node {
		total, ticks := totals[need.affiliation], ""
		for _, threshold := range need.thresholds {
			ticks += "M" + strconv.Itoa(int(dataset.Whole(threshold))) + " 2v6"
		}
		return h.Li(h.Class(hueClass(need.affiliation)),
			l.Affiliation(need.affiliation), g.Text(" "),
			h.Span(g.If(total < dataset.Whole(need.target), h.Class("short")), h.B(g.Text(total.String())), g.Text(" / "+strconv.Itoa(need.target))),
			h.SVG(g.Attr("viewBox", fmt.Sprintf("0 0 %d 10", scale)), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
				ui.Path("fill", fmt.Sprintf("M0 2h%dv6H0z", min(total, scale))),
				ui.Path("ticks", ticks),
				ui.Path("target", fmt.Sprintf("M%d 0v10", dataset.Whole(need.target)))))
	}))
}
