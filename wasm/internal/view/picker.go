package view

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) picker() g.Node {
	s := &p.Search
	return h.Section(h.Class("panel picker"),
		h.Header(h.H2(g.Text("Skills")),
			g.If(len(s.Query.Skills) > 0, h.A(h.Href(state.NewLink(solver.NewQuery()).Href()), g.Text("Start over")))),
		h.Ul(ui.Each(p.Set.Skills, p.skillRow)),
		h.P(h.Class("hint legend"), h.Span(h.Class("swatch")), g.Text("Out of reach with your other choices")),
		h.Div(h.Class("cap"),
			h.Label(h.For("cap"), g.Text("Cost cap"), h.Small(g.Text("A third of your formation CAP"))),
			ui.TextInput("cap", s.Typed[state.CapKey], state.Type, state.CapKey, g.Attr("inputmode", "numeric"), h.Placeholder("none"))),
		ui.Error(s.Mistyped[state.CapKey]),
		p.mineSwitch())
}

func (p page) skillRow(index int, skill dataset.Skill) g.Node {
	asked, reachable := p.Search.Query.Level(skill.Nickname), skill.MaxLevel
	levels := p.Search.Advice.Levels
	if levels != nil {
		reachable = levels[index].Level
	}
	var segments g.Group
	for level := 1; level <= skill.MaxLevel; level++ {
		label := fmt.Sprintf("%s %d", skill.Nickname, level)
		segments = append(segments, ui.Button(state.ToggleLevel, fmt.Sprint(level, " ", skill.Nickname),
			c.Classes{"lit": level <= asked, "beyond": level > reachable}, ui.Flag("pressed", level == asked),
			h.Aria("label", label), g.If(level > reachable, h.Title("Out of reach")), ui.Int(level)))
	}
	return h.Li(h.ID("skill-"+strconv.Itoa(index)), c.Classes{"skill": true, "chosen": asked > 0},
		g.If(levels != nil, h.Data("reachable", strconv.Itoa(reachable))),
		h.Span(h.Class("skill-name"), h.B(g.Text(skill.Nickname)), g.If(skill.Name != skill.Nickname, h.Small(g.Text(skill.Name)))),
		h.Div(h.Class("levels"), h.Role("group"), h.Aria("label", skill.Name), segments))
}

func (p page) mineSwitch() g.Node {
	about := ui.Few(p.Collection.Copies, "card") + " in your collection"
	if p.Collection.Copies == 0 {
		about = "Add yours under My cards"
	}
	return settingSwitch("Only my cards", about, "collection", p.Search.Mine)
}

func settingSwitch(label, about, key string, on bool) g.Node {
	if on {
		return ui.Switch(label, about, on, state.SetSetting, key+"=")
	}
	return ui.Switch(label, about, on, state.SetSetting, key+"=1")
}

func goalChips(goals []solver.Goal) g.Node {
	return g.Map(goals, func(goal solver.Goal) g.Node { return skillChip(goal.Skill, goal.Level, "") })
}

func skillChip(nickname string, level int, class string, more ...g.Node) g.Node {
	return g.Group{h.Span(h.Class("chip "+class), g.Group(more), g.Text(nickname+" "), h.B(ui.Int(level))), g.Text(" ")}
}
