package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/platform"
)

// Panel returns a titled box.
func Panel(title string, children ...Node) Node {
	return h.Section(h.Class("panel"), h.H2(g.Text(title)), g.Group(children))
}

// Hint returns a line of small print.
func Hint(text string) Node { return h.P(h.Class("hint"), g.Text(text)) }

// Foldable returns a [Fold] whose state the site keeps under that name.
func Foldable(site *platform.Site, name string, title Node, body func() Node) Node {
	return Fold(title, site.Folds[name], platform.ToggleFold, name, body)
}

// FirstFew lists some elements, and the others in a fold.
func FirstFew[T any](site *platform.Site, fold string, few int, list []T, class string, item func(T) Node) Node {
	items := func(list []T) Node { return h.Ul(h.Class(class), g.Map(list, item)) }
	if len(list) <= few+2 {
		return items(list)
	}
	return g.Group{items(list[:few]), Foldable(site, fold, g.Textf("%d more", len(list)-few), func() Node {
		const most = 500
		rest := list[few:]
		return g.Group{items(rest[:min(len(rest), most)]), g.If(len(rest) > most, Hint(fmt.Sprintf("%d more are not shown.", len(rest)-most)))}
	})}
}

// Bar returns a horizontal bar, filled to a share from 0 to 1. Its figure must stand beside it.
func Bar(share float64) Node {
	return h.SVG(g.Attr("viewBox", "0 0 1 1"), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
		Path("fill", fmt.Sprintf("M0 0h%.3fv1H0z", share)))
}
