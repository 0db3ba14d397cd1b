package transfer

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

func (p *preview) view() ui.Node {
	title := "Preview of " + p.Name
	item := func(r row) ui.Node { return p.mender.view(r, nil) }
	return ui.Panel(title, ui.Reveal("preview", title), ui.TestID("preview"),
		h.P(h.Role("status"), g.Textf("%s read, %d matched to a card.", ui.Few(len(p.Rows), "row"), len(p.matched))),
		g.If(len(p.Warnings) > 0, ui.Warning(g.Text(p.Warnings.Error()))),
		g.If(len(p.Notes) > 0, ui.FirstFew(p.app.Folds, "notes", 3, p.Notes, "hint", noteItem)),
		g.Iff(len(p.bad) > 0, p.badRows),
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

// choices says under each button what the collection would become. Nothing is
// replaced by a file that has no copy of a card of the set.
func (p *preview) choices() ui.Node {
	switch {
	case len(p.Rows) == 0:
		return ui.Hint("There is nothing to import.")
	case len(p.bad) > 0:
		// Without such a row, its card could lose copies.
		return ui.Hint("To go on, mend or drop each row that cannot be read.")
	}
	var twice string
	if p.doubled > 0 {
		twice = fmt.Sprintf("You have %d of the listed cards already, and this adds to them.", p.doubled)
	}
	updates := p.doubled > 0 || !slices.Equal(p.outcomes[updating].changes, p.outcomes[adding].changes)
	hasCopies := slices.ContainsFunc(p.matched, func(r row) bool { return r.Copies > 0 })
	return h.Ul(h.Class("outcomes"), ui.TestID("outcomes"),
		g.If(updates, p.choice(updating, true, "Update my cards", "What the file does not mention stays.")),
		p.choice(adding, !updates, "Add to my cards", twice),
		g.If(len(p.app.Collection.Rows) > 0 && hasCopies, p.choice(replacing, false, "Replace my cards", "Only what the file lists is left.")))
}

// firstChanges is how many changes of the suggested mode are shown at first.
const firstChanges = 8

func (p *preview) choice(m mode, suggested bool, label, note string) ui.Node {
	outcome, name := p.outcomes[m], "changes: "+label
	list := func() ui.Node {
		return ui.PagedBy(firstChanges, p.app.Folds, name, "changes", outcome.changes, "rows", changeItem)
	}
	button, changes := ui.Button, p.app.Folds.Fold(name, g.Text(ui.Few(len(outcome.changes), "change")), list)
	if suggested {
		button, changes = ui.PrimaryButton, list()
	}
	if len(outcome.changes) == 0 {
		note, changes = "Nothing changes.", nil
	}
	return h.Li(
		h.P(button(action.OnClick(p, accept{m}), g.Text(label)),
			h.Small(h.B(g.Textf("%d → %s. ", p.app.Collection.Copies, ui.Few(outcome.copies, "card"))), g.Text(note))),
		changes)
}

func changeItem(c change) ui.Node {
	name := cardview.Name(c.card)
	if c.stray {
		name = h.Span(h.Class("card-name"), g.Text(c.card.Name), h.Small(g.Text(" (unmatched)")))
	}
	return h.Li(h.Class("row"), ui.TestID("change"), h.P(name, h.Small(g.Text(describe(c.from)+" → "), h.B(g.Text(describe(c.to))))))
}

// describe returns a text such as "2 × base + 1 × emax, 1 in use".
func describe(copies stock) string {
	var parts []string
	for _, holding := range copies.holdings(dataset.CardID{}) {
		parts = append(parts, numbersOf(holding))
	}
	if parts == nil {
		return "none"
	}
	return strings.Join(parts, " + ")
}
