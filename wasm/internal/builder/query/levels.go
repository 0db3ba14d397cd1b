package query

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// A LevelNote returns what a level's button shows beside its number, or nil.
type LevelNote func(level int) ui.Node

// SkillRow returns a skill's levels, and its name, which a tap explains.
func (e *Editor) SkillRow(index int, skill dataset.Skill, note LevelNote, attributes ...ui.Node) ui.Node {
	asked := e.Query.Level(skill.Nickname)
	name := g.Group{h.Class("skill-name"), h.B(g.Text(skill.Nickname + " ")), g.If(skill.Name != skill.Nickname, h.Small(g.Text(skill.Name)))}
	effects := e.app.Legend().Effects(skill, asked)
	explained := effects != nil && e.explained == skill.Nickname
	title := h.Span(name)
	if effects != nil {
		title = ui.Control(action.OnClick(e, toggleEffects{skill.Nickname}), name, ui.Flag("expanded", explained), h.Title("What it does"))
	}
	return h.Li(h.ID("skill-"+strconv.Itoa(index)), c.Classes{"skill": true, "chosen": asked > 0}, g.Group(attributes),
		title,
		e.Levels(skill, note),
		g.If(explained, h.Div(h.Class("explanation"), effects)))
}

// SkillRows returns a plain [Editor.SkillRow] for each skill.
func (e *Editor) SkillRows() ui.Node {
	return h.Ul(h.Class("skills"), ui.Each(e.app.Set().Skills, func(index int, skill dataset.Skill) ui.Node { return e.SkillRow(index, skill, nil) }))
}

// Levels returns a button for each of a skill's levels. Note may be nil.
func (e *Editor) Levels(skill dataset.Skill, note LevelNote) ui.Node {
	var buttons g.Group
	for level := 1; level <= skill.MaxLevel; level++ {
		button := ui.Control(action.OnClick(e, toggleLevel{skill.Nickname, level}),
			levelSetting(skill, level), h.Data("toggles", ""), ui.Flag("pressed", level == e.Query.Level(skill.Nickname)),
			h.Aria("label", fmt.Sprint(skill.Nickname, " ", level)), ui.Int(level))
		// The note is outside the button, whose visible text must be part of its name.
		buttons = append(buttons, h.Span(button, g.Iff(note != nil, func() ui.Node { return note(level) })))
	}
	return h.Div(h.Class("levels"), h.Role("group"), h.Aria("label", skill.Name), buttons)
}

func levelSetting(skill dataset.Skill, level int) ui.Node {
	var forms []string
	for _, name := range []string{skill.Nickname, skill.Name} {
		forms = append(forms, fmt.Sprint("skills=", name, ":", level))
		if level == 1 {
			forms = append(forms, "skills="+name)
		}
	}
	return ui.Setting(forms...)
}
