package handicap

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/web/ui"
)

// The plot's size and the edges of its area, in units that are about pixels on a phone.
const (
	plotWidth, plotHeight    = 320, 250
	left, right, top, bottom = 40.0, 306.0, 22.0, 214.0

	rateStep    = 20
	curvePoints = 60
	// These are generous measures of a label's text.
	digitWidth, labelHeight = 6.0, 11.0
)

// A scale puts masses and rates on the plot. Rates always span 0 to 100, so that
// the axes hold still while the power changes.
type scale struct{ largest, step, end int }

func newScale(players []handicap.Player) scale {
	const mostSteps = 5
	s := scale{step: 1}
	for _, p := range players {
		s.largest = max(s.largest, p.Battlemass)
	}
	// The steps run 1, 2, 5, 10, 20 and so on.
	for i := 0; s.step*mostSteps < s.largest; i++ {
		s.step = s.step * []int{4, 5, 4}[i%3] / 2
	}
	s.end = max(1, (s.largest+s.step-1)/s.step) * s.step
	return s
}

func (s scale) x(mass float64) float64 { return left + (right-left)*mass/float64(s.end) }
func (scale) y(rate float64) float64   { return bottom - (bottom-top)*rate/100 }

func coordinate(name string, value float64) ui.Node {
	return g.Attr(name, strconv.FormatFloat(value, 'f', 1, 64))
}

func text(class string, x, y float64, content string, more ...ui.Node) ui.Node {
	return g.El("text", h.Class(class), coordinate("x", x), coordinate("y", y), g.Group(more), g.Text(content))
}

func plot(r *handicap.Report) ui.Node {
	s, power := newScale(r.Players[:]), r.Options.RelativePower
	allied := slices.ContainsFunc(r.Players[:], func(p handicap.Player) bool { return len(p.Allies) > 0 })
	key := func(class, meaning string) ui.Node {
		return h.Li(h.SVG(g.Attr("viewBox", "0 0 20 10"), h.Aria("hidden", "true"), ui.Path(class, "M0 5h20")), g.Text(meaning))
	}
	return h.Figure(h.Class("scatter"), ui.TestID("plot"),
		h.SVG(g.Attr("viewBox", fmt.Sprint("0 0 ", plotWidth, " ", plotHeight)), h.Role("img"),
			h.Aria("label", "Each player's rate against their battlemass. The table below has the figures."),
			s.axes(), s.curve("linear", r, 1), s.curve("curve", r, power),
			g.Map(r.Players[:], func(p handicap.Player) ui.Node { return s.dot(r, p) }),
			g.Map(s.labels(r.Players[:]), func(l label) ui.Node { return text("players", l.x, l.y, l.text) })),
		h.FigCaption(h.Ul(h.Li(g.Text("Numbers are players.")),
			key("curve", fmt.Sprintf("Power %g", power)), key("linear", "Power 1"), g.If(allied, key("allies", "Lost to allies")))))
}

func (s scale) axes() ui.Node {
	var grid strings.Builder
	var ticks g.Group
	for rate := 0; rate <= 100; rate += rateStep {
		y := s.y(float64(rate))
		fmt.Fprintf(&grid, "M%g %.1fH%g", left, y, right)
		ticks = append(ticks, text("end", left-7, y+3.5, strconv.Itoa(rate)))
	}
	for mass := 0; mass <= s.end; mass += s.step {
		x, figure := s.x(float64(mass)), ui.Thousands(mass)
		if s.end >= 10_000 {
			figure = strings.ReplaceAll(humanize.SI(float64(mass), ""), " ", "")
		}
		fmt.Fprintf(&grid, "M%.1f %gV%g", x, top, bottom)
		ticks = append(ticks, text("middle", x, bottom+15, figure))
	}
	return g.Group{
		ui.Path("grid", grid.String()), ticks,
		text("middle", (left+right)/2, plotHeight-4, "Battlemass (kt)"),
		text("middle", -(top+bottom)/2, 10, "Rate", g.Attr("transform", "rotate(-90)")),
	}
}

func (s scale) curve(class string, r *handicap.Report, power float64) ui.Node {
	points := make([]string, curvePoints+1)
	for i := range points {
		mass := float64(s.largest) * float64(i) / curvePoints
		points[i] = fmt.Sprintf("%.1f %.1f", s.x(mass), s.y(r.Curve(mass, power)))
	}
	return ui.Path(class, "M"+strings.Join(points, "L"))
}

func (s scale) dot(r *handicap.Report, p handicap.Player) ui.Node {
	mass := float64(p.Battlemass)
	x, y := s.x(mass), s.y(float64(p.Rate))
	return g.Group{
		g.If(len(p.Allies) > 0, ui.Path("allies", fmt.Sprintf("M%.1f %.1fV%.1f", x, s.y(r.Curve(mass, r.Options.RelativePower)), y))),
		g.El("circle", coordinate("cx", x), coordinate("cy", y), g.Attr("r", "4"),
			h.TitleEl(g.Textf("%d %s: %s kt, rate %d", p.Number, p.Name, ui.Thousands(p.Battlemass), p.Rate))),
	}
}

// A label names one or more dots, from left to right. It starts at x, on the baseline y.
type label struct {
	players []handicap.Player
	x, y    float64
	text    string
}

func (l label) width() float64 { return digitWidth * float64(len(l.text)) }

func (l label) overlaps(other label) bool {
	return math.Abs(l.y-other.y) < labelHeight && l.x < other.x+other.width()+2 && other.x < l.x+l.width()+2
}

// label centres the players' numbers above their dots.
func (s scale) label(players ...handicap.Player) label {
	slices.SortFunc(players, func(a, b handicap.Player) int { return cmp.Or(a.Battlemass-b.Battlemass, a.Number-b.Number) })
	var numbers []string
	highest := 0
	for _, p := range players {
		numbers = append(numbers, strconv.Itoa(p.Number))
		highest = max(highest, p.Rate)
	}
	l := label{players: players, y: s.y(float64(highest)) - 7, text: strings.Join(numbers, ",")}
	middle := s.x(float64(players[0].Battlemass+players[len(players)-1].Battlemass) / 2)
	l.x = min(max(middle-l.width()/2, left-digitWidth), plotWidth-l.width())
	return l
}

// labels joins those that would collide.
func (s scale) labels(players []handicap.Player) []label {
	var labels []label
	for _, p := range players {
		next := s.label(p)
		for i := slices.IndexFunc(labels, next.overlaps); i >= 0; i = slices.IndexFunc(labels, next.overlaps) {
			next = s.label(slices.Concat(labels[i].players, next.players)...)
			labels = slices.Delete(labels, i, i+1)
		}
		labels = append(labels, next)
	}
	return labels
}
