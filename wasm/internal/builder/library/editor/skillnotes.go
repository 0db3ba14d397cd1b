package editor

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// skillNotes are the fields for what a set's notes say of one skill.
type skillNotes struct {
	// Effects has a line for each level, or one for all.
	Effects, Side string
	// Opposed are nicknames.
	Opposed []string
	Loaded  bool
}

func loadSkillNotes(notes dataset.Notes, nickname string) skillNotes {
	texts := notes.Effects[nickname]
	if distinct := slices.Compact(slices.Clone(texts)); len(distinct) == 1 {
		texts = distinct
	}
	fields := skillNotes{Effects: strings.Join(texts, "\n"), Loaded: true}
	for _, pair := range notes.Opposed {
		if at := slices.Index(pair[:], nickname); at >= 0 {
			fields.Opposed = append(fields.Opposed, pair[1-at])
		}
	}
	for _, side := range notes.Sides {
		if side.Skill == nickname {
			fields.Side = side.Name
		}
	}
	return fields
}

// effects returns a text for each level.
func (n skillNotes) effects(r *reader, levels int) []string {
	texts := lines(n.Effects)
	// One line holds for all levels, unless each of them has a line, if only an empty one.
	if len(texts) != levels && strings.Join(texts[1:], "") == "" {
		texts = texts[:1]
		return slices.Repeat(texts, max(0, levels))
	}
	if len(texts) > levels && strings.Join(texts[max(0, levels):], "") != "" {
		r.check(fmt.Errorf("the effects have more lines than the skill's %s", ui.Few(levels, "level")))
	}
	return append(texts, make([]string, dataset.MaxLevels)...)[:max(0, min(levels, dataset.MaxLevels))]
}

// put writes the fields into notes that are a copy, and keeps their order where nothing changes.
func (n skillNotes) put(set *dataset.Set, skill dataset.Skill, effects []string) {
	notes, before := &set.Notes, loadSkillNotes(set.Notes, skill.Nickname)
	notes.Effects[skill.Nickname] = effects
	notes.FitEffects(skill)
	notes.Opposed = slices.DeleteFunc(notes.Opposed, func(pair dataset.Pair) bool {
		at := slices.Index(pair[:], skill.Nickname)
		return at >= 0 && !slices.Contains(n.Opposed, pair[1-at])
	})
	for _, other := range set.Skills {
		if slices.Contains(n.Opposed, other.Nickname) && !slices.Contains(before.Opposed, other.Nickname) {
			notes.Opposed = append(notes.Opposed, dataset.Pair{skill.Nickname, other.Nickname})
		}
	}
	at := slices.IndexFunc(notes.Sides, func(side dataset.Side) bool { return side.Skill == skill.Nickname })
	notes.Sides = put(notes.Sides, at, dataset.Side{Name: tidy(n.Side), Skill: skill.Nickname})
	notes.Sides = slices.DeleteFunc(notes.Sides, func(side dataset.Side) bool { return side.Name == "" })
}

type typeEffects struct{}

func (typeEffects) Do(f *form, text string) {
	f.change(func(s *fields) { s.Notes.Effects = text })
}

type typeSide struct{}

func (typeSide) Do(f *form, text string) { f.change(func(s *fields) { s.Notes.Side = text }) }

type toggleOpposed struct{ nickname string }

func (a toggleOpposed) Do(f *form) {
	f.change(func(s *fields) { s.Notes.Opposed = cardview.Toggled(s.Notes.Opposed, a.nickname) })
}

func (n skillNotes) view(f *form) ui.Node {
	var others g.Group
	for _, skill := range f.app.Set().Skills {
		if skill.Nickname != f.subject {
			pressed := ui.Flag("pressed", slices.Contains(n.Opposed, skill.Nickname))
			others = append(others, ui.Control(action.OnClick(f, toggleOpposed{skill.Nickname}), h.Class("tag"), pressed, g.Text(skill.Nickname)))
		}
	}
	const against = "Works against"
	return h.FieldSet(h.Class("fields"), h.Legend(g.Text("Notes, all optional")),
		textArea("effects", "What it does: one line for all levels, or one for each", n.Effects, action.OnInput(f, typeEffects{})),
		g.If(others != nil, ui.Field(against, h.Div(h.Class("tags toggles"), h.Role("group"), h.Aria("label", against), others))),
		textField("side", "The side that it serves", n.Side, action.OnInput(f, typeSide{})))
}
