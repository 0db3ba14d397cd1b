package tools

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/ui"
)

// Frame returns a companion's page around its content.
func (t *Tool[F]) Frame(content ...ui.Node) page.View {
	if t.Files.loading {
		content = []ui.Node{h.P(h.Class("notice"), h.Role("status"), g.Text("Opening your files…"))}
	}
	view := page.View{
		Tabs:     []page.Tab{{Label: "Deck builder", Href: "./", Icon: ui.TargetIcon}},
		Credits:  h.P(g.Text("An unofficial tool. Your files stay on your device. "), h.A(h.Href("licences.txt"), g.Text("Licences"))),
		Warnings: []page.Warning{{Err: t.warning()}},
	}
	for _, file := range t.pages {
		if !file.IsCompanion() {
			continue
		}
		current := file.Binary == t.spec.Binary
		view.Tabs = append(view.Tabs, page.Tab{Label: file.Label, Href: file.Name, Icon: file.Icon, Current: current})
		if current {
			view.Title = file.Title
			view.Screen = h.Div(h.Class("page tool"), ui.Title(g.Text(file.Title)), h.P(g.Text(file.Description)), g.Group(content))
		}
	}
	return view
}
