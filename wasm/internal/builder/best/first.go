package best

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) firstDeck(answer *worker.Best) ui.Node {
	if len(answer.Decks) == 0 {
		return g.Group{s.whyNone.View(), g.If(answer.Missing != nil, ui.Panel("Out of reach", s.missing(answer.Missing)))}
	}
	deck := deckview.Found{Deck: &answer.Decks[0], Query: &answer.Query, Chosen: true}
	return g.Group{
		h.Div(h.Class("deck-list"), h.Div(
			s.decks.ViewUnder(s.effects(answer), deck),
			g.If(answer.Missing != nil, h.Div(h.Class("missing-skills"), h.H3(g.Text("Wanted, but not in this deck")), s.missing(answer.Missing))),
			cardview.NotesCredit(s.app.Set()))),
		s.app.InventedNotice(),
	}
}

// byWeight returns the first deck's active levels, those that matter most first.
func (s *Screen) byWeight(answer *worker.Best) []solver.Goal {
	weights, levels := answer.Query.Weights(s.app.Set()), cardview.Active(s.rated(answer.Decks[0]).Levels)
	lists.SortBy(levels, func(a, b solver.Goal) int { return weights[b.Skill] - weights[a.Skill] })
	return levels
}

// effects says in words what the first deck does.
func (s *Screen) effects(answer *worker.Best) ui.Node {
	set := s.app.Set()
	return h.Ul(h.Class("effects"), ui.TestID("effects"), g.Map(s.byWeight(answer), func(goal solver.Goal) ui.Node {
		return h.Li(h.B(g.Textf("%s %d ", cardview.SkillName(set, goal.Skill), goal.Level)), h.Span(g.Text(set.Notes.Effect(goal.Skill, goal.Level))))
	}), outOfReach(answer.Missing))
}

// outOfReach names the wanted skills that no deck has, since their causes are below the cards.
func outOfReach(missing []solver.MissingSkill) ui.Node {
	var skills []string
	for _, skill := range missing {
		if skill.Cause == solver.ByCards || skill.Cause == solver.ByCap {
			skills = append(skills, skill.Skill)
		}
	}
	return g.If(skills != nil, h.Li(h.Class("lacks"), g.Text("Out of reach: "+strings.Join(skills, ", ")+". See why below.")))
}

func (s *Screen) missing(skills []solver.MissingSkill) ui.Node {
	return h.Ul(h.Class("effects"), ui.TestID("missing"), g.Map(skills, func(skill solver.MissingSkill) ui.Node {
		return h.Li(h.Data("skill", skill.Skill), h.Data("cause", string(skill.Cause)),
			h.B(g.Text(cardview.SkillName(s.app.Set(), skill.Skill)+" ")), h.Span(g.Text(skill.Text+" ")),
			g.If(skill.Cap > 0, ui.Link(s.editor.WithCap(skill.Cap),
				g.Textf("Try CAP %d", skill.Cap*dataset.FormationShare))))
	}))
}
