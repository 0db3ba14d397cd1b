package lineuppage

import (
	"fmt"
	"math/big"
	"strconv"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/ui"
)

// View returns the whole page.
func (a *App) View() ui.Node {
	loaded := len(a.challenge.Rounds) > 0
	return companion.Frame(&a.Site, Binary, h.Div(h.Class("beside"),
		ui.Region("inputs", a.base.Inputs.View(inputs, h.Div(h.Class("inline"),
			filter("Highest rarity", "rarity", a.base.MaxRarity, lineup.MaxRarity),
			filter("Most upgrades", "upgrades", a.base.MaxUpgrades, lineup.MaxUpgrades)))),
		h.Div(h.Class("fields"),
			ui.Region("curve", g.Iff(loaded, a.curve)),
			ui.Region("round", g.Iff(loaded, a.roundEditor)),
			ui.Region("names", g.Attr("hidden"), g.Iff(loaded, a.completions)),
			ui.Region("hands", h.Class("fields"), ui.Progress(a.solving, "Finding hands", cancel, retry, ""), g.Iff(loaded, a.roundHands)))))
}

func filter(label, name string, chosen *int, highest int) g.Node {
	options := g.Group{ui.Option("", "Any", chosen == nil)}
	for value := range highest + 1 {
		options = append(options, ui.Option(strconv.Itoa(value), strconv.Itoa(value), chosen != nil && *chosen == value))
	}
	return ui.Field(label, h.Select(h.ID(name), h.Aria("label", label), ui.On(setFilter, name), options))
}

func percent(counts *lineup.Counts) string {
	return strconv.FormatFloat(100*counts.Share(), 'g', 3, 64) + "%"
}

func (a *App) curve() g.Node {
	return ui.Panel("Difficulty", ui.TestID("curve"),
		ui.Hint("The share of the legal hands that win each round, from none to all. Tap a round to open it."),
		h.Div(h.Class("plot"), h.Role("group"), h.Aria("label", "Rounds"), ui.Each(a.challenge.Rounds, func(position int, round lineup.Round) g.Node {
			title, height := "Round "+round.Name, 0.0
			if counts := a.counts[round.Name]; counts != nil {
				title, height = title+": "+percent(counts)+" win", max(1, 100*counts.Share())
			}
			return ui.Button(showRound, strconv.Itoa(position), h.Title(title), c.Classes{"shown": position == a.shown},
				h.SVG(g.Attr("viewBox", "0 0 1 100"), g.Attr("preserveAspectRatio", "none"), h.Aria("hidden", "true"),
					ui.Path("fill", fmt.Sprintf("M0 100h1v-%.1fH0z", height))))
		})),
		// A round that cannot be solved fails in both workers, and is reported with the hands.
		g.If(a.solving.Err == nil, ui.Progress(a.counting, "Counting", cancel, retry, "")),
		h.P(h.Class("actions"),
			ui.Button(download, "", h.Class("button"), g.If(!a.complete(), h.Disabled()), ui.DownloadIcon, g.Text("Download the results")),
			h.Small(g.Textf("%s, %s", ui.Few(len(a.challenge.Rounds), "round"), ui.Few(a.challenge.Rows, "car row")))))
}

func (a *App) roundEditor() g.Node {
	round := a.challenge.Rounds[a.shown]
	return ui.Panel("Round "+round.Name,
		h.Div(h.Class("inline"),
			ui.Field("Round", h.Select(h.ID("shown"), h.Aria("label", "Round"), ui.On(showRound, ""),
				ui.Each(a.challenge.Rounds, func(position int, round lineup.Round) g.Node {
					return ui.Option(strconv.Itoa(position), round.Name, position == a.shown)
				}))),
			ui.Field("RQ limit", ui.TextInput("limit", a.limitText, editRound, "limit 0", h.Aria("label", "RQ limit"), g.Attr("inputmode", "numeric")))),
		ui.Hint("Each race's track, opponent and its state. A change solves the round again."),
		ui.Each(round.Races[:], func(race int, r lineup.Race) g.Node {
			named := func(field string) g.Node { return h.Aria("label", fmt.Sprintf("Race %d %s", race+1, field)) }
			text := func(field, value string) g.Node {
				return ui.TextInput(fmt.Sprint(field, "-", race), value, editRound, fmt.Sprint(field, " ", race), named(field), h.List(field+"-names"))
			}
			return h.Div(h.Class("race"),
				h.Select(h.ID(fmt.Sprint("track-", race)), named("track"), ui.On(editRound, fmt.Sprint("track ", race)),
					g.Map(a.challenge.Tracks, func(track string) g.Node { return ui.Option(track, track, track == r.Track) })),
				text("car", r.Opponent.Car), text("state", r.Opponent.State))
		}))
}

func (a *App) completions() g.Node {
	return ui.Memo(&a.challenge.Rounds[0], func() g.Node {
		return g.Map([]string{"car", "state"}, func(field string) g.Node {
			return h.DataList(h.ID(field+"-names"), g.Map(a.challenge.Names[field], func(name string) g.Node { return h.Option(h.Value(name)) }))
		})
	})
}

func (a *App) roundHands() g.Node {
	round := a.challenge.Rounds[a.shown]
	hands, counts := a.hands[round.Name], a.counts[round.Name]
	if hands == nil {
		return nil
	}
	grouped := func(digits string) string {
		count, _ := new(big.Int).SetString(digits, 10)
		return ui.Grouped(count)
	}
	hand := func(title string, hand *lineup.Hand) g.Node {
		if hand == nil {
			return ui.Panel(title, ui.Hint("There is no such hand."))
		}
		return ui.Panel(title, ui.TestID("hand"),
			h.P(h.B(g.Textf("%d points", hand.Points)), h.Small(g.Textf(" RQ %d · victory %d · rarity %d · upgrades %d", hand.RQ, hand.Victory, hand.Rarity, hand.Upgrades))),
			h.Ol(ui.Each(hand.Cars[:], func(race int, entry lineup.Entry) g.Node {
				return h.Li(g.Text(entry.Car), h.Small(g.Textf(" %s, on %s", entry.State, round.Races[race].Track)))
			})))
	}
	return g.Group{
		g.Iff(counts != nil, func() g.Node {
			return h.P(ui.TestID("counts"), h.B(g.Text(percent(counts)+" win")), g.Textf(": %s of %s legal hands", grouped(counts.Winning), grouped(counts.Legal)))
		}),
		h.Div(h.Class("tiles pairs"),
			hand("Most points", hands.Best), hand("Most points, five different cars", hands.Distinct),
			hand("Humblest winner", hands.Humblest), hand("Highest victory score", hands.Victory)),
	}
}
