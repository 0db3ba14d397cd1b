package search

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) picker() ui.Node {
	return h.Section(h.Class("panel picker"),
		h.Header(h.H2(g.Text("Skills")), g.If(s.hasSkills(), ui.Link(builder.SearchPath, g.Text("Start over")))),
		h.Ul(ui.Each(s.app.Set().Skills, s.skillRow)),
		h.P(h.Class("hint legend"), h.Span(h.Class("swatch")), g.Text("Out of reach with your other choices")),
		s.editor.CapField(),
		s.editor.MineSwitch())
}

func (s *Screen) skillRow(index int, skill dataset.Skill) ui.Node {
	advice, _ := s.advised()
	asked, reachable := s.editor.Query.Level(skill.Nickname), skill.MaxLevel
	if advice.Levels != nil {
		reachable = advice.Levels[index].Level
	}
	var segments g.Group
	for level := 1; level <= skill.MaxLevel; level++ {
		segments = append(segments, ui.Control(action.OnClick(s, toggleLevel{skill.Nickname, level}),
			query.LevelSetting(skill, level), h.Data("toggles", ""), ui.Flag("pressed", level == asked),
			h.Aria("label", fmt.Sprint(skill.Nickname, " ", level)),
			g.If(level > reachable, g.Group{h.Class("beyond"), h.Title("Out of reach")}), ui.Int(level)))
	}
	return h.Li(h.ID("skill-"+strconv.Itoa(index)), c.Classes{"skill": true, "chosen": asked > 0},
		g.If(advice.Levels != nil, h.Data("reachable", strconv.Itoa(reachable))),
		h.Span(h.Class("skill-name"), h.B(g.Text(skill.Nickname)), g.If(skill.Name != skill.Nickname, h.Small(g.Text(skill.Name)))),
		h.Div(h.Class("levels"), h.Role("group"), h.Aria("label", skill.Name), segments))
}

func (s *Screen) classicOptions() ui.Node {
	return g.Group{
		h.H3(g.Text("Classic")),
		s.editor.MinMatchesField(),
		s.editor.OwnField("File names", namesKey, s.namingOption(),
			query.Option{Label: "Short"},
			query.Option{Label: "Sized", Value: string(resultfile.Sized)}),
		s.editor.OwnField("Order of decks", orderKey, string(s.listing().Order),
			query.Option{Label: "By carriers"},
			query.Option{Label: "True cost", Value: string(solver.ByBuild)},
			query.Option{Label: "Min cost", Value: string(solver.ByCost)},
			query.Option{Label: "Classic", Value: string(solver.Classic)}),
	}
}

func (s *Screen) namingOption() string {
	if s.naming() == resultfile.Short {
		return ""
	}
	return string(s.naming())
}
