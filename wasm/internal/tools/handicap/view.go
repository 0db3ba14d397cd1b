package handicap

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/handicap"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [page.Program].
func (s *state) View() page.View {
	rated := s.report != nil
	return s.Frame(h.Div(h.Class("beside handicap"),
		h.Div(h.Class("fields"),
			ui.Region("inputs", s.Files.Panel(
				ui.Error(cmp.Or(s.loadErr, s.rateErr)),
				ui.Hint("Zip the game's folder, with hullspec.dat, engspec.dat and race.nm inside it or above it."),
				h.P(ui.DownloadButton(action.OnClick(s, downloadSample{}), g.Text("Download the sample"))))),
			ui.Region("options", s.optionsPanel())),
		h.Div(h.Class("fields"),
			ui.Region("rates", g.Iff(rated, s.ratesPanel)),
			ui.Region("players", g.Iff(rated, s.playersPanel)),
			ui.Region("apply", s.applyPanel()))))
}

func (s *state) ratesPanel() ui.Node {
	power := s.options.Get(powerOption)
	return ui.Panel("Rate by battlemass",
		plot(s.report),
		h.Div(h.Class("power"),
			h.Span(g.Text("Power "), h.B(g.Text(power))),
			h.Input(h.ID("power"), h.Type("range"), h.Min("1"), h.Max("10"), h.Step("0.1"), h.Value(power),
				h.Aria("label", "Power"), action.OnInput(s, typeOption{powerOption}))),
		ui.Hint("A high rate helps a player build. The higher the power, the more the handicap falls on the leader alone. 2 to 5 is advised."))
}

func (s *state) playersPanel() ui.Node {
	r := s.report
	return ui.Panel(fmt.Sprint("Turn ", r.Turn),
		h.Table(ui.TestID("players"),
			h.THead(h.Tr(g.Map([]string{"Player", "Rank", "Mass", "Was", "Rate"}, func(title string) ui.Node { return h.Th(h.Scope("col"), g.Text(title)) }))),
			h.TBody(g.Map(r.Players[:], playerRow))),
		h.P(h.Class("hint"), g.Text("Total battlemass "+ui.Thousands(r.TotalBattlemass)+". Rates: "), h.Code(ui.TestID("rates"), ui.Each(r.Rates[:], func(i, rate int) ui.Node {
			return g.Group{g.If(i > 0, g.Text(",")), ui.Int(rate)}
		}))))
}

func playerRow(p handicap.Player) ui.Node {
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

func (s *state) applyPanel() ui.Node {
	choices := make([]ui.Choice, len(phases))
	for phase := range handicap.Phase(len(phases)) {
		choices[phase] = ui.Choice{Label: phases[phase].label, Click: action.OnClick(s, setPhase{phase}), Chosen: phase == s.Form.Phase}
	}
	return ui.Panel("Apply",
		ui.Segmented("Phase", choices...),
		h.P(g.Text(phases[s.Form.Phase].effect)),
		g.Iff(s.report != nil, s.effects),
		g.If(cmp.Or(s.loadErr, s.rateErr) != nil, h.P(h.Class("notice"), g.Text("Nothing can be applied, because of the error above."))),
		g.If(len(s.badEdits) > 0, h.P(h.Class("notice"), g.Text("First correct "+strings.Join(slices.Sorted(maps.Keys(s.badEdits)), ", ")+"."))),
		ui.Actions(
			ui.PrimaryButton(action.OnClick(s, downloadGame{}), tools.Enabled(s.canApply()), ui.DownloadIcon, g.Text("Download the new zip")),
			ui.DownloadButton(action.OnClick(s, downloadReport{}), tools.Enabled(s.canApply()), g.Text("Download the report"))))
}

func (s *state) effects() ui.Node {
	r := s.report
	return g.Group{
		g.If(len(r.Warnings) > 0, h.Div(ui.TestID("warnings"), ui.FirstFew(s.Folds, "warnings", 3, r.Warnings, "fields", func(warning string) ui.Node {
			return h.Li(h.Class("notice"), ui.WarningIcon, h.P(g.Text(warning)))
		}))),
		h.P(h.Class("hint"), ui.TestID("changes"), g.Text("This changes "+strings.Join(r.PlannedFiles, ", ")+". Copies of the old files go to pqboost.bak.")),
		g.If(len(r.Messages) > 0, s.Folds.Fold("messages", g.Text(ui.Few(len(r.Messages), "message")), func() ui.Node {
			return h.Ul(h.Class("tiles pairs"), g.Map(r.Messages, func(message handicap.Message) ui.Node {
				return h.Li(h.H3(g.Textf("To player %d", message.To)), h.Pre(g.Text(message.Text)))
			}))
		})),
	}
}
