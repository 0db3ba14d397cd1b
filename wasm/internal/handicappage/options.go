package handicappage

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/ui"
)

const powerOption = "RelativePower"

func (a *App) optionsPanel() g.Node {
	return ui.Panel("Options",
		a.numbers(number{"BeamsRequired", "Beams"}, number{"BaysRequired", "Bays or tubes"}, number{powerOption, "Exact power"}),
		ui.Hint("Only battleships count: ships with that many beams, bays or tubes."),
		a.toggle("EnableESBandFCB", "Combat bonuses", "Add the engine shield and Fed bonuses"),
		h.H3(g.Text("Alliances")),
		a.toggle("AllianceGameMode", "Count allies", "By the levels that each ally offers"),
		a.numbers(number{"ShipFactor", "Ship"}, number{"PlanetFactor", "Planet"}, number{"MinefieldFactor", "Minefield"}, number{"CombatFactor", "Combat"}, number{"VisionFactor", "Vision"}),
		h.H3(g.Text("What players learn")),
		a.toggle("EnableSecurity", "Hide the rates", "Phase 3 puts your own rates back"),
		ui.Field("Ranking message", a.rankingChoice()),
		a.toggle("ShowTotalBattlemass", "Tell the total battlemass", ""),
		a.numbers(number{"RankinglistInterval", "Turns between rankings"}),
		h.P(h.Class("actions"),
			downloadButton(downloadOptions, "Save as pqboost.cfg", "button", len(a.badEdits) == 0),
			ui.Button(resetOptions, "", h.Class("button"), g.If(len(a.edits) == 0, h.Disabled()), ui.UndoIcon, g.Text("Reset"))))
}

// A number is the field of an option. Its label also has the option's name, which errors use.
type number struct{ name, caption string }

func (a *App) numbers(numbers ...number) g.Node {
	return h.Div(h.Class("fields"),
		h.Div(h.Class("inline"), g.Map(numbers, func(n number) g.Node {
			return ui.Field(n.caption, ui.TextInput(n.name, a.optionText(n.name), setOption, n.name,
				h.Aria("label", n.caption+" ("+n.name+")"), h.Title(n.name), g.Attr("inputmode", "decimal"), ui.Flag("invalid", a.badEdits[n.name] != nil)))
		})),
		g.Map(numbers, func(n number) g.Node { return ui.Error(a.badEdits[n.name]) }))
}

func (a *App) toggle(name, label, hint string) g.Node {
	on, other := a.options.Get(name) == "1", "=1"
	if on {
		other = "=0"
	}
	return ui.Switch(label, hint, on, chooseOption, name+other)
}

func (a *App) rankingChoice() g.Node {
	var choices []ui.Choice
	for value, label := range []string{"None", "Own rank", "Ranks", "Masses"} {
		choices = append(choices, ui.Choice{Label: label, Arg: "ShowRanking=" + strconv.Itoa(value), Chosen: value == a.options.ShowRanking})
	}
	return ui.Segmented("Ranking message", chooseOption, choices...)
}
