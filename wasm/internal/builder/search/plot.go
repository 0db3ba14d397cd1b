package search

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

const maxBars = 36

// A bar is the decks of a range of costs.
type bar struct {
	from, to     int
	decks, soFar *big.Int
}

// bars groups a histogram into ranges of one width, which start at its lowest cost.
func bars(histogram []solver.CostCount) []bar {
	lowest, highest := histogram[0].Cost, histogram[len(histogram)-1].Cost
	width := (highest-lowest)/maxBars + 1
	var bars []bar
	total := new(big.Int)
	for from := lowest; from <= highest; from += width {
		b := bar{from: from, to: min(from+width-1, highest), decks: new(big.Int)}
		for ; len(histogram) > 0 && histogram[0].Cost <= b.to; histogram = histogram[1:] {
			b.decks.Add(b.decks, histogram[0].Decks)
		}
		total = new(big.Int).Add(total, b.decks)
		b.soFar = total
		bars = append(bars, b)
	}
	return bars
}

// magnitude is a count on a logarithmic scale. On a linear one the few cheap
// decks, which are the ones that matter, would not show beside billions.
func magnitude(count *big.Int) float64 {
	approximate, _ := count.Float64()
	return math.Log1p(approximate)
}

// costPlot draws bars that are buttons, so the keyboard reaches them, and each
// one's label gives its figures.
func (s *Screen) costPlot(a advice) ui.Node {
	if len(a.Histogram) == 0 {
		return nil
	}
	type key struct {
		histogram *solver.CostCount
		cap       int
	}
	return ui.Memo(key{&a.Histogram[0], a.link.Query.MaxCost}, func() ui.Node {
		return ui.Panel("Decks by cost", s.drawPlot(bars(a.Histogram), a.link.Query))
	})
}

func (s *Screen) drawPlot(bars []bar, q solver.Query) ui.Node {
	tallest := 0.0
	for _, b := range bars {
		tallest = max(tallest, magnitude(b.decks))
	}
	return g.Group{
		ui.Hint("Tap a bar to set the cap. The scale is logarithmic, and these costs leave out awakening."),
		h.Div(h.Class("plot"), h.Role("group"), h.Aria("label", "Set the cost cap"), g.Map(bars, func(b bar) ui.Node {
			costs := strconv.Itoa(b.to)
			if b.from < b.to {
				costs = fmt.Sprintf("%d to %d", b.from, b.to)
			}
			return ui.Control(action.OnClick(s.editor, query.SetCap{Cost: b.to}), ui.Classes(map[string]bool{"beyond": q.OverCap(b.from)}),
				h.Title(fmt.Sprintf("Cost %s: %s, %s up to %d", costs, ui.Counted(b.decks, "deck"), ui.Grouped(b.soFar), b.to)),
				ui.Column(magnitude(b.decks)/tallest))
		})),
		h.P(h.Class("axis"), h.Span(ui.Int(bars[0].from)),
			g.If(q.Capped(), query.Tag(action.OnClick(s.editor, query.SetCap{Cost: solver.NoCap}), fmt.Sprint("Cap ", q.MaxCost))),
			h.Span(ui.Int(bars[len(bars)-1].to))),
	}
}
