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
	return h.Section(h.Class("panel picker"),
		s.editor.Limits(),
		h.Header(h.H2(g.Text("Skills")), g.If(s.hasSkills(), ui.Link(s.app.Personal(builder.SearchPath), g.Text("Start over")))),
		h.Ul(ui.Each(s.app.Set().Skills, s.skillRow)),
		h.P(h.Class("hint legend"), g.Text("Under a level is what it adds to the cost."), h.Span(h.Class("swatch")), g.Text("Out of reach")))
}

func (s *Screen) skillRow(index int, skill dataset.Skill) ui.Node {
	advice, _ := s.advised()
	if advice.LevelCosts == nil {
		return s.editor.SkillRow(index, skill, nil)
	}
	costs := advice.LevelCosts[index].Costs
	reachable := 0
	for reachable < len(costs) && s.fits(costs[reachable]) {
		reachable++
	}
	note := func(level int) ui.Node {
		return s.levelNote(costs[level-1], level == s.editor.Query.Level(skill.Nickname))
	}
	return s.editor.SkillRow(index, skill, note, h.Data("reachable", strconv.Itoa(reachable)))
}

// fits reports whether a level's deck truly fits the cap.
func (s *Screen) fits(cost int) bool {
	return cost != solver.Unreached && !s.editor.Query.OverCap(cost)
}

// levelNote says what a level would add to the cheapest deck. With no deck yet, it gives the whole cost.
func (s *Screen) levelNote(cost int, asked bool) ui.Node {
	if cost == solver.Unreached {
		return g.Group{h.Class("beyond"), h.Title("Out of reach")}
	}
	note, title := strconv.Itoa(cost), fmt.Sprint("From cost ", cost)
	if answer := s.answer.Answer; answer != nil && answer.Count.Sign() > 0 {
		note = strings.Replace(fmt.Sprintf("%+d", cost-answer.CheapestBuild), "-", "−", 1)
	}
	small := h.Small(g.Text(note))
	if !s.fits(cost) {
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
