package editor

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

func (f *form) View() (title string, view ui.Node) {
	title = "New " + f.kind.noun()
	if f.subject != "" {
		title = "Edit " + cardview.Words(f.subject)
	}
	return title, g.Group{
		ui.Heading(g.Text(title)),
		ui.Region("form", ui.Form(action.OnClick(f, save{}), h.Class("panel fields"),
			f.kind.view(f),
			f.target(),
			g.If(f.isChanged(), ui.Hint("These changes are not saved yet. This tab keeps them until you save or cancel.")),
			ui.Error(f.err),
			ui.Actions(
				h.Button(h.Class("button primary"), g.Text("Save")),
				ui.Button(action.OnClick(f, cancel{}), g.Text("Cancel")),
				g.If(f.subject != "", ui.Control(action.OnClick(f, remove{}), h.Class("button danger"), g.Text(f.removeLabel())))))),
	}
}

func (f *form) removeLabel() string {
	if f.kind.noun() == (notesKind{}).noun() {
		return "Remove all notes"
	}
	return "Remove this " + f.kind.noun()
}

// target says which set the form writes.
func (f *form) target() ui.Node {
	sets := f.app.Sets
	if sets.Current.Own {
		return h.P(h.Class("hint"), ui.TestID("target"), g.Textf("This changes your set “%s”.", sets.Target()))
	}
	return h.Div(h.Class("notice"), ui.TestID("target"),
		h.P(g.Textf("“%s” is built in, so this starts a copy, “%s”.", sets.Current.Title, sets.Target())),
		g.Map(sets.Entries(), func(entry cards.Entry) ui.Node {
			isCopy := entry.Own && entry.Source.ID == sets.Current.Source.ID
			return g.If(isCopy, ui.Button(action.OnClick(f, editCopy{entry.Title}), g.Textf("Edit “%s” instead", entry.Title)))
		}))
}

func textField(id, label, text string, input action.Input, more ...ui.Node) ui.Node {
	return ui.Field(label, ui.TextInput("field-"+id, text, input, h.Aria("label", label), g.Group(more)))
}

func textArea(id, label, text string, input action.Input, more ...ui.Node) ui.Node {
	return ui.Field(label, ui.TextArea("field-"+id, text, input, h.Aria("label", label), h.Rows("5"), g.Group(more)))
}
