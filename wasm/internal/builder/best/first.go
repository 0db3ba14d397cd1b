package best

import (
	"slices"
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
	missing := s.missingOf(answer)
	deck := deckview.Found{Deck: &answer.Decks[0], Query: &answer.Query, Chosen: true}
	return g.Group{
		h.Div(h.Class("deck-list"), ui.Region("best-deck", ui.Replaceable(),
			s.decks.ViewUnder(s.effects(answer, missing), deck),
			g.If(len(missing) > 0, h.Div(h.Class("missing-skills"), h.H3(g.Text("Wanted, but not in this deck")), s.missing(missing))),
			cardview.NotesCredit(s.app.Set()))),
		s.app.InventedNotice(),
	}
}

// missingOf leaves out what plainly no longer holds of the answer before.
func (s *Screen) missingOf(answer *worker.Best) []solver.MissingSkill {
	first, weights := s.rated(answer.Decks[0]), answer.Query.Weights(s.app.Set())
	return slices.DeleteFunc(slices.Clone(s.restOf(answer).Missing), func(skill solver.MissingSkill) bool {
		return first.Level(skill.Skill) > 0 || weights[skill.Skill] == 0
	})
}

// byWeight returns the first deck's active levels, those that matter most first.
func (s *Screen) byWeight(answer *worker.Best) []solver.Goal {
	weights, levels := answer.Query.Weights(s.app.Set()), cardview.Active(s.rated(answer.Decks[0]).Levels)
	lists.SortBy(levels, func(a, b solver.Goal) int { return weights[b.Skill] - weights[a.Skill] })
	return levels
}

// effects says in words what the first deck does.
func (s *Screen) effects(answer *worker.Best, missing []solver.MissingSkill) ui.Node {
	set := s.app.Set()
	return h.Ul(h.Class("effects"), ui.TestID("effects"), g.Map(s.byWeight(answer), func(goal solver.Goal) ui.Node {
		return h.Li(h.B(g.Textf("%s %d ", cardview.SkillName(set, goal.Skill), goal.Level)), h.Span(g.Text(set.Notes.Effect(goal.Skill, goal.Level))))
	}), outOfReach(missing))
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
