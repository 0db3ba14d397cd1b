package best

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

var weightNames = map[int]string{notAtAll: "Not at all", some: "Some", aLot: "A lot"}

func (s *Screen) priorities() ui.Node {
	set := s.app.Set()
	tuned := slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == s.tuned })
	return h.Section(h.Class("panel priorities"), h.Aria("label", "Your cap and priorities"),
		s.editor.Limits(),
		s.presetChooser(),
		h.Div(h.Class("skill-tiles"), h.Role("group"), h.Aria("label", "How much each skill matters"), g.Map(set.Skills, s.tile)),
		g.Iff(tuned >= 0, func() ui.Node { return s.tuner(set.Skills[tuned]) }))
}

func (s *Screen) presetChooser() ui.Node {
	var choices []ui.Choice
	for _, p := range presets(s.app.Set()) {
		choices = append(choices, ui.Choice{Label: p.name, Click: action.OnClick(s, usePreset{p.name}), Chosen: p.isIn(s.app.Set(), s.editor.Query)})
	}
	return ui.Segmented("Presets", choices...)
}

func (s *Screen) tile(skill dataset.Skill) ui.Node {
	weight, must := s.editor.Query.Weight(skill.Nickname), s.editor.Query.Level(skill.Nickname)
	matters, named := weightNames[weight]
	switch {
	case must > 0:
		matters = fmt.Sprint("Must be ", must)
	case !named:
		matters = fmt.Sprint("Weight ", weight)
	}
	return ui.Control(action.OnClick(s, toggleSkill{skill.Nickname}), h.Title(skill.Name),
		ui.Flag("pressed", s.tuned == skill.Nickname), h.Data("toggles", ""),
		ui.Classes(map[string]bool{"unwanted": weight+must == 0, "favoured": weight > some, "must": must > 0}),
		h.B(g.Text(skill.Nickname+" ")), h.Small(ui.FirstVisit(), g.Text(matters)))
}

// tuner returns a skill's controls, with what it does.
func (s *Screen) tuner(skill dataset.Skill) ui.Node {
	var choices []ui.Choice
	for _, weight := range []int{notAtAll, some, aLot} {
		click := action.OnClick(s, setWeight{skill.Nickname, weight})
		choices = append(choices, ui.Choice{Label: weightNames[weight], Click: click, Chosen: weight == s.editor.Query.Weight(skill.Nickname)})
	}
	return h.Div(h.Class("tuner explanation"), ui.TestID("tuner"),
		h.H2(g.Text(skill.Name)),
		ui.Segmented("How much "+skill.Nickname+" matters", choices...),
		h.Div(h.Class("skill"), h.Span(g.Text("Must reach")), s.editor.Levels(skill, nil)),
		s.app.Legend().Effects(skill, s.editor.Query.Level(skill.Nickname)))
}
