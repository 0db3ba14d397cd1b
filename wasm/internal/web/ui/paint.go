// Package ui holds the parts that the site's pages share: the controls, and
// the way that views reach the DOM.
package ui

import (
	"bytes"
	"fmt"

	g "maragu.dev/gomponents"

	"supportdeck/wasm/internal/web/action"
)

// A Node is a piece of a view.
type Node = g.Node

// RootID is the id of the element that a page's view returns.
const RootID = "app"

type canvas struct {
	bytes.Buffer
	bindings []action.Binding
	// regions are those found so far within the one that is being drawn.
	regions []span
	memos   map[any]memo
	// before is the canvas of the view that is shown.
	before *canvas
	// room is how many more new [Gradual] parts may be drawn. It is below 0 if some were put off.
	room int
}

type memo struct {
	span
	bindings []action.Binding
}

// repeat copies a memo from a canvas, if that has it.
func (c *canvas) repeat(from *canvas, key any) (found bool) {
	known, found := from.memos[key]
	c.Write(from.text(known.span))
	c.bindings = append(c.bindings, known.bindings...)
	return found
}

// Record implements [action.Recorder].
func (c *canvas) Record(binding action.Binding) { c.bindings = append(c.bindings, binding) }

type span struct {
	id         string
	start, end int
	inner      []span
}

func (c *canvas) whole() span { return span{RootID, 0, c.Len(), c.regions} }

// startTag ends at the first ">", since attributes have theirs escaped.
func (c *canvas) startTag(s span) []byte {
	return c.text(s)[:bytes.IndexByte(c.text(s), '>')+1]
}

// skeleton returns what of a region's content is outside its inner regions, and their ids.
func (c *canvas) skeleton(outer span) []byte {
	var skeleton []byte
	end := outer.start + len(c.startTag(outer))
	for _, region := range outer.inner {
		skeleton = append(append(skeleton, c.Bytes()[end:region.start]...), region.id...)
		end = region.end
	}
	return append(skeleton, c.Bytes()[end:outer.end]...)
}

func (c *canvas) text(s span) []byte { return c.Bytes()[s.start:s.end] }

// A Patch is the new HTML of the element with that id.
type Patch struct {
	ID, HTML string
	// AttributesOnly is set if the HTML is a start tag, and the content stays.
	AttributesOnly bool
}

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

// Paint returns the patches that turn the last view into this one, but for any new
// [Gradual] parts after so many.
func (p *Painter) Paint(view Node, parts int) ([]Patch, error) {
	p.next.Reset()
	p.next = canvas{Buffer: p.next.Buffer, memos: map[any]memo{}, before: &p.shown, room: parts}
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

// Unfinished reports whether the last drawing has put off a [Gradual] part.
func (p *Painter) Unfinished() bool { return p.shown.room < 0 }

// diff returns a patch for each of the smallest regions that have changed.
func (p *Painter) diff(shown, next span) []Patch {
	if bytes.Equal(p.shown.text(shown), p.next.text(next)) {
		return nil
	}
	if len(shown.inner) != len(next.inner) || !bytes.Equal(p.shown.skeleton(shown), p.next.skeleton(next)) {
		return []Patch{{ID: next.id, HTML: string(p.next.text(next))}}
	}
	var patches []Patch
	if tag := p.next.startTag(next); !bytes.Equal(p.shown.startTag(shown), tag) {
		patches = append(patches, Patch{ID: next.id, HTML: string(tag), AttributesOnly: true})
	}
	for i, inner := range next.inner {
		patches = append(patches, p.diff(shown.inner[i], inner)...)
	}
	return patches
}
