package stats

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset/stats"
	"supportdeck/internal/lists"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A barItem is some cards, and the link that lists them.
type barItem struct {
	label string
	// mark is that of an affiliation, or nil.
	mark  ui.Node
	cards int
	link  route.Route
}

func (b barItem) title() string { return b.label + ": " + ui.Few(b.cards, "card") }

func tallestFirst(items []barItem) []barItem {
	sorted := slices.Clone(items)
	lists.SortBy(sorted, func(a, b barItem) int { return b.cards - a.cards })
	return sorted
}

func tallest(items []barItem) float64 {
	most := 1
	for _, item := range items {
		most = max(most, item.cards)
	}
	return float64(most)
}

// barChart is its own text equivalent, for each bar has its label and figure.
func barChart(items []barItem) ui.Node {
	most := tallest(items)
	return h.Ul(h.Class("shares"), g.Map(items, func(item barItem) ui.Node {
		return h.Li(ui.Link(item.link, h.Span(item.mark, g.Text(item.label+" ")), h.Small(ui.Int(item.cards)), ui.Bar(float64(item.cards)/most)))
	}))
}

// chart returns a picture for the pointer, and the same links as a list for all others.
func (s *Screen) chart(name, description string, width, height int, items []barItem, marks ui.Node) ui.Node {
	return g.Group{
		h.SVG(h.Class("chart"), h.ID(name), h.Aria("hidden", "true"), g.Attr("viewBox", fmt.Sprint("0 0 ", width, " ", height)), marks),
		ui.Hint(description),
		s.app.Folds.Fold(name, g.Text("As a list"), func() ui.Node { return barChart(items) }),
	}
}

func mark(item barItem, shapes ...ui.Node) ui.Node {
	return ui.Link(item.link, h.TabIndex("-1"), g.El("title", g.Text(item.title())), g.Group(shapes))
}

func box(class string, x, y, width, height float64, more ...ui.Node) ui.Node {
	return ui.Path(class, fmt.Sprintf("M%.1f %.1fh%.1fv%.1fh-%.1[3]fz", x, y, width, height), more...)
}

func label(x, y int, anchor, text string, more ...ui.Node) ui.Node {
	return g.El("text", g.Attr("x", strconv.Itoa(x)), g.Attr("y", strconv.Itoa(y)), g.Attr("text-anchor", anchor), g.Group(more), g.Text(text))
}

// fitted fixes the width of a label that a wide font could push out of its room,
// which is meant for mostRunes. SVG text cannot wrap.
func fitted(text string, room, mostRunes int) ui.Node {
	runes := utf8.RuneCountInString(text)
	if runes <= mostRunes*2/3 {
		return nil
	}
	return g.Group{g.Attr("textLength", strconv.Itoa(room*runes/mostRunes)), g.Attr("lengthAdjust", "spacingAndGlyphs")}
}

func (s *Screen) byCost(costs []stats.CostCount) ui.Node {
	const width, height, maxColumns = 360, 130, 64
	lowest, highest := costs[0].Cost, costs[len(costs)-1].Cost
	step := (highest-lowest)/maxColumns + 1
	items := make([]barItem, (highest-lowest)/step+1)
	for i := range items {
		from, to := strconv.Itoa(lowest+i*step), strconv.Itoa(lowest+(i+1)*step-1)
		items[i] = barItem{label: "Cost " + from, link: builder.CardsLink().With("min-cost", from).With("max-cost", to)}
		if step > 1 {
			items[i].label += " to " + to
		}
	}
	for _, cost := range costs {
		items[(cost.Cost-lowest)/step].cards += cost.Cards
	}
	most, column := tallest(items), float64(width)/float64(len(items))
	marks := g.Group{label(0, height+13, "start", strconv.Itoa(lowest)), label(width, height+13, "end", strconv.Itoa(highest))}
	for i, item := range items {
		if x, tall := float64(i)*column, max(2, height*float64(item.cards)/most); item.cards > 0 {
			marks = append(marks, mark(item, box("target", x, 0, column, height), box("fill", x, height-tall, 0.85*column, tall)))
		}
	}
	items = slices.DeleteFunc(items, func(item barItem) bool { return item.cards == 0 })
	return ui.Panel("Cards by cost", s.chart("cost-chart", "Tallest bar: "+tallestFirst(items)[0].title()+".", width, height+16, items, marks))
}

// together draws half of the grid of pairs, because the other half is its mirror.
func (s *Screen) together(together [][]int) ui.Node {
	const cell, margin, nameRunes = 12, 108, 22
	var pairs []barItem
	var marks g.Group
	most := 1
	for a := range together {
		most = max(most, slices.Max(append([]int{0}, together[a][:a]...)))
	}
	for a, name := range s.set.Affiliations {
		short := fmt.Sprintf("%.*s", nameRunes, name)
		fit := fitted(short, margin-4, nameRunes)
		y, foot := a*cell, len(together)*cell+4
		marks = append(marks,
			label(margin-4, y+cell-3, "end", short, fit),
			label(-foot, margin+y+cell-3, "end", short, fit, g.Attr("transform", "rotate(-90)")),
			box("target", margin, float64(y), float64((a+1)*cell), cell-1))
		for b, cards := range together[a][:a] {
			if cards > 0 {
				other := s.set.Affiliations[b]
				pair := barItem{label: other + " and " + name, cards: cards, link: builder.CardsLink(other, name)}
				shade := 0.2 + 0.8*math.Sqrt(float64(cards)/float64(most))
				pairs = append(pairs, pair)
				marks = append(marks, mark(pair, box("fill", float64(margin+b*cell), float64(y), cell-1, cell-1, g.Attr("fill-opacity", fmt.Sprintf("%.2f", shade)))))
			}
		}
	}
	side := margin + len(together)*cell
	return ui.Panel("Affiliations that occur together",
		s.chart("pair-chart", "The stronger a square, the more cards have both.", side, side, tallestFirst(pairs), marks))
}
