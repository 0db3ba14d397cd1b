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
	hue         int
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
				all = append(all, need{affiliation: affiliation, hue: all.hueFor(affiliation)})
			}
			all[at].target = max(all[at].target, aim.Carrier.Thresholds[aim.Level-1])
			all[at].thresholds = append(all[at].thresholds, aim.Carrier.Thresholds...)
		}
	}
	return all
}

// hueFor gives an affiliation the same colour in every deck, unless another of
// the deck's needs has it. Its name is always beside it.
func (all Needs) hueFor(affiliation dataset.Affiliation) int {
	const hues = 9
	hue := int(affiliation) % hues
	for len(all) < hues && slices.ContainsFunc(all, func(n need) bool { return n.hue == hue }) {
		hue = (hue + 1) % hues
	}
	return hue
}

func (n need) hueClass() g.Node { return h.Class("hue-" + strconv.Itoa(n.hue)) }

// Helps returns the needs that a card has.
func (all Needs) Helps(set *dataset.Set, card dataset.Card) g.Node {
	return h.Span(h.Class("helps"), g.Map(all, func(need need) g.Node {
		return g.If(card.Affiliations.Has(need.affiliation), h.Span(need.hueClass(), g.Text(set.Affiliations[need.affiliation]+" ")))
	}))
}

// Gauges sets each total against its thresholds, all on one scale.
func (all Needs) Gauges(set *dataset.Set, totals *dataset.Totals) g.Node {
	scale := dataset.Whole(1)
	for _, need := range all {
		scale = max(scale, dataset.Whole(slices.Max(need.thresholds))*5/4)
	}
	return h.Ul(h.Class("gauges"), g.Map(all, func(need need) g.Node {
		total, ticks := totals[need.affiliation], ""
		for _, threshold := range need.thresholds {
			ticks += "M" + strconv.Itoa(int(dataset.Whole(threshold))) + " 2v6"
		}
		return h.Li(need.hueClass(),
			h.Span(g.Text(set.Affiliations[need.affiliation]+" ")),
			h.Span(g.If(total < dataset.Whole(need.target), h.Class("short")), h.B(g.Text(total.String())), g.Text(" / "+strconv.Itoa(need.target))),
			h.SVG(g.Attr("viewBox", fmt.Sprintf("0 0 %d 10", scale)), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
				ui.Path("fill", fmt.Sprintf("M0 2h%dv6H0z", min(total, scale))),
				ui.Path("ticks", ticks),
				ui.Path("target", fmt.Sprintf("M%d 0v10", dataset.Whole(need.target)))))
	}))
}
