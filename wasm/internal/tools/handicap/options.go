package handicap

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

const powerOption = "RelativePower"

func (s *state) optionsPanel() ui.Node {
	return ui.Panel("Options",
		s.numbers(number{"BeamsRequired", "Beams"}, number{"BaysRequired", "Bays or tubes"}, number{powerOption, "Exact power"}),
		ui.Hint("Only battleships count: ships with that many beams, bays or tubes."),
		s.toggle("EnableESBandFCB", "Combat bonuses", "Add the engine shield and Fed bonuses"),
		h.H3(g.Text("Alliances")),
		s.toggle("AllianceGameMode", "Count allies", "By the levels that each ally offers"),
		s.numbers(number{"ShipFactor", "Ship"}, number{"PlanetFactor", "Planet"}, number{"MinefieldFactor", "Minefield"}, number{"CombatFactor", "Combat"}, number{"VisionFactor", "Vision"}),
		h.H3(g.Text("What players learn")),
		s.toggle("EnableSecurity", "Hide the rates", "Phase 3 puts your own rates back"),
		ui.Field("Ranking message", h.ID("ShowRanking"), s.rankingChoice()),
		s.toggle("ShowTotalBattlemass", "Tell the total battlemass", ""),
		s.numbers(number{"RankinglistInterval", "Turns between rankings"}),
		g.Map(s.loaded.sources, s.differences),
		ui.Actions(
			ui.DownloadButton(action.OnClick(s, downloadOptions{}), tools.Enabled(len(s.badEdits) == 0), g.Text("Save as pqboost.cfg")),
			tools.ResetButton(action.OnClick(s, resetOptions{}), "Reset", len(s.edits()) > 0)))
}

// differences lists the options in force that a file has otherwise.
func (s *state) differences(file source) ui.Node {
	names := s.options.Differences(file.options)
	return g.If(names != nil, h.Div(h.Class("notice differences"), ui.TestID("differences"),
		h.P(h.B(g.Text("Changed from "+file.name))),
		h.Ul(g.Map(names, func(name string) ui.Node {
			return h.Li(g.Textf("%s is %s, not %s", name, s.options.Get(name), file.options.Get(name)))
		}))))
}

// A number is the field of an option. Its label also has the option's name, which errors use.
type number struct{ name, caption string }

func (s *state) numbers(numbers ...number) ui.Node {
	return h.Div(h.Class("fields"),
		h.Div(h.Class("inline"), g.Map(numbers, func(n number) ui.Node {
			return ui.Field(n.caption, ui.TextInput(n.name, s.optionText(n.name), action.OnInput(s, typeOption{n.name}),
				h.Aria("label", n.caption+" ("+n.name+")"), h.Title(n.name), g.Attr("inputmode", "decimal"), tools.Invalid(s.badEdits[n.name])))
		})),
		g.Map(numbers, func(n number) ui.Node { return ui.Error(s.badEdits[n.name]) }))
}

// optionText returns what an option's field shows.
func (s *state) optionText(name string) string {
	if text, edited := s.edits()[name]; edited {
		return text
	}
	return s.options.Get(name)
}

func (s *state) toggle(name, label, hint string) ui.Node {
	on := s.options.Get(name) == "1"
	other := 1
	if on {
		other = 0
	}
	return ui.Switch(label, hint, on, action.OnClick(s, chooseOption{name, other}), h.ID(name))
}

func (s *state) rankingChoice() ui.Node {
	var choices []ui.Choice
	for value, label := range []string{"None", "Own rank", "Ranks", "Masses"} {
		choices = append(choices, ui.Choice{Label: label, Click: action.OnClick(s, chooseOption{"ShowRanking", value}), Chosen: value == s.options.ShowRanking})
	}
	return ui.Segmented("Ranking message", choices...)
}
