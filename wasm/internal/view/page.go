// Package view draws the deck builder. A view is a plain function from the
// state to nodes, and names its actions in data-action.
package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

// A page gives views the state, and the few helpers that need it.
type page struct{ *state.App }

// Page returns the whole page.
func Page(app *state.App) ui.Node {
	p := page{app}
	screens := map[state.Screen]func() g.Node{
		state.SearchScreen:     p.searchScreen,
		state.WorkbenchScreen:  p.workbenchScreen,
		state.CollectionScreen: p.collectionScreen,
	}
	return cardview.Frame{
		Site: &p.Site, Shelf: p.Shelf, Current: string(p.Screen),
		SearchHref: p.Search.Href(), WorkbenchHref: state.DeckHref(p.Workbench.Deck()),
		Troubles: g.Group{
			cardview.TableTrouble(p.Collection.Table, ui.Button(state.ExportCollection, "", h.Class("button"), g.Text("Export CSV"))),
			cardview.TableTrouble(p.Workbench.Saved, ui.Hint("Keep a deck's link instead.")),
		},
		Screen: screens[p.Screen](),
	}.View()
}
