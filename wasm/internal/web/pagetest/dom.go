package pagetest

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"supportdeck/wasm/internal/web/ui"
)

// A dom is a page's body, which changes only by patches, as in the browser.
type dom struct{ body *html.Node }

func newDOM() dom {
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	body.AppendChild(&html.Node{Type: html.ElementNode, Data: "div", Attr: []html.Attribute{{Key: "id", Val: ui.RootID}}})
	return dom{body}
}

func (d dom) apply(patch ui.Patch) error {
	targets := d.all(func(element *html.Node) bool { return attribute(element, "id") == patch.ID })
	if len(targets) != 1 {
		return fmt.Errorf("%d elements have the id %q", len(targets), patch.ID)
	}
	nodes, err := html.ParseFragment(strings.NewReader(patch.HTML), d.body)
	if err != nil {
		return err
	}
	if len(nodes) != 1 {
		return fmt.Errorf("the patch of %q parses as %d elements", patch.ID, len(nodes))
	}
	if patch.AttributesOnly {
		targets[0].Attr = nodes[0].Attr
		return nil
	}
	targets[0].Parent.InsertBefore(nodes[0], targets[0])
	targets[0].Parent.RemoveChild(targets[0])
	return nil
}

func (d dom) all(matches func(element *html.Node) bool) []*html.Node {
	return slices.DeleteFunc(slices.Collect(d.body.Descendants()), func(node *html.Node) bool {
		return node.Type != html.ElementNode || !matches(node)
	})
}

// controls returns the links, and the elements with an action that are not disabled.
func (d dom) controls() []*html.Node {
	return d.all(func(element *html.Node) bool {
		return strings.HasPrefix(attribute(element, "href"), "#") || has(element, "data-action") && !has(element, "disabled")
	})
}

func (d dom) html() string {
	var text strings.Builder
	// A builder takes every write.
	_ = html.Render(&text, d.body.FirstChild)
	return text.String()
}

func has(element *html.Node, key string) bool {
	return slices.ContainsFunc(element.Attr, func(a html.Attribute) bool { return a.Key == key })
}

func attribute(element *html.Node, key string) string {
	for _, a := range element.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func text(node *html.Node) string {
	var all strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			all.WriteString(inner.Data)
		} else if attribute(inner, "role") == "img" {
			all.WriteString(" " + attribute(inner, "aria-label") + " ")
		}
	}
	return strings.Join(strings.Fields(all.String()), " ")
}

// name returns what a user would call a control. A form goes by its button.
func name(control *html.Node) string {
	switch {
	case has(control, "aria-label"):
		return attribute(control, "aria-label")
	case attribute(control, "type") == "file":
		return text(control.Parent)
	case control.DataAtom == atom.Form:
		for inner := range control.Descendants() {
			if inner.DataAtom == atom.Button && !has(inner, "type") {
				return text(inner)
			}
		}
	case control.DataAtom == atom.Input:
		return attribute(control, "id")
	}
	return text(control)
}
