package handicappage

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/ui"
)

// View returns the whole page.
func (a *App) View() ui.Node {
	rated := a.report != nil
	return companion.Frame(&a.Site, Binary, h.Div(h.Class("beside handicap"),
		h.Div(h.Class("fields"),
			ui.Region("inputs", a.inputs.View(inputs,
				ui.Hint("Zip the game's folder, with its hullspec.dat, engspec.dat and race.nm inside."),
				h.P(downloadButton(downloadSample, "Download the sample", "button", true)))),
			ui.Region("options", a.optionsPanel())),
		h.Div(h.Class("fields"),
			ui.Region("rates", ui.Error(cmp.Or(a.loadErr, a.rateErr)), g.Iff(rated, a.ratesPanel)),
			ui.Region("players", g.Iff(rated, a.playersPanel)),
			ui.Region("apply", a.applyPanel()))))
}

func downloadButton(action platform.ActionName, label, class string, enabled bool) g.Node {
	return ui.Button(action, "", h.Class(class), g.If(!enabled, h.Disabled()), ui.DownloadIcon, g.Text(label))
}

func (a *App) ratesPanel() g.Node {
	power := a.options.Get(powerOption)
	return ui.Panel("Rate by battlemass",
		plot(a.report),
		h.Div(h.Class("power"),
			h.Span(g.Text("Power "), h.B(g.Text(power))),
			h.Input(h.ID("power"), h.Type("range"), h.Min("1"), h.Max("10"), h.Step("0.1"), h.Value(power), h.Aria("label", "Power"), ui.On(setOption, powerOption))),
		ui.Hint("A high rate helps a player build. The higher the power, the more the handicap falls on the leader alone. 2 to 5 is advised."))
}

func (a *App) playersPanel() g.Node {
	r := a.report
	return ui.Panel(fmt.Sprint("Turn ", r.Turn),
		h.Table(ui.TestID("players"),
			h.THead(h.Tr(g.Map([]string{"Player", "Rank", "Mass", "Was", "Rate"}, func(title string) g.Node { return h.Th(h.Scope("col"), g.Text(title)) }))),
			h.TBody(g.Map(r.Players[:], playerRow))),
		h.P(h.Class("hint"), g.Text("Total battlemass "+ui.Thousands(r.TotalBattlemass)+". Rates: "), h.Code(ui.TestID("rates"), ui.Each(r.Rates[:], func(i, rate int) g.Node {
			return g.Group{g.If(i > 0, g.Text(",")), ui.Int(rate)}
		}))))
}

func playerRow(p handicap.Player) g.Node {
	rank, notes := "–", fmt.Sprintf("%s of %s", ui.Few(p.Battleships, "battleship"), ui.Few(p.Ships, "ship"))
	if p.Rank != nil {
		rank = strconv.Itoa(*p.Rank)
	} else {
		notes += ", inactive"
	}
	for _, ally := range p.Allies {
		notes += fmt.Sprintf(", ally %d counts %.0f%%", ally.Player, 100*ally.Weight)
	}
	return h.Tr(h.Th(h.Scope("row"), h.B(ui.Int(p.Number)), g.Text(" "+p.Name), h.Small(g.Text(notes))),
		h.Td(g.Text(rank)), h.Td(g.Text(ui.Thousands(p.Battlemass))), h.Td(ui.Int(p.OldRate)), h.Td(h.Class("rate"), ui.Int(p.Rate)))
}

var phases = []struct{ label, effect string }{
	handicap.NoPhase:     {"No phase", "Writes the rates and sends the ranking. The rates stay in pconfig.src, where players can see them and work out fleet sizes."},
	handicap.FirstBuild:  {"Phase 1", "Before the first ship building. Saves your own rates, and writes these."},
	handicap.SecondBuild: {"Phase 2", "Before the second ship building. Writes the rates as they are after combat."},
	handicap.AfterHost:   {"Phase 3", "After the host run. Puts your own rates back if they are to be hidden, and sends the ranking."},
}

func (a *App) applyPanel() g.Node {
	choices := make([]ui.Choice, len(phases))
	for i, phase := range phases {
		choices[i] = ui.Choice{Label: phase.label, Arg: strconv.Itoa(i), Chosen: handicap.Phase(i) == a.phase}
	}
	return ui.Panel("Apply",
		ui.Segmented("Phase", setPhase, choices...),
		h.P(g.Text(phases[a.phase].effect)),
		g.Iff(a.report != nil, a.effects),
		g.If(cmp.Or(a.loadErr, a.rateErr) != nil, h.P(h.Class("notice"), g.Text("Nothing can be applied, because of the error above."))),
		g.If(len(a.badEdits) > 0, h.P(h.Class("notice"), g.Text("First correct "+strings.Join(a.badNames(), ", ")+"."))),
		h.P(h.Class("actions"),
			downloadButton(downloadGame, "Download the new zip", "button primary", a.canApply()),
			downloadButton(downloadReport, "Download the report", "button", a.canApply())))
}

func (a *App) effects() g.Node {
	r := a.report
	return g.Group{
		g.If(len(r.Warnings) > 0, h.Div(ui.TestID("warnings"), ui.FirstFew(&a.Site, "warnings", 3, r.Warnings, "fields", func(warning string) g.Node {
			return h.Li(h.Class("notice"), ui.WarningIcon, h.P(g.Text(warning)))
		}))),
		h.P(h.Class("hint"), ui.TestID("changes"), g.Text("This changes "+strings.Join(r.PlannedFiles, ", ")+". Copies of the old files go to pqboost.bak.")),
		g.If(len(r.Messages) > 0, ui.Foldable(&a.Site, "messages", g.Text(ui.Few(len(r.Messages), "message")), func() g.Node {
			return h.Ul(h.Class("tiles pairs"), g.Map(r.Messages, func(message handicap.Message) g.Node {
				return h.Li(h.H3(g.Textf("To player %d", message.To)), h.Pre(g.Text(message.Text)))
			}))
		})),
	}
}
