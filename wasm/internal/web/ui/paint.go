// Package ui holds the parts that the site's pages share: the controls, and
// the way that views reach the DOM.
package ui

import (
	"bytes"
	"fmt"
	"io"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
)

// A Node is a piece of a view.
type Node = g.Node

// RootID is the id of the element that a page's view returns.
const RootID = "app"

// Region returns a div that is patched on its own, and only when it changes. Regions
// may hold others. A region takes the focus when the control that had it goes.
func Region(id string, children ...Node) Node { return region(id, h.Div, children) }

// Item returns a [Region] of a list. It is replaced whole unless it has the focus, which is
// far quicker than a morph. So it must hold no field, and nothing that scrolls.
func Item(id string, children ...Node) Node {
	return region(id, h.Li, append(children, h.Data("replace", "")))
}

func region(id string, tag func(...Node) Node, children []Node) Node {
	element := tag(h.ID(id), h.TabIndex("-1"), g.Group(children))
	return g.NodeFunc(func(w io.Writer) error {
		canvas, painting := w.(*canvas)
		if !painting {
			return element.Render(w)
		}
		start, siblings := canvas.Len(), canvas.regions
		canvas.regions = nil
		err := element.Render(w)
		canvas.regions = append(siblings, span{id, start, canvas.Len(), canvas.regions})
		return err
	})
}

// Memo returns a view that is made again only when its key changes. The key
// must stand for all that the view reads, and the view must hold no [Region].
func Memo[Key comparable](key Key, view func() Node) Node {
	return g.NodeFunc(func(w io.Writer) (err error) {
		canvas, painting := w.(*canvas)
		if !painting {
			return view().Render(w)
		}
		start, firstBinding := canvas.Len(), len(canvas.bindings)
		if known, drawn := canvas.before.memos[key]; drawn {
			canvas.repeat(canvas.before, known)
		} else if known, drawn := canvas.memos[key]; drawn {
			canvas.repeat(canvas, known)
		} else {
			err = view().Render(w)
		}
		canvas.memos[key] = memo{span{start: start, end: canvas.Len()}, canvas.bindings[firstBinding:]}
		return err
	})
}

type canvas struct {
	bytes.Buffer
	bindings []action.Binding
	// regions are those found so far within the one that is being drawn.
	regions []span
	memos   map[any]memo
	// before is the canvas of the view that is shown.
	before *canvas
}

type memo struct {
	span
	bindings []action.Binding
}

func (c *canvas) repeat(from *canvas, known memo) {
	c.Write(from.text(known.span))
	c.bindings = append(c.bindings, known.bindings...)
}

// Record implements [action.Recorder].
func (c *canvas) Record(binding action.Binding) { c.bindings = append(c.bindings, binding) }

type span struct {
	id         string
	start, end int
	inner      []span
}

func (c *canvas) whole() span { return span{RootID, 0, c.Len(), c.regions} }

// skeleton returns what of a region is outside its inner ones, and their ids.
func (c *canvas) skeleton(outer span) []byte {
	var skeleton []byte
	end := outer.start
	for _, region := range outer.inner {
		skeleton = append(append(skeleton, c.Bytes()[end:region.start]...), region.id...)
		end = region.end
	}
	return append(skeleton, c.Bytes()[end:outer.end]...)
}

func (c *canvas) text(s span) []byte { return c.Bytes()[s.start:s.end] }

// A Patch is the new HTML of the element with that id.
type Patch struct{ ID, HTML string }

// A Painter works out what must change in the DOM from one view to the next. It
// knows the actions of the view that is shown.
type Painter struct {
	shown, next canvas
	actions     map[string]action.Binding
}

// Action returns the action with that key, if the view that is shown has it.
func (p *Painter) Action(key string) (binding action.Binding, shown bool) {
	binding, shown = p.actions[key]
	return binding, shown
}

// Paint returns the patches that turn the last view into this one.
func (p *Painter) Paint(view Node) ([]Patch, error) {
	p.next.Reset()
	p.next = canvas{Buffer: p.next.Buffer, memos: map[any]memo{}, before: &p.shown}
	if err := view.Render(&p.next); err != nil {
		return nil, err
	}
	p.actions = make(map[string]action.Binding, len(p.next.bindings))
	for _, binding := range p.next.bindings {
		if other, taken := p.actions[binding.Key]; taken && other.State != binding.State {
			return nil, fmt.Errorf("the action %s does not say which of two things it is for", binding.Key)
		}
		p.actions[binding.Key] = binding
	}
	patches := p.diff(p.shown.whole(), p.next.whole())
	p.shown, p.next = p.next, p.shown
	return patches, nil
}

// diff returns a patch for each of the smallest regions that have changed.
func (p *Painter) diff(shown, next span) []Patch {
	if bytes.Equal(p.shown.text(shown), p.next.text(next)) {
		return nil
	}
	if len(shown.inner) != len(next.inner) || !bytes.Equal(p.shown.skeleton(shown), p.next.skeleton(next)) {
		return []Patch{{next.id, string(p.next.text(next))}}
	}
	var patches []Patch
	for i, inner := range next.inner {
		patches = append(patches, p.diff(shown.inner[i], inner)...)
	}
	return patches
}
