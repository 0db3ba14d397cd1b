package stats

import (
	"cmp"
	"fmt"
	"path"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Statistics"
	// An outdated answer is about the same set, and differs only in the chosen affiliations.
	whole := cmp.Or(s.counts.Answer, s.counts.Outdated)
	return name, g.Group{
		ui.Heading(g.Text(name), ui.DownloadButton(action.OnClick(s, download{files.AllStatistics}), g.Text("All files as a zip"))),
		ui.Region("counting", ui.Error(s.unread), ui.Progress(s.counts, "Counting"), ui.Progress(s.downloads, "Writing the file")),
		g.If(len(s.app.Set().Cards) == 0, ui.Hint("The set has no card yet.")),
		g.Iff(whole != nil && len(s.app.Set().Cards) > 0, func() ui.Node {
			return h.Div(h.Class("tiles"),
				ui.Region("overview", s.overview(whole)),
				ui.Region("by-affiliation", s.byAffiliation(whole)),
				ui.Region("by-cost", s.byCost(whole.ByCost)),
				ui.Region("together", s.together(whole.Together)),
				ui.Region("having", s.having()),
				ui.Region("files", g.Iff(s.counts.Answer != nil, s.fileList)))
		}),
	}
}

func (s *Screen) overview(whole *worker.Stats) ui.Node {
	var byRarity []barItem
	var counts g.Group
	for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
		byRarity = append(byRarity, barItem{
			label: cardview.Stars(rarity), cards: whole.All.ByRarity[rarity].Cards,
			link: builder.CardsLink().With("rarity", strconv.Itoa(rarity)),
		})
	}
	for count, tally := range whole.ByCount {
		if tally.Cards > 0 {
			counts = append(counts, ui.TableRow(g.Text("Exactly "+strconv.Itoa(count)), tally.Cards, tally.Profiles))
		}
	}
	return ui.Panel(ui.Few(whole.All.Cards, "card")+", "+ui.Few(whole.All.Profiles, "profile"), ui.TestID("overview"),
		ui.Hint("A profile is a rarity with an exact set of affiliations."),
		s.repeatsHint(),
		barChart(byRarity),
		breakdownTable("Rarity", whole.All, builder.CardsLink()),
		breakdownTable("Can awaken", whole.Awakening, builder.CardsLink().With("awakens", "1")),
		ui.Table([]string{"Affiliations", "Cards", "Profiles"}, counts))
}

func (s *Screen) repeatsHint() ui.Node {
	repeats := s.set.Repeats(dataset.Filter{})
	return g.If(repeats > 0, ui.Hint(fmt.Sprintf("The data lists some cards twice. As in the original, these figures count all its %d rows, where lists show %s.",
		len(s.set.Cards), ui.Few(len(s.set.Cards)-repeats, "different card"))))
}

func breakdownTable(title string, b stats.Breakdown, cards route.Route) ui.Node {
	rows := g.Group{ui.TableRow(ui.Link(cards, g.Text("All")), b.Cards, b.Profiles)}
	for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
		if tally := b.ByRarity[rarity]; tally.Cards > 0 {
			rows = append(rows, ui.TableRow(ui.Link(cards.With("rarity", strconv.Itoa(rarity)), g.Text(cardview.Stars(rarity))), tally.Cards, tally.Profiles))
		}
	}
	return ui.Table([]string{title, "Cards", "Profiles"}, rows)
}

func (s *Screen) byAffiliation(whole *worker.Stats) ui.Node {
	var items []barItem
	for affiliation, name := range s.set.Affiliations {
		items = append(items, barItem{
			label: name, mark: s.app.Legend().Mark(dataset.Affiliation(affiliation)),
			cards: whole.Together[affiliation][affiliation], link: builder.CardsLink(name),
		})
	}
	return ui.Panel("Cards by affiliation", barChart(tallestFirst(items)))
}

func (s *Screen) having() ui.Node {
	names := s.set.NamesOf(s.with)
	toggle := func(name string) action.Click { return action.OnClick(s, toggleWith{name}) }
	return ui.Panel("Cards with some affiliations", ui.TestID("having"),
		s.app.Legend().Toggles("At least", names, toggle),
		g.Iff(len(names) > 0 && s.counts.Answer != nil, func() ui.Node {
			return breakdownTable("Rarity", s.counts.Answer.With, builder.CardsLink(names...))
		}))
}

func (s *Screen) fileList() ui.Node {
	return ui.Panel("The original's files", ui.FirstFew(s.app.Folds, "files", 4, s.counts.Answer.Paths, "suggestions compact", func(file string) ui.Node {
		return h.Li(ui.Control(action.OnClick(s, download{file}), h.Span(g.Text(path.Base(file)+" "), h.Small(g.Text(path.Dir(file)))), ui.DownloadIcon))
	}))
}
