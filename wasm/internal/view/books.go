package view

import (
	"errors"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

// bookTrouble says what is at risk, and offers a way to keep it.
func bookTrouble[Row comparable](book *saved.Book[Row], name, noun string) g.Node {
	var notices g.Group
	if book.Damaged() != "" {
		notices = append(notices, ui.Error(
			fmt.Errorf("your saved %s could not be read, so it was set aside", noun),
			ui.Button(state.ExportDamaged, name, h.Class("button"), g.Text("Download it")),
			ui.Button(state.DiscardDamaged, name, h.Class("button"), g.Text("Discard it"))))
	}
	if cause := book.Unsaved(); cause != nil && (len(book.Rows) > 0 || errors.Is(cause, saved.ErrNewer)) {
		remedy := ui.Button(state.ExportCollection, "", h.Class("button"), g.Text("Export CSV"))
		if name == state.DecksBook {
			remedy = hint("Keep a deck's link instead.")
		}
		notices = append(notices, ui.Error(fmt.Errorf("your %s is not being saved: %w", noun, cause), remedy))
	}
	return notices
}

func undoButton[Row comparable](book *saved.Book[Row], name string) g.Node {
	edit := book.LastEdit()
	return ui.Button(state.Undo, name, h.Class("button"), g.If(edit == "", h.Disabled()), g.If(edit != "", h.Title("Undo "+edit)),
		ui.UndoIcon, g.Text("Undo"), ui.Hidden(" "+edit))
}
