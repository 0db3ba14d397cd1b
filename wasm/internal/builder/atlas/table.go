package atlas

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// Only the rows near the view are drawn, between two gaps that stand for the others.
const (
	// rowHeight is in pixels, as the styles have it.
	rowHeight = 36
	// The table is drawn again after stepRows. It has as many above the view, and shows at most 16.
	stepRows  = 8
	drawnRows = 16 + 3*stepRows
	// deckRows is more than the height of an open deck, which moves the rows below it.
	deckRows = 32
)

func (s *Screen) table() ui.Node {
	rows, skills := s.list.rows, s.app.Set().Skills
	return h.Div(h.Class("atlas-rows"), h.ID("rows"), h.TabIndex("0"), h.Role("group"), h.Aria("label", "Rows"),
		action.OnScroll(s, scrollTable{}, stepRows*rowHeight, s.list.scrolled),
		h.Table(h.Aria("rowcount", strconv.Itoa(len(rows)+1)),
			h.THead(h.Tr(h.Aria("rowindex", "1"), s.columnHead("Cost", "", "ascending"), g.Map(skills, func(skill dataset.Skill) ui.Node {
				return s.columnHead(skill.Nickname, skill.Nickname, "descending", h.Title(skill.Name))
			}), h.Th(h.Scope("col"), h.Class("names"), g.Text("Cards")))),
			h.TBody(s.body())))
}

// body has the open row wherever it is, so that the table keeps its height.
func (s *Screen) body() ui.Node {
	count := len(s.list.rows)
	first := min(max(0, s.list.scrolled/rowHeight-stepRows), count)
	last := min(first+drawnRows, count)
	var positions []int
	if s.openedAt >= 0 {
		positions = append(positions, s.openedAt)
		first = max(min(first, s.openedAt), first-deckRows)
	}
	for position := first; position < last; position++ {
		positions = append(positions, position)
	}
	slices.Sort(positions)
	var body g.Group
	next := 0
	for _, position := range slices.Compact(positions) {
		body = append(body, gap(next, position-next), s.row(position, s.list.rows[position]))
		if position == s.openedAt {
			body = append(body, h.Tr(h.ID("open-row"), h.Td(h.ColSpan(strconv.Itoa(len(s.app.Set().Skills)+2)), s.openedDeck())))
		}
		next = position + 1
	}
	return append(body, gap(next, count-next))
}

func (s *Screen) columnHead(label, sortBy, direction string, attributes ...ui.Node) ui.Node {
	sorted := s.skillIndex(sortBy) == s.skillIndex(s.editor.Own[sortKey])
	return h.Th(h.Scope("col"), g.If(sorted, h.Aria("sort", direction)),
		ui.Control(action.OnClick(s.editor, query.SetOwn{Key: sortKey, Value: sortBy}), g.Group(attributes), ui.Hidden("Sort by "), g.Text(label)))
}

// gap takes its height from an SVG, since the CSP bans inline styles.
func gap(first, rows int) ui.Node {
	if rows == 0 {
		return nil
	}
	return h.Tr(h.ID("gap-"+strconv.Itoa(first)), h.Class("gap"), h.Aria("hidden", "true"), h.Td(h.SVG(h.Width("1"), h.Height(strconv.Itoa(rows*rowHeight)))))
}

func (s *Screen) row(position int, row cards.AtlasRow) ui.Node {
	unpacked, open := row.Unpack(s.app.Set()), position == s.openedAt
	levels, link := unpacked.Levels, s.editor.WithOwn(rowKey, "")
	if !open {
		link = link.WithOwn(rowKey, cardview.LevelsSetting(levels))
	}
	var names []string
	for _, card := range unpacked.Cards {
		names = append(names, card.Name)
	}
	return h.Tr(h.ID("row-"+strconv.Itoa(position)), h.Aria("rowindex", strconv.Itoa(position+2)), ui.TestID("row"),
		h.Th(h.Scope("row"), ui.Link(link.Route(), g.If(open, h.Aria("current", "true")), ui.Int(row.Cost()), ui.Hidden(": "+cardview.Levels(levels)))),
		ui.Each(s.app.Set().Skills, func(i int, skill dataset.Skill) ui.Node {
			level := int(row.Levels()[i])
			return h.Td(g.If(level == skill.MaxLevel, h.Class("top")), g.If(level > 0, ui.Int(level)))
		}),
		h.Td(h.Class("names"), g.Text(strings.Join(names, ", "))))
}
