package backup

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// A removal is one that has been read.
type removal struct {
	cards.Removal
	contents cards.Backup
	err      error
}

func readRemoved(app *builder.App) []removal {
	var removed []removal
	for _, row := range app.Removed.Rows {
		contents, err := row.Contents()
		removed = append(removed, removal{row, contents, err})
	}
	return removed
}

// bringBack keeps in turn what it replaces.
type bringBack struct{ removal cards.Removal }

func (a bringBack) Do(s *screen) {
	const done = "Brought back what was removed"
	// Only one that can be read has a button.
	contents, _ := a.removal.Contents()
	if !a.removal.OnlyCards {
		s.app.Fail(s.app.Restore(done, contents))
		return
	}
	s.app.Record(done, s.app.ReplaceCards(done, func(holdings *cards.Holdings) {
		holdings.Clear()
		for _, row := range contents.Collection {
			holdings.Add(row)
		}
	})...)
}

type forget struct{ removal cards.Removal }

func (a forget) Do(s *screen) {
	s.app.Record("Forgot what was removed", s.app.Removed.Forget(a.removal))
}

func (s *screen) removedPanel() ui.Node {
	return ui.Panel("Removed lately", ui.TestID("removed"),
		ui.Hint("Bringing one back replaces what you have now, which is then listed here in turn."),
		h.Ul(h.Class("rows"), g.Map(s.removed, func(r removal) ui.Node {
			when := "before “" + r.Cause + "”"
			return h.Li(h.Class("row"),
				h.P(h.B(g.Text(r.summary()+" ")), h.Small(g.Text(when))),
				ui.Error(r.err),
				g.If(r.err == nil, ui.Button(action.OnClick(s, bringBack{r.Removal}), ui.UndoIcon, g.Text("Bring back"), ui.Hidden(" what you had "+when))),
				ui.IconButton(action.OnClick(s, forget{r.Removal}), ui.CloseIcon, "Forget what you had "+when))
		})))
}

func (r removal) summary() string {
	parts := []string{ui.Few(cards.CopiesIn(r.contents.Collection), "card")}
	if !r.OnlyCards {
		parts = append(parts, ui.Few(len(r.contents.Decks), "deck"), ui.Few(r.contents.OwnSets(), "card set"), "your settings")
	}
	return strings.Join(parts, ", ")
}
