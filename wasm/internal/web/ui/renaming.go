package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
)

// A Renaming is the new name that is being typed for one of a list's items.
type Renaming struct {
	// Rename does it, or says why not.
	Rename func(from, to string) error

	// from is "" while nothing is being renamed.
	from, to string
	err      error
}

// startRenaming takes "" to stop.
type startRenaming struct{ name string }

func (a startRenaming) Do(r *Renaming) { r.from, r.to, r.err = a.name, a.name, nil }

type typeNewName struct{}

func (typeNewName) Do(r *Renaming, text string) { r.to, r.err = text, nil }

type rename struct{}

func (rename) Do(r *Renaming) {
	r.err = r.Rename(r.from, strings.TrimSpace(r.to))
	if r.err == nil {
		r.from = ""
	}
}

// Button returns the control that opens an item's form.
func (r *Renaming) Button(name string) Node {
	return IconButton(action.OnClick(r, startRenaming{name}), PencilIcon, "Rename "+name)
}

// Form returns nil unless the item is being renamed.
func (r *Renaming) Form(name string) Node {
	if r.from != name {
		return nil
	}
	return Form(action.OnClick(r, rename{}), h.Class("actions"),
		TextInput("new-name", r.to, action.OnInput(r, typeNewName{}), h.Aria("label", "New name"), TakeFocus()),
		h.Button(h.Class("button primary"), g.Text("Rename")),
		Button(action.OnClick(r, startRenaming{}), g.Text("Cancel")),
		Error(r.err))
}
