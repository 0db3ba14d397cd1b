package transfer

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (p *preview) view() ui.Node {
	title := "Preview of " + p.Name
	item := func(r row) ui.Node { return p.mender.row(r.Holding, r.Line) }
	return ui.Panel(title, ui.Reveal("preview", title), ui.TestID("preview"),
		h.P(h.Role("status"), g.Textf("%s read, %d matched to a card.", ui.Few(len(p.Rows), "row"), len(p.matched))),
		g.If(len(p.Warnings) > 0, ui.Warning(g.Text(p.Warnings.Error()))),
		g.If(len(p.Notes) > 0, ui.FirstFew(p.app.Folds, "notes", 3, p.Notes, "hint", noteItem)),
		g.If(len(p.unmatched) > 0, g.Group{
			h.H3(g.Text("To settle")),
			ui.PagedBy(firstMended, p.app.Folds, "unmatched", "rows", p.unmatched, "rows", item),
			ui.Hint("A row that you leave is kept unused, and can be matched later."),
		}),
		g.If(len(p.matched) > 0, p.app.Folds.Fold("previewed", g.Text(ui.Few(len(p.matched), "matched row")), func() ui.Node {
			return ui.Paged(p.app.Folds, "previewed", "rows", p.matched, "rows", item)
		})),
		p.choices(),
		h.P(ui.Button(action.OnClick(p, cancel{}), g.Text("Cancel"))))
}

func noteItem(note dataset.Fault) ui.Node {
	return h.Li(g.If(note.Line > 0, g.Textf("Line %d: ", note.Line)), g.Text(note.Cause))
}

// choices says beside each button what the collection would become. Nothing
// is replaced by a file that has no card of the set.
func (p *preview) choices() ui.Node {
	if len(p.Rows) == 0 {
		return ui.Hint("There is nothing to import.")
	}
	now := p.app.Collection.Copies
	suggested := adding
	if p.doubled > 0 {
		suggested = updating
	}
	choice := func(m mode, label, note string) ui.Node {
		button := ui.Button
		if m == suggested {
			button = ui.PrimaryButton
		}
		return h.Li(button(action.OnClick(p, accept{m}), g.Text(label)),
			h.Small(h.B(g.Textf("%d → %s. ", now, ui.Few(p.after[m], "card"))), g.Text(note)))
	}
	twice := ""
	if p.doubled > 0 {
		twice = fmt.Sprintf("You have %d of the listed cards already, and this adds to them.", p.doubled)
	}
	return h.Ul(h.Class("outcomes"), ui.TestID("outcomes"),
		g.If(p.doubled > 0, choice(updating, "Update my cards", "The listed cards get the file's numbers. The others stay.")),
		choice(adding, "Add to my cards", twice),
		g.If(len(p.app.Collection.Rows) > 0 && len(p.matched) > 0, choice(replacing, "Replace my cards", "Only what the file lists is left.")))
}
