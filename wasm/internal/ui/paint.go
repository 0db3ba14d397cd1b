// Package ui holds the parts that the site's pages share: the shell, the
// controls, and the way that views reach the DOM.
package ui

import (
	"bytes"
	"io"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// A Node is a piece of a view.
type Node = g.Node

// RootID is the id of the element that a page's view returns.
const RootID = "app"

// Region returns a div that is patched on its own, and only when it changes.
// Morphing is the slow part of drawing, and most changes leave the decks alone.
func Region(id string, children ...Node) Node {
	element := h.Div(h.ID(id), g.Group(children))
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
		start := canvas.Len()
		if known, drawn := canvas.before.memos[key]; drawn {
			canvas.Write(canvas.before.text(known))
		} else {
			err = view().Render(w)
		}
		canvas.memos[key] = span{start: start, end: canvas.Len()}
		return err
	})
}

type canvas struct {
	bytes.Buffer
	regions  []span
	inRegion bool
	memos    map[any]span
	// before is the canvas of the view that is shown.
	before *canvas
}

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

// A Painter works out what must change in the DOM from one view to the next.
type Painter struct{ shown, next canvas }

// Paint returns the patches that turn the last view into this one.
func (p *Painter) Paint(view Node) ([]Patch, error) {
	p.next.Reset()
	p.next.regions, p.next.memos, p.next.before = p.next.regions[:0], map[any]span{}, &p.shown
	if err := view.Render(&p.next); err != nil {
		return nil, err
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
