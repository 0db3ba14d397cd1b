// Package ui holds the parts that the site's pages share: the controls, and
// the way that views reach the DOM.
package ui

import (
	"bytes"
	"fmt"
	"io"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
)

// A Node is a piece of a view.
type Node = g.Node

// RootID is the id of the element that a page's view returns.
const RootID = "app"

// Region returns a div that is patched on its own, and only when it changes.
// Morphing is the slow part of drawing, and most changes leave the decks alone.
// A region takes the focus when the control that had it goes.
func Region(id string, children ...Node) Node {
	element := h.Div(h.ID(id), h.TabIndex("-1"), g.Group(children))
	return g.NodeFunc(func(w io.Writer) error {
		canvas, painting := w.(*canvas)
		if !painting || canvas.inRegion {
			return element.Render(w)
		}
		start := canvas.Len()
		canvas.inRegion = true
		err := element.Render(w)
		canvas.inRegion = false
		canvas.regions = append(canvas.regions, span{id, start, canvas.Len()})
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
			canvas.Write(canvas.before.text(known.span))
			canvas.bindings = append(canvas.bindings, known.bindings...)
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
	regions  []span
	inRegion bool
	memos    map[any]memo
	// before is the canvas of the view that is shown.
	before *canvas
}

type memo struct {
	span
	bindings []action.Binding
}

// Record implements [action.Recorder].
func (c *canvas) Record(binding action.Binding) { c.bindings = append(c.bindings, binding) }

type span struct {
	id         string
	start, end int
}

// skeleton returns what is outside the regions, and their ids.
func (c *canvas) skeleton() []byte {
	var skeleton []byte
	end := 0
	for _, region := range c.regions {
		skeleton = append(append(skeleton, c.Bytes()[end:region.start]...), region.id...)
		end = region.end
	}
	return append(skeleton, c.Bytes()[end:]...)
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
	defer func() { p.shown, p.next = p.next, p.shown }()
	if len(p.shown.regions) != len(p.next.regions) || !slices.Equal(p.shown.skeleton(), p.next.skeleton()) {
		return []Patch{{RootID, p.next.String()}}, nil
	}
	var patches []Patch
	for i, region := range p.next.regions {
		if html := p.next.text(region); !bytes.Equal(html, p.shown.text(p.shown.regions[i])) {
			patches = append(patches, Patch{region.id, string(html)})
		}
	}
	return patches, nil
}
