package best

import (
	"maps"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// weightNames are those of the weights that the screen offers. A link may hold higher ones.
var weightNames = []string{"Not at all", "Some", "More", "A lot"}

func (s *Screen) weights() map[string]int { return s.editor.InForce().Weights(s.app.Set()) }

func (s *Screen) priorities() ui.Node {
	set := s.app.Set()
	tuned := slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == s.tuned })
	return h.Section(h.Class("panel priorities"), h.Aria("label", "Your cap and priorities"),
		s.editor.Limits(),
		s.editor.SideChooser(),
		s.presetChooser(),
		h.Div(h.Class("skill-tiles"), h.Role("group"), h.Aria("label", "How much each skill matters"), ui.FirstVisit(), s.tiles()),
		g.Iff(tuned >= 0, func() ui.Node { return s.tuner(set.Skills[tuned]) }))
}

func (s *Screen) presetChooser() ui.Node {
	var choices []ui.Choice
	for _, preset := range s.app.Set().Presets() {
		with := s.editor.InForce()
		with.Wants = preset.Wants
		chosen := maps.Equal(with.Weights(s.app.Set()), s.weights())
		choices = append(choices, ui.Choice{Label: ui.Capitalized(preset.Name), Click: action.OnClick(s, usePreset{preset.Name}), Chosen: chosen})
	}
	return ui.Segmented("Presets", choices...)
}

// tiles leaves out the skills that play no part, until the player asks for them.
func (s *Screen) tiles() ui.Node {
	weights, q := s.weights(), s.editor.Query
	var tiles g.Group
	for index, skill := range s.app.Set().Skills {
		if s.showsAll || s.tuned == skill.Nickname || weights[skill.Nickname]+q.Level(skill.Nickname) > 0 {
			tiles = append(tiles, s.tile(index, skill, weights[skill.Nickname]))
		}
	}
	if hidden := len(s.app.Set().Skills) - len(tiles); hidden > 0 {
		tiles = append(tiles, ui.Control(action.OnClick(s, showAll{}), h.Class("unwanted"), g.Text(ui.Few(hidden, "more skill"))))
	}
	return tiles
}

func (s *Screen) tile(index int, skill dataset.Skill, weight int) ui.Node {
	must := s.editor.Query.Level(skill.Nickname)
	var matters ui.Node
	switch {
	case must > 0:
		matters = h.Small(g.Textf("Must be %d", must))
	case slices.Contains(s.editor.InForce().Avoided(s.app.Set()), skill.Nickname):
		matters = h.Small(g.Text("Avoided"))
	case weight < len(weightNames):
		matters = h.Span(h.Class("weight"), h.Data("weight", strconv.Itoa(weight)), ui.Hidden(weightNames[weight]))
	default:
		matters = h.Small(g.Textf("Weight %d", weight))
	}
	return ui.Control(action.OnClick(s, toggleSkill{skill.Nickname}), h.ID("tile-"+strconv.Itoa(index)),
		ui.Flag("pressed", s.tuned == skill.Nickname), h.Data("toggles", ""),
		ui.Classes(map[string]bool{"unwanted": weight+must == 0, "must": must > 0}),
		h.B(g.Text(skill.Name+" ")), matters)
}

// tuner returns a skill's controls, with what it does.
func (s *Screen) tuner(skill dataset.Skill) ui.Node {
	q, nickname := s.editor.InForce(), skill.Nickname
	var choices []ui.Choice
	for weight, name := range weightNames {
		choices = append(choices, ui.Choice{Label: name, Click: action.OnClick(s, setWeight{nickname, weight}), Chosen: weight == s.weights()[nickname]})
	}
	avoided := slices.Contains(q.Avoid, nickname)
	weighing := g.Group{
		ui.Segmented("How much "+nickname+" matters", choices...),
		ui.Switch("Avoid it", "No deck holds a card that carries it", avoided, action.OnClick(s.editor, query.ToggleAvoid{Skill: nickname})),
	}
	if !avoided && slices.Contains(q.Avoided(s.app.Set()), nickname) {
		weighing = g.Group{h.P(g.Text("It serves the other side, so no deck holds it unless it must reach a level."))}
	}
	return h.Div(h.Class("tuner explanation"), ui.TestID("tuner"),
		h.H2(g.Text(cardview.SkillTitle(skill))),
		weighing,
		h.Div(h.Class("skill"), h.Span(g.Text("Must reach")), s.editor.Levels(skill, nil)),
		cardview.Explanation(s.app.Set(), skill, q.Level(nickname)))
}
