package cardview

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/sets"
	"supportdeck/wasm/internal/ui"
)

// LibraryPage is the file of the page that browses and edits card sets. It has
// its own binary, which keeps the deck builder's small.
const LibraryPage = "library.html"

// A Frame is the shell with the site's tabs, and the credit for the set in use.
type Frame struct {
	Site  *platform.Site
	Shelf *sets.Shelf
	// Current is the path of the deck builder's screen, or LibraryPage.
	Current                   string
	SearchHref, WorkbenchHref string
	Troubles, Screen          ui.Node
}

// View returns the page's root element.
func (f Frame) View() ui.Node {
	builder, library := "", LibraryPage
	if f.Current == LibraryPage {
		builder, library = "./", ""
	}
	return ui.Shell{
		Site: f.Site,
		Tabs: []ui.Tab{
			{Label: "Solve", Href: builder + f.SearchHref, Icon: ui.TargetIcon, Current: f.Current == "/solve"},
			{Label: "Workbench", Href: builder + f.WorkbenchHref, Icon: ui.SlidersIcon, Current: f.Current == "/deck"},
			{Label: "My cards", Href: builder + "#/collection", Icon: ui.CardsIcon, Current: f.Current == "/collection"},
			{Label: "Library", Href: library + "#/cards", Icon: ui.BookIcon, Current: f.Current == LibraryPage},
		},
		Screen: g.Group{
			ui.Region("storage", f.Troubles, ui.Error(f.Shelf.Unusable),
				TableTrouble(f.Shelf.Table, h.A(h.Class("button"), h.Href(library+"#/data"), g.Text("Export it")))),
			f.Screen,
		},
		Credits: f.credits(library + "#/data"),
	}.View()
}

func (f Frame) credits(dataHref string) ui.Node {
	current := f.Shelf.Current
	return g.Group{
		h.P(h.A(h.Href(dataHref), h.B(g.Text(current.Title))), g.Textf(": %d cards. ", len(f.Shelf.Set.Cards)),
			g.If(current.Source.Invented, g.Text("The starter set's cards are invented, and from no game.")),
			g.If(current.Source.Credit != "", h.A(h.Href(current.Source.Link), h.Rel("noreferrer"), g.Text(current.Source.Credit)))),
		g.If(current.Source.Licence != "", ui.Foldable(f.Site, "licence", g.Text("Licence of the card data"), func() ui.Node {
			return h.Pre(g.Text(current.Source.Licence))
		})),
		h.P(h.Class("actions"), g.Text("More tools, for other games: "), g.Map(ui.Tools, func(tool ui.Tool) ui.Node {
			return h.A(h.Href(tool.Page()), g.Text(tool.Title))
		})),
		h.P(g.Text("An unofficial fan tool. Star Wars: Force Collection and its card names belong to their owners. "),
			h.A(h.Href("licences.txt"), g.Text("Licences"))),
	}
}
