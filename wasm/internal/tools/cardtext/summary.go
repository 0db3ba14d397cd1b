package cardtext

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/tools/cardtext"
	"supportdeck/wasm/internal/web/ui"
)

func summaryView(summary *cardtext.Summary) ui.Node {
	duplicates := cardtext.Table{Title: "Duplicate names", Values: len(summary.DuplicateNames), Rows: summary.DuplicateNames[:min(10, len(summary.DuplicateNames))]}
	return g.Group{
		ui.Hint(fmt.Sprintf("The front faces of the valid cards, with %s. Among the colours, A is colourless.", ui.Few(summary.DistinctNames, "distinct name"))),
		h.Div(h.Class("tiles pairs"), ui.TestID("summary"), g.Map(summary.Tables, tableView), tableView(duplicates)),
		g.If(len(summary.Extremes) > 0, ui.Panel("Extremes", g.Map(summary.Extremes, func(extreme cardtext.Extreme) ui.Node {
			return h.P(h.Class("card-text"), h.B(g.Text(extreme.Title+": ")), g.Text(extreme.Value), g.If(extreme.Name != extreme.Value, h.Small(g.Text(" "+extreme.Name))))
		}))),
	}
}

func tableView(table cardtext.Table) ui.Node {
	if table.Values == 0 {
		return nil
	}
	most := 0
	for _, row := range table.Rows {
		most = max(most, row.Cards)
	}
	return ui.Panel(table.Title,
		h.Ul(h.Class("shares card-text"), g.Map(table.Rows, func(row cardtext.Row) ui.Node {
			return h.Li(h.P(h.Span(g.Text(row.Value+" ")), h.Small(ui.Int(row.Cards)), ui.Bar(float64(row.Cards)/float64(most))))
		})),
		g.If(len(table.Rows) < table.Values, ui.Hint(fmt.Sprintf("The commonest of %d.", table.Values))))
}
