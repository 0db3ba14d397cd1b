package ui

import (
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// These parts of a view spare a [Painter] work. To any other writer they are plain HTML.

// Region returns a div that is patched on its own, and only when it changes. Regions
// may hold others. A region takes the focus when the control that had it goes.
func Region(id string, children ...Node) Node { return RegionOf(h.Div, id, children...) }

// RegionOf returns a [Region] with another tag.
func RegionOf(tag func(...Node) Node, id string, children ...Node) Node {
	element := tag(h.ID(id), h.TabIndex("-1"), g.Group(children))
	return g.NodeFunc(func(w io.Writer) error {
		canvas, painting := w.(*canvas)
		if !painting {
			return element.Render(w)
		}
		start, siblings := canvas.Len(), canvas.regions
		canvas.regions = nil
		err := element.Render(w)
		siblings = append(siblings, span{id, start, canvas.Len(), canvas.regions})
		canvas.regions = siblings
		return err
	})
}

// Replaceable marks a region that is replaced whole, unless it has the focus. That is
// far quicker than a morph. So it must hold no field, and nothing that scrolls.
func Replaceable() Node { return h.Data("replace", "") }

// Memo returns a part of a view that is drawn once, and then reused for as long as
// each view has a part with that key. It must hold no [Region].
func Memo[Key comparable](key Key, view func() Node) Node { return remember(key, view, false) }

// Gradual is a [Memo] for the many large parts of a list. A drawing may put it off, and
// then has a [Placeholder] for it.
func Gradual[Key comparable](key Key, view func() Node) Node { return remember(key, view, true) }

// Placeholder holds the place of a part that is about to come.
func Placeholder() Node { return g.Raw(`<div class="to-come" aria-busy="true"></div>`) }

func remember(key any, view func() Node, gradual bool) Node {
	return g.NodeFunc(func(w io.Writer) (err error) {
		canvas, painting := w.(*canvas)
		if !painting {
			return view().Render(w)
		}
		start, firstBinding := canvas.Len(), len(canvas.bindings)
		if !canvas.repeat(canvas.before, key) && !canvas.repeat(canvas, key) {
			if gradual {
				canvas.room--
			}
			if gradual && canvas.room < 0 {
				return Placeholder().Render(w)
			}
			err = view().Render(w)
		}
		canvas.memos[key] = memo{span{start: start, end: canvas.Len()}, canvas.bindings[firstBinding:]}
		return err
	})
}
