package cardview

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/ui"
)

// NotesCredit says where a set's notes are from, if they do.
func NotesCredit(set *dataset.Set) ui.Node {
	notes := set.Notes
	return g.If(notes.Source != "", h.P(h.Class("hint"), g.Text(notes.Source+" "),
		g.If(notes.Link != "", h.A(h.Href(notes.Link), h.Rel("noreferrer"), g.Text("Source")))))
}

// Explanation returns what a skill does at each level, with the chosen level marked, and
// which skills it works against. It is nil if the set's notes say nothing of the skill.
func Explanation(set *dataset.Set, skill dataset.Skill, chosen int) ui.Node {
	var parts g.Group
	switch texts := set.Notes.Effects[skill.Nickname]; len(slices.Compact(slices.Clone(texts))) {
	case 0:
	case 1:
		parts = append(parts, h.P(ui.TestID("effect"), g.Text(texts[0])))
	default:
		parts = append(parts, h.Ul(h.Class("effects"), ui.TestID("effect"), ui.Each(texts, func(i int, text string) ui.Node {
			return h.Li(g.If(i+1 == chosen, h.Aria("current", "true")), h.B(ui.Int(i+1)), g.Text(" "+text))
		})))
	}
	for _, pair := range set.Notes.Opposed {
		if at := slices.Index(pair[:], skill.Nickname); at >= 0 {
			parts = append(parts, h.P(g.Text("It works against "+SkillName(set, pair[1-at])+".")))
		}
	}
	if parts == nil {
		return nil
	}
	return append(parts, NotesCredit(set))
}

// SkillName returns the full name of the skill with that nickname.
func SkillName(set *dataset.Set, nickname string) string {
	skill, _ := set.FindSkill(nickname)
	return skill.Name
}

// PairWarning marks a deck that holds opposed skills. Its levels include those of 0.
func PairWarning(set *dataset.Set, levels []solver.Goal) ui.Node {
	return g.Map(solver.HeldPairs(set.Notes.Opposed, levels), func(pair dataset.Pair) ui.Node {
		return h.P(h.Class("opposed"), ui.TestID("opposed"), ui.WarningIcon, h.Span(g.Text(pair.String()+" work against each other.")))
	})
}
