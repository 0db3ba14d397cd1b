package search

import (
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/web/ui"
)

func (s *Screen) picker() ui.Node {
	current, outdated := s.advised()
	row := func(index int, skill dataset.Skill) ui.Node { return s.skillRow(index, skill, current, outdated) }
	return h.Section(h.Class("panel picker"),
		s.editor.Limits(),
		h.Header(h.H2(g.Text("Skills")), g.If(s.hasSkills(), ui.Link(builder.SearchPath, g.Text("Start over")))),
		h.Ul(ui.Each(s.app.Set().Skills, row)),
		h.P(h.Class("hint legend"), g.Text("Under a level is what it adds to the cost."), h.Span(h.Class("swatch")), g.Text("Out of reach")))
}

// skillRow keeps the notes of the link before until the new ones come, so that the picker does not flicker.
func (s *Screen) skillRow(index int, skill dataset.Skill, current, outdated advice) ui.Node {
	switch {
	case current.LevelCosts != nil:
		notes := current.notes(index)
		return s.editor.SkillRow(index, skill, notes, h.Data("reachable", strconv.Itoa(notes.reachable())))
	case outdated.LevelCosts != nil:
		return s.editor.SkillRow(index, skill, outdated.notes(index))
	}
	return s.editor.SkillRow(index, skill, nil)
}

// levelNotes are one skill's costs, and what they are set against.
type levelNotes struct {
	*solver.SkillCosts
	cheapest, maxCost int
}

func (a advice) notes(skill int) levelNotes {
	return levelNotes{&a.LevelCosts[skill], a.cheapest, a.link.Query.MaxCost}
}

// fits reports whether a level's deck truly fits the cap.
func (n levelNotes) fits(cost int) bool {
	return cost != solver.Unreached && !solver.Query{MaxCost: n.maxCost}.OverCap(cost)
}

func (n levelNotes) reachable() int {
	level := 0
	for level < len(n.Costs) && n.fits(n.Costs[level]) {
		level++
	}
	return level
}

// Note says what a level would add to the cheapest deck. With no deck yet, it gives the whole cost.
func (n levelNotes) Note(level int, asked bool) ui.Node {
	cost := n.Costs[level-1]
	if cost == solver.Unreached {
		return g.Group{h.Class("beyond"), h.Title("Out of reach")}
	}
	note, title := strconv.Itoa(cost), fmt.Sprint("From cost ", cost)
	if n.cheapest != solver.Unreached {
		note = strings.Replace(fmt.Sprintf("%+d", cost-n.cheapest), "-", "−", 1)
	}
	small := h.Small(g.Text(note))
	if !n.fits(cost) {
		return g.Group{h.Class("beyond"), h.Title("Out of reach: " + strings.ToLower(title) + ", over the cap"), small}
	}
	return g.Group{h.Title(title), g.If(!asked, small)}
}

func (s *Screen) classicOptions() ui.Node {
	return g.Group{
		h.H3(g.Text("Classic")),
		s.editor.MinMatchesField(),
		s.editor.OwnField("File names", namesKey, s.namingOption(),
			query.Option{Label: "Short"},
			query.Option{Label: "Sized", Value: string(resultfile.Sized)}),
		s.editor.OwnField("Order of decks", orderKey, s.orderOption(),
			query.Option{Label: "True cost"},
			query.Option{Label: "By carriers", Value: byCarriers},
			query.Option{Label: "Min cost", Value: string(solver.ByCost)},
			query.Option{Label: "Classic", Value: string(solver.Classic)}),
	}
}

func (s *Screen) orderOption() string {
	if s.listing().Order == solver.ByBuild {
		return ""
	}
	return strings.ToLower(s.editor.Own[orderKey])
}

func (s *Screen) namingOption() string {
	if s.naming() == resultfile.Short {
		return ""
	}
	return string(s.naming())
}
