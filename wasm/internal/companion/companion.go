// Package companion holds what the pages of the tools for other games share:
// their frame, the files that users give them, and the download of a result.
package companion

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset/usertext"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/ui"
)

// Frame returns a tool's whole page. Binary is its name among [ui.Tools].
func Frame(site *platform.Site, binary string, content ...ui.Node) ui.Node {
	shell := ui.Shell{Site: site, Tabs: []ui.Tab{{Label: "Deck builder", Href: "./", Icon: ui.TargetIcon}}}
	for _, tool := range ui.Tools {
		shell.Tabs = append(shell.Tabs, ui.Tab{Label: tool.Label, Href: tool.Page(), Icon: tool.Icon, Current: tool.Binary == binary})
		if tool.Binary == binary {
			shell.Screen = h.Div(h.Class("library"), h.H1(g.Text(tool.Title)), h.P(g.Text(tool.Description)), g.Group(content))
		}
	}
	shell.Credits = h.P(g.Text("An unofficial tool. Your files stay on your device. "), h.A(h.Href("licences.txt"), g.Text("Licences")))
	return shell.View()
}

// The actions of [Inputs]. Both take an input's key.
const (
	ChooseInput platform.ActionName = "choose-input"
	ClearInput  platform.ActionName = "clear-input"
)

// Inputs are the user's files, by the key of what each is for. A tool uses its
// invented sample while there are none.
type Inputs map[string][]platform.File

// Do handles the two actions, and reports whether the inputs changed. The site shows a refusal.
func (in Inputs) Do(site *platform.Site, action platform.Action) (changed bool) {
	switch {
	case action.Name == ClearInput:
		delete(in, action.Arg)
	case action.Name == ChooseInput && len(action.Files) > 0:
		for _, file := range action.Files {
			if len(file.Content) >= platform.MaxFileBytes {
				site.Broken = fmt.Errorf("%s passes this page's limit of %d MiB", file.Name, platform.MaxFileBytes>>20)
				return false
			}
		}
		in[action.Arg] = action.Files
	default:
		return false
	}
	site.Broken = nil
	return true
}

// An Input describes one of a tool's files.
type Input struct {
	Key, Label string
	// Accept lists the extensions that the file chooser shows.
	Accept             string
	Multiple, Optional bool
}

// Missing returns the labels of the inputs still needed, once the user has given any.
func (in Inputs) Missing(inputs []Input) []string {
	var labels []string
	for _, input := range inputs {
		if len(in) > 0 && in[input.Key] == nil && !input.Optional {
			labels = append(labels, input.Label)
		}
	}
	return labels
}

// View returns a panel with a row for each input, and anything more below.
func (in Inputs) View(inputs []Input, more ...ui.Node) ui.Node {
	return ui.Panel("Your files",
		g.If(len(in) == 0, h.P(h.Class("notice"), ui.TestID("sample"), g.Text("This is an invented sample. Choose your own files to replace it."))),
		h.Ul(h.Class("rows"), g.Map(inputs, func(input Input) ui.Node {
			var names []string
			for _, file := range in[input.Key] {
				names = append(names, file.Name)
			}
			return h.Li(h.Class("row"),
				h.P(h.Span(h.Class("card-name"), g.Text(input.Label)), h.Small(g.Text(strings.Join(names, ", ")))),
				ui.FileButton("Choose", ChooseInput, input.Key, h.Aria("label", "Choose "+input.Label), h.Accept(input.Accept), g.If(input.Multiple, h.Multiple())),
				g.If(names != nil, ui.IconButton(ClearInput, input.Key, ui.CloseIcon, "Remove "+input.Label)))
		})),
		g.If(in.Missing(inputs) != nil, h.P(h.Class("notice"), h.Role("status"), g.Text("Now choose: "+strings.Join(in.Missing(inputs), ", ")))),
		g.Group(more))
}

// Text returns a reader of a user's file as UTF-8.
func Text(file platform.File) io.Reader { return usertext.NewReader(bytes.NewReader(file.Content)) }

// DownloadJSON offers the user a result as a file.
func DownloadJSON[Result any](host platform.Host, name string, result Result) error {
	text, err := json.MarshalIndent(result, "", "  ")
	if err == nil {
		host.Download(name, text)
	}
	return err
}
