package builder

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [page.Program].
func (a *App) View() page.View {
	title, screen := a.screens[a.current.Path].View()
	if a.current.Section != "" {
		screen = h.Div(h.Class("library"), ui.Region("sections", a.sections()), screen)
	}
	return page.View{Title: title, Tabs: a.tabs(), Screen: screen, Credits: a.credits(), Warnings: a.warnings()}
}

func (a *App) tabs() []page.Tab {
	var tabs []page.Tab
	for _, entry := range a.entries {
		if a.first(entry.Tab, "").Path == entry.Path {
			tabs = append(tabs, page.Tab{Label: entry.Tab.Label, Icon: entry.Tab.Icon, Href: a.Last(entry.Path).Href(), Current: entry.Tab == a.current.Tab})
		}
	}
	return tabs
}

func (a *App) sections() ui.Node {
	return h.P(h.Class("segments"), g.Map(a.entries, func(entry Entry) ui.Node {
		if entry.Tab != a.current.Tab || a.first(entry.Tab, entry.Section).Path != entry.Path {
			return nil
		}
		return ui.Link(a.Last(entry.Path), g.If(entry.Section == a.current.Section, h.Aria("current", "true")), g.Text(entry.Section))
	}))
}

func (a *App) credits() ui.Node {
	source := a.Sets.Current.Source
	return g.Group{
		h.P(ui.Link(SetsPath, h.B(g.Text(a.Sets.Current.Title))), g.Textf(": %d cards. ", len(a.Set().Cards)),
			g.If(source.Invented, g.Text("The starter set's cards are invented, and from no game.")),
			g.If(source.Credit != "", h.A(h.Href(source.Link), h.Rel("noreferrer"), g.Text(source.Credit)))),
		g.If(source.Licence != "", a.Folds.Fold("licence", g.Text("Licence of the card data"), func() ui.Node {
			return h.Pre(g.Text(source.Licence))
		})),
		ui.Actions(g.Text("More tools, for other games: "), g.Map(a.files, func(file page.File) ui.Node {
			return g.If(file.IsCompanion(), h.A(h.Href(file.Name), g.Text(file.Title)))
		})),
		h.P(g.Text("An unofficial fan tool. Star Wars: Force Collection and its card names belong to their owners. "),
			h.A(h.Href("licences.txt"), g.Text("Licences"))),
	}
}
