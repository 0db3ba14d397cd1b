package query

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// LevelNotes say what a skill's buttons show beside their numbers. They must be
// comparable, for equal ones are drawn only once.
type LevelNotes interface {
	Note(level int, asked bool) ui.Node
}

// SkillRow returns a skill's levels, and its name, which a tap explains.
func (e *Editor) SkillRow(index int, skill dataset.Skill, notes LevelNotes, attributes ...ui.Node) ui.Node {
	asked := e.Query.Level(skill.Nickname)
	explained := e.explained == skill.Nickname
	return ui.RegionOf(h.Li, "skill-"+strconv.Itoa(index), ui.Classes(map[string]bool{"skill": true, "chosen": asked > 0}), g.Group(attributes),
		e.skillName(skill, explained),
		e.Levels(skill, notes),
		g.Iff(explained, func() ui.Node { return e.explanation(skill, asked) }))
}

func (e *Editor) skillName(skill dataset.Skill, explained bool) ui.Node {
	type drawing struct {
		editor    *Editor
		set       *dataset.Set
		skill     string
		explained bool
	}
	return ui.Memo(drawing{e, e.app.Set(), skill.Nickname, explained}, func() ui.Node {
		name := g.Group{h.Class("skill-name"), h.B(g.Text(skill.Nickname + " ")), g.If(skill.Name != skill.Nickname, h.Small(g.Text(skill.Name)))}
		if cardview.Explanation(e.app.Set(), skill, 0) == nil {
			return h.Span(name)
		}
		return ui.Control(action.OnClick(e, toggleEffects{skill.Nickname}), name, ui.Flag("expanded", explained), h.Title("What it does"))
	})
}

func (e *Editor) explanation(skill dataset.Skill, level int) ui.Node {
	effects := cardview.Explanation(e.app.Set(), skill, level)
	return g.If(effects != nil, h.Div(h.Class("explanation"), effects))
}

// SkillRows returns a plain [Editor.SkillRow] for each skill.
func (e *Editor) SkillRows() ui.Node {
	return h.Ul(h.Class("skills"), ui.Each(e.app.Set().Skills, func(index int, skill dataset.Skill) ui.Node { return e.SkillRow(index, skill, nil) }))
}

// Levels returns a button for each of a skill's levels. Notes may be nil.
func (e *Editor) Levels(skill dataset.Skill, notes LevelNotes) ui.Node {
	type drawing struct {
		editor *Editor
		set    *dataset.Set
		asked  solver.Goal
		notes  LevelNotes
	}
	asked := solver.Goal{Skill: skill.Nickname, Level: e.Query.Level(skill.Nickname)}
	return ui.Memo(drawing{e, e.app.Set(), asked, notes}, func() ui.Node { return e.drawLevels(skill, asked.Level, notes) })
}

func (e *Editor) drawLevels(skill dataset.Skill, asked int, notes LevelNotes) ui.Node {
	var buttons g.Group
	for level := 1; level <= skill.MaxLevel; level++ {
		button := ui.Control(action.OnClick(e, toggleLevel{skill.Nickname, level}),
			levelSetting(skill, level), h.Data("toggles", ""), ui.Flag("pressed", level == asked),
			h.Aria("label", fmt.Sprint(skill.Nickname, " ", level)), ui.Int(level))
		// The note is outside the button, whose visible text must be part of its name.
		buttons = append(buttons, h.Span(button, g.Iff(notes != nil, func() ui.Node { return notes.Note(level, level == asked) })))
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
