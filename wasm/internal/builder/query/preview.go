package query

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// A preview is a search as if the player had obtained or evolved some cards. It ends
// with any change of the search, and with any change of the collection, since the
// card may then be owned and would count twice.

// stampKey is the setting that says which collection a preview is of.
const stampKey = "as-of"

// IsPreview reports whether the link counts cards that the player does not have.
func (l Link) IsPreview() bool { return l.Mine && len(l.Query.Obtain)+len(l.Query.Evolve) > 0 }

func (l Link) withoutPreview() Link {
	l.Query.Obtain, l.Query.Evolve, l.stamp = nil, nil, ""
	return l
}

// settlePreview stamps a new preview, and drops one of another collection.
func (e *Editor) settlePreview() (changed bool) {
	current := e.app.Collection.Stamp
	if !e.IsPreview() || e.stamp == current {
		return false
	}
	if e.stamp == "" {
		e.stamp = current
	} else {
		e.Link = e.withoutPreview()
	}
	return true
}

// acquire does for real what a fix previews.
type acquire struct {
	fix     string
	changes []solver.Change
}

func (a acquire) Do(e *Editor) {
	e.app.Record("Done: "+a.fix, e.app.Collection.Change(func(holdings *cards.Holdings) {
		for _, change := range a.changes {
			holdings.Acquire(change)
		}
	}))
}

type endPreview struct{}

func (endPreview) Do(e *Editor) { e.Go(e.withoutPreview()) }

func (e *Editor) previewNotice() ui.Node {
	if !e.IsPreview() {
		return nil
	}
	var granted []string
	for _, card := range e.Query.Obtain {
		granted = append(granted, "one more "+cardview.Placement(card))
	}
	for _, card := range e.Query.Evolve {
		granted = append(granted, "evolved "+cardview.Placement(card))
	}
	return h.Div(h.Class("notice brief"), ui.TestID("preview-notice"), h.P(g.Text("Preview: as if you had "+strings.Join(granted, " and ")+".")),
		ui.Button(action.OnClick(e, endPreview{}), g.Text("End it")))
}
