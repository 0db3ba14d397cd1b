// Package view draws the deck builder. A view is a plain function from the
// state to nodes, and names its actions in data-action.
package view

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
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
	tab := func(screen state.Screen, label, href string, icon ui.Icon) ui.Tab {
		return ui.Tab{Label: label, Href: href, Icon: icon, Current: p.Screen == screen}
	}
	return ui.Shell{
		Site: p.Site,
		Tabs: []ui.Tab{
			tab(state.SearchScreen, "Solve", p.Search.Href(), ui.TargetIcon),
			tab(state.WorkbenchScreen, "Workbench", state.DeckHref(p.Workbench.Deck()), ui.SlidersIcon),
			tab(state.CollectionScreen, "My cards", "#"+string(state.CollectionScreen), ui.CardsIcon),
		},
		Screen: g.Group{
			ui.Region("storage",
				bookTrouble(p.Collection.Book, state.CollectionBook, "collection"),
				bookTrouble(p.Workbench.Saved, state.DecksBook, "list of decks")),
			screens[p.Screen](),
		},
		Credits: p.credits(),
	}.View()
}

func (p page) credits() g.Node {
	source := p.Source
	return g.Group{
		h.P(h.B(g.Text(source.Title)), g.Textf(": %d cards. ", len(p.Set.Cards)),
			g.If(source.Invented, g.Text("They are invented, and from no game.")),
			g.If(source.Credit != "", h.A(h.Href(source.Link), h.Rel("noreferrer"), g.Text(source.Credit)))),
		g.If(source.Licence != "", p.fold("licence", g.Text("Licence of the card data"), func() g.Node {
			return h.Pre(g.Text(source.Licence))
		})),
		h.P(g.Text("An unofficial fan tool. Star Wars: Force Collection and its card names belong to their owners.")),
	}
}

func (p page) fold(name string, title g.Node, body func() g.Node) g.Node {
	return ui.Fold(title, p.Folds[name], state.ToggleFold, name, body)
}

// firstFew lists some elements, and the others in a fold.
func firstFew[T any](p page, fold string, few int, list []T, class string, item func(T) g.Node) g.Node {
	items := func(list []T) g.Node { return h.Ul(h.Class(class), g.Map(list, item)) }
	if len(list) <= few+2 {
		return items(list)
	}
	return g.Group{items(list[:few]), p.fold(fold, g.Textf("%d more", len(list)-few), func() g.Node {
		const most = 500
		rest := list[few:]
		return g.Group{items(rest[:min(len(rest), most)]), g.If(len(rest) > most, hint(fmt.Sprintf("%d more are not shown.", len(rest)-most)))}
	})}
}

func panel(title string, children ...g.Node) g.Node {
	return h.Section(h.Class("panel"), h.H2(g.Text(title)), g.Group(children))
}

func hint(text string) g.Node { return h.P(h.Class("hint"), g.Text(text)) }

func stars(rarity int) string { return strconv.Itoa(rarity) + "★" }

func cardLabel(card dataset.CardID) string { return stars(card.Rarity) + " " + card.Name }

// cardName returns a card's rarity and name for a row of a list.
func cardName(card dataset.CardID) g.Node {
	return h.Span(h.Class("card-name"), h.Span(h.Class("stars rarity-"+strconv.Itoa(card.Rarity)), g.Text(stars(card.Rarity))), g.Text(" "+card.Name))
}
