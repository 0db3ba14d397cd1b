// Package libraryview draws the library: cards, skills, statistics and card sets.
package libraryview

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/ui"
)

type page struct{ *library.App }

// Page returns the whole page.
func Page(app *library.App) ui.Node {
	p := page{app}
	screens := map[library.Screen]func() g.Node{
		library.CardsScreen: p.cardsScreen, library.CardScreen: p.cardScreen, library.CardFormScreen: p.cardForm,
		library.SkillsScreen: p.skillsScreen, library.SkillScreen: p.skillScreen, library.SkillFormScreen: p.skillForm,
		library.StatsScreen: p.statsScreen,
		library.DataScreen:  p.dataScreen, library.AffiliationFormScreen: p.affiliationForm,
	}
	return cardview.Frame{
		Site: &p.Site, Shelf: p.Shelf, Current: cardview.LibraryPage, SearchHref: p.SearchHref, WorkbenchHref: "#/deck",
		Screen: h.Div(h.Class("library"), h.Data("drop", string(library.ImportSet)), ui.Region("sections", p.sections()), screens[p.Screen]()),
	}.View()
}

func (p page) sections() g.Node {
	section := func(label string, screens ...library.Screen) g.Node {
		return link(screens[0].Route(""), g.If(slices.Contains(screens, p.Screen), h.Aria("current", "true")), g.Text(label))
	}
	return g.Group{
		h.P(h.Class("segments"),
			section("Cards", library.CardsScreen, library.CardScreen, library.CardFormScreen),
			section("Skills", library.SkillsScreen, library.SkillScreen, library.SkillFormScreen),
			section("Statistics", library.StatsScreen),
			section("Data", library.DataScreen, library.AffiliationFormScreen)),
		g.If(p.Table.LastEdit() != "", h.P(h.Class("actions"), cardview.UndoButton(p.Table), h.Small(h.Aria("hidden", "true"), g.Text(p.Table.LastEdit())))),
	}
}

func link(route platform.Route, children ...g.Node) g.Node {
	return h.A(h.Href(route.Href()), g.Group(children))
}

func buttonLink(route platform.Route, children ...g.Node) g.Node {
	return link(route, h.Class("button"), g.Group(children))
}

// heading returns a screen's title, with its actions beside it.
func heading(title g.Node, actions ...g.Node) g.Node {
	return h.Div(h.Class("heading"), h.H1(title), h.P(h.Class("actions"), g.Group(actions)))
}

// affiliationToggles returns a button for each of the set's affiliations.
func (p page) affiliationToggles(label string, action platform.ActionName, chosen []string) g.Node {
	return ui.Field(label, h.Div(h.Class("tags toggles"), h.Role("group"), h.Aria("label", label), g.Map(p.Set.Affiliations, func(name string) g.Node {
		return ui.Button(action, name, h.Class("tag"), ui.Flag("pressed", slices.Contains(chosen, name)), g.Text(name))
	})))
}

func table(headings []string, rows ...g.Node) g.Node {
	return h.Table(h.THead(h.Tr(g.Map(headings, func(heading string) g.Node { return h.Th(h.Scope("col"), g.Text(heading)) }))), h.TBody(rows...))
}

func tableRow(label g.Node, figures ...int) g.Node {
	return h.Tr(h.Th(h.Scope("row"), label), g.Map(figures, func(figure int) g.Node { return h.Td(ui.Int(figure)) }))
}
