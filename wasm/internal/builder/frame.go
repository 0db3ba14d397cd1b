package builder

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [page.Program].
func (a *App) View() page.View {
	title, screen := a.screens[a.current.Path].View()
	if a.current.NeedsSkills && len(a.Set().Skills) == 0 {
		screen = g.Group{ui.Title(g.Text(title)), a.FirstSteps()}
	}
	if a.current.Section != "" {
		screen = h.Div(h.Class("page"), ui.Region("sections", a.sections()), screen)
	}
	return page.View{Game: "Star Wars: Force Collection", Title: title, Tabs: a.tabs(), Screen: screen, Credits: a.credits(), Warnings: a.warnings()}
}

// Waiting implements [page.Waiter].
func (a *App) Waiting() bool {
	waiter, waits := a.screens[a.current.Path].(page.Waiter)
	return waits && waiter.Waiting()
}

func (a *App) tabs() []page.Tab {
	var tabs []page.Tab
	for _, entry := range a.entries {
		if a.first(entry.Tab, "").Path == entry.Path {
			tabs = append(tabs, page.Tab{Label: entry.Tab.Label, Icon: entry.Tab.Icon, Href: a.href(a.Last(entry.Path)).Href(), Current: entry.Tab == a.current.Tab})
		}
	}
	return tabs
}

func (a *App) sections() ui.Node {
	return h.P(h.Class("segments"), g.Map(a.entries, func(entry Entry) ui.Node {
		if entry.Tab != a.current.Tab || a.first(entry.Tab, entry.Section).Path != entry.Path {
			return nil
		}
		return ui.Link(a.href(a.Last(entry.Path)), g.If(entry.Section == a.current.Section, h.Aria("current", "true")), g.Text(entry.Section))
	}))
}

func (a *App) credits() ui.Node {
	source := a.Sets.Current.Source
	return g.Group{
		h.P(ui.Link(SetsPath, h.B(g.Text(a.Sets.Current.Title))), g.Text(": "+a.Legend().CardCount()+". "),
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

// FirstSteps says how a set that has no skill yet gets one.
func (a *App) FirstSteps() ui.Node {
	set := a.Set()
	step := func(path route.Route, label, hint string, count int) ui.Node {
		return h.Li(h.Class("row"), h.P(g.Text(hint+" "), h.Small(g.Textf("%d so far.", count))), ui.ButtonLink(path, ui.PlusIcon, g.Text(label)))
	}
	return g.If(len(set.Skills) == 0, ui.Panel("This set has no skill yet", ui.TestID("first-steps"), h.Ol(h.Class("rows"),
		step(AffiliationFormPath, "Add an affiliation", "Name the groups that cards belong to.", len(set.Affiliations)),
		step(CardFormPath, "Add a card", "Give each card its cost and groups.", len(set.Cards)),
		step(SkillFormPath, "Add a skill", "Say which card carries it, and what that needs.", 0))))
}

// InventedNotice says how to get the game's cards, if the set in use is the invented one.
func (a *App) InventedNotice() ui.Node {
	return g.If(a.Sets.Current.Source.Invented, ui.Warning(
		g.Text("These cards are invented. For the game's real cards, build the site with "), h.Code(g.Text("make cards site")), g.Text(", or "),
		ui.Link(SetsPath, g.Text("import the original's files")), g.Text(".")))
}
