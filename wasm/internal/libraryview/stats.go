package libraryview

import (
	"path"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/library"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/ui"
)

func (p page) statsScreen() g.Node {
	s := &p.Stats
	return g.Group{
		heading(g.Text("Statistics"), ui.Button(library.DownloadStats, protocol.AllStatistics, h.Class("button"), ui.DownloadIcon, g.Text("All files as a zip"))),
		ui.Region("counting",
			ui.Progress(s.Counting, "Counting", library.CancelStats, library.RetryStats, ""),
			ui.Progress(s.Writing, "Writing", library.CancelStats, library.RetryStats, "")),
		g.Iff(s.Reply != nil, func() g.Node {
			return h.Div(h.Class("tiles"),
				ui.Region("overview", p.overview(s.Reply)), ui.Region("by-affiliation", p.byAffiliation(s.Reply)),
				ui.Region("by-cost", p.byCost(s.Reply.ByCost)), ui.Region("together", p.together(s.Reply.Together)),
				ui.Region("having", p.having(s.Reply)), ui.Region("files", p.statsFiles(s.Reply.Paths)))
		}),
	}
}

func (p page) overview(reply *protocol.StatsReply) g.Node {
	var byRarity []barItem
	var counts g.Group
	for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
		byRarity = append(byRarity, barItem{cardview.Stars(rarity), reply.All.ByRarity[rarity].Cards, library.CardsRoute().With("rarity", strconv.Itoa(rarity))})
	}
	for count, tally := range reply.ByCount {
		if tally.Cards > 0 {
			counts = append(counts, tableRow(g.Text("Exactly "+strconv.Itoa(count)), tally.Cards, tally.Profiles))
		}
	}
	return ui.Panel(ui.Few(reply.All.Cards, "card")+", "+ui.Few(reply.All.Profiles, "profile"), ui.TestID("overview"),
		ui.Hint("A profile is a rarity with an exact set of affiliations. A card that the data lists twice counts twice."),
		barChart(byRarity),
		breakdownTable("Rarity", reply.All, library.CardsRoute()),
		breakdownTable("Can awaken", reply.Awakening, library.CardsRoute().With("awakens", "1")),
		table([]string{"Affiliations", "Cards", "Profiles"}, counts))
}

func breakdownTable(title string, b stats.Breakdown, cards platform.Route) g.Node {
	rows := g.Group{tableRow(link(cards, g.Text("All")), b.Cards, b.Profiles)}
	for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
		if tally := b.ByRarity[rarity]; tally.Cards > 0 {
			rows = append(rows, tableRow(link(cards.With("rarity", strconv.Itoa(rarity)), g.Text(cardview.Stars(rarity))), tally.Cards, tally.Profiles))
		}
	}
	return table([]string{title, "Cards", "Profiles"}, rows)
}

func (p page) byAffiliation(reply *protocol.StatsReply) g.Node {
	var items []barItem
	for affiliation, name := range p.Set.Affiliations {
		items = append(items, barItem{name, reply.Together[affiliation][affiliation], library.CardsRoute(name)})
	}
	return ui.Panel("Cards by affiliation", barChart(tallestFirst(items)))
}

func (p page) having(reply *protocol.StatsReply) g.Node {
	names := p.Set.NamesOf(p.Stats.With)
	return ui.Panel("Cards with some affiliations", ui.TestID("having"),
		p.affiliationToggles("At least", library.ToggleWith, names),
		g.If(len(names) > 0 && !p.Stats.Counting.Running, breakdownTable("Rarity", reply.With, library.CardsRoute(names...))))
}

func (p page) statsFiles(paths []string) g.Node {
	return ui.Panel("The original's files", ui.FirstFew(&p.Site, "files", 4, paths, "suggestions compact", func(file string) g.Node {
		return h.Li(ui.Button(library.DownloadStats, file, h.Span(g.Text(path.Base(file)+" "), h.Small(g.Text(path.Dir(file)))), ui.DownloadIcon))
	}))
}
