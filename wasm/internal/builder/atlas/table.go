package atlas

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// Only the rows near the view are drawn, between two gaps that stand for the others.
const (
	// rowHeight is in pixels, as the styles have it.
	rowHeight = 36
	// The table is drawn again after stepRows. It has as many above the view, and shows at most 16.
	stepRows  = 8
	drawnRows = 16 + 3*stepRows
)

func (s *Screen) table() ui.Node {
	rows, skills := s.list.rows, s.app.Set().Skills
	first := min(max(0, s.list.scrolled/rowHeight-stepRows), len(rows))
	last := min(first+drawnRows, len(rows))
	return h.Div(h.Class("atlas-rows"), h.ID("rows"), h.TabIndex("0"), h.Role("group"), h.Aria("label", "Rows"),
		action.OnScroll(s, scrollTable{}, stepRows*rowHeight, s.list.scrolled),
		h.Table(h.Aria("rowcount", strconv.Itoa(len(rows)+1)),
			h.THead(h.Tr(h.Aria("rowindex", "1"), s.columnHead("Cost", "", "ascending"), g.Map(skills, func(skill dataset.Skill) ui.Node {
				return s.columnHead(skill.Nickname, skill.Nickname, "descending", h.Title(skill.Name))
			}))),
			h.TBody(
				gap("above", first),
				ui.Each(rows[first:last], func(i int, row cards.AtlasRow) ui.Node { return s.row(first+i, row) }),
				gap("below", len(rows)-last))))
}

func (s *Screen) columnHead(label, sortBy, direction string, attributes ...ui.Node) ui.Node {
	sorted := s.skillIndex(sortBy) == s.skillIndex(s.editor.Own[sortKey])
	return h.Th(h.Scope("col"), g.If(sorted, h.Aria("sort", direction)),
		ui.Control(action.OnClick(s.editor, query.SetOwn{Key: sortKey, Value: sortBy}), g.Group(attributes), ui.Hidden("Sort by "), g.Text(label)))
}

// gap takes its height from an SVG, since the CSP bans inline styles.
func gap(id string, rows int) ui.Node {
	return h.Tr(h.ID(id), h.Class("gap"), h.Aria("hidden", "true"), h.Td(h.SVG(h.Width("1"), h.Height(strconv.Itoa(rows*rowHeight)))))
}

func (s *Screen) row(position int, row cards.AtlasRow) ui.Node {
	levels := row.Unpack(s.app.Set()).Levels
	open := cardview.LevelsSetting(levels) == s.editor.Own[rowKey]
	return h.Tr(h.ID("row-"+strconv.Itoa(position)), h.Aria("rowindex", strconv.Itoa(position+2)), ui.TestID("row"),
		h.Th(h.Scope("row"), ui.Link(s.rowLink(levels), g.If(open, h.Aria("current", "true")), ui.Int(row.Cost()), ui.Hidden(": "+cardview.Levels(levels)))),
		ui.Each(s.app.Set().Skills, func(i int, skill dataset.Skill) ui.Node {
			level := int(row.Levels()[i])
			return h.Td(g.If(level == skill.MaxLevel, h.Class("top")), g.If(level > 0, ui.Int(level)))
		}))
}

func (s *Screen) rowLink(levels []solver.Goal) route.Route {
	return s.editor.WithOwn(rowKey, cardview.LevelsSetting(levels)).Route()
}
