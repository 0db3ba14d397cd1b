package tools

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// Panel returns a panel with a row for each input, and anything more below.
func (f *Files) Panel(more ...ui.Node) ui.Node {
	return ui.Panel("Your files",
		g.If(len(f.set) == 0, h.P(h.Class("notice"), ui.TestID("sample"), g.Text("This is an invented sample. Choose your own files to replace it."))),
		h.Ul(h.Class("rows"), g.Map(f.inputs, f.row)),
		g.Iff(len(f.lost) > 0, f.lostNotice),
		g.If(!f.Ready(), h.P(h.Class("notice"), h.Role("status"), g.Text("Now choose: "+strings.Join(f.missing(), ", ")))),
		g.Group(more))
}

func (f *Files) row(input Input) ui.Node {
	files := f.set.Of(input)
	several := len(files) > 1
	summary := files.names()
	if several {
		summary = ui.Few(len(files), "file")
	}
	return h.Li(h.Class("row"),
		h.P(h.Span(h.Class("card-name"), g.Text(input.Label)), h.Small(g.Text(summary))),
		ui.FileButton("Choose", action.OnUpload(f, chooseFiles{input}),
			h.Aria("label", "Choose "+input.Label), h.Accept(input.Accept), g.If(input.Multiple, h.Multiple())),
		g.If(len(files) > 0, ui.IconButton(action.OnClick(f, removeFiles{input}), ui.CloseIcon, "Remove "+input.Label)),
		// These stay inside the row. New rows would take the place of a chooser that may be open.
		g.If(several, h.Ul(h.Class("files"), g.Map(files, func(file File) ui.Node { return f.fileRow(input, file) }))))
}

func (f *Files) fileRow(input Input, file File) ui.Node {
	return h.Li(h.Small(g.Text(file.Name)),
		ui.IconButton(action.OnClick(f, removeFile{input, file.Name, file.Digest}), ui.CloseIcon, "Remove "+file.Name))
}

func (f *Files) lostNotice() ui.Node {
	return h.Div(h.Class("notice brief"), ui.TestID("lost"), ui.WarningIcon,
		h.P(g.Text("Not kept from your last visit: "+f.lost.names())),
		ui.IconButton(action.OnClick(f, forgetLost{}), ui.CloseIcon, "Dismiss"))
}

// TextBox returns a box whose text takes the place of an input's file.
func (f *Files) TextBox(id string, input Input, attributes ...ui.Node) ui.Node {
	text := ""
	if file, _ := f.set.First(input); file.Typed {
		text = string(file.Content)
	}
	return ui.TextArea(id, text, action.OnInput(f, typeFile{input}), attributes...)
}
