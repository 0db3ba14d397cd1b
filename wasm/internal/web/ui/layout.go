package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Title returns a screen's main heading, which takes the focus when the screen opens.
func Title(children ...Node) Node { return h.H1(h.TabIndex("-1"), g.Group(children)) }

// Heading returns a [Title] with the screen's actions beside it.
func Heading(title Node, actions ...Node) Node {
	return h.Div(h.Class("heading"), Title(title), Actions(actions...))
}

// Actions returns a row of buttons.
func Actions(children ...Node) Node { return h.P(h.Class("actions"), g.Group(children)) }

// Panel returns a titled box.
func Panel(title string, children ...Node) Node {
	return h.Section(h.Class("panel"), h.H2(g.Text(title)), g.Group(children))
}

// Table returns a table whose rows start with their own heading.
func Table(headings []string, rows ...Node) Node {
	head := g.Map(headings, func(heading string) Node { return h.Th(h.Scope("col"), g.Text(heading)) })
	return h.Table(h.THead(h.Tr(head)), h.TBody(rows...))
}

// TableRow returns a row of a [Table].
func TableRow(label Node, figures ...int) Node {
	return h.Tr(h.Th(h.Scope("row"), label), g.Map(figures, func(figure int) Node { return h.Td(Int(figure)) }))
}

// Bar returns a horizontal bar, filled to a share from 0 to 1. Its figure must stand beside it.
func Bar(share float64) Node {
	return h.SVG(g.Attr("viewBox", "0 0 1 1"), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
		Path("fill", fmt.Sprintf("M0 0h%.3fv1H0z", share)))
}

// Column is an upright [Bar].
func Column(share float64) Node {
	return h.SVG(g.Attr("viewBox", "0 0 1 1"), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
		Path("fill", fmt.Sprintf("M0 1h1v-%.3fH0z", share)))
}

// Each maps a list to nodes, with each element's index.
func Each[T any](list []T, view func(int, T) Node) Node {
	nodes := make(g.Group, len(list))
	for i, element := range list {
		nodes[i] = view(i, element)
	}
	return nodes
}

// FirstVisit marks an element whose prerendered content is for a URL without settings.
// The loader empties it for any other.
func FirstVisit() Node { return h.Data("first-visit", "") }

// Classes returns the attribute with those classes that are on. The one in gomponents
// would bring a table of HTML's entities into the download.
func Classes(classes map[string]bool) Node {
	maps.DeleteFunc(classes, func(_ string, on bool) bool { return !on })
	return h.Class(strings.Join(slices.Sorted(maps.Keys(classes)), " "))
}
