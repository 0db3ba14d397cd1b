package ui

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/platform"
)

// SiteName is the name of the whole site.
const SiteName = "Support Deck Builder"

// A Tab is an entry of the site's navigation.
type Tab struct {
	Label, Href string
	Icon        Icon
	Current     bool
}

// A Shell is the frame around a screen.
type Shell struct {
	*platform.Site
	Tabs            []Tab
	Screen, Credits Node
}

// View returns the page's root element.
func (s Shell) View() Node {
	return h.Div(h.ID(RootID),
		h.Header(h.Class("masthead"),
			h.P(h.Class("brand"), h.Span(h.Class("emblem")), h.Span(g.Text("Support Deck "), h.B(g.Text("Builder")))),
			Region("tabs", h.Nav(h.Aria("label", "Screens"), g.Map(s.Tabs, func(tab Tab) Node {
				return h.A(h.Href(tab.Href), g.If(tab.Current, h.Aria("current", "page")), tab.Icon, g.Text(tab.Label))
			})))),
		h.Main(Region("notices", s.notices()), s.Screen),
		h.Footer(Region("credits", s.Credits,
			g.If(s.OfflineReady, h.P(h.Class("offline"), TestID("offline-ready"), CheckIcon, g.Text("Ready to work offline"))))))
}

func (s Shell) notices() Node {
	return g.Group{
		g.If(s.UpdateReady, h.Div(h.Class("notice"), h.Role("status"), DownloadIcon,
			h.P(g.Text("A new version is ready. What you have entered stays.")),
			Button(platform.Update, "", h.Class("button primary"), g.Text("Update")))),
		Error(s.Broken, IconButton(platform.Dismiss, "", CloseIcon, "Dismiss")),
	}
}

// A Document is an HTML file whose first screen is already drawn.
type Document struct {
	Title, Description string
	// Assets is the folder of the scripts and styles, and Binary the page's program in it.
	Assets, Binary string
	// BinaryBytes lets the loader show how much of the binary has arrived.
	BinaryBytes string
	Body        Node
}

// View returns the whole file.
func (d Document) View() Node {
	asset := func(name string) string { return d.Assets + "/" + name }
	meta := func(name, content string, more ...Node) Node {
		return h.Meta(h.Name(name), h.Content(content), g.Group(more))
	}
	return h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			meta("viewport", "width=device-width, initial-scale=1, viewport-fit=cover"),
			meta("description", d.Description),
			meta("theme-color", "#111a2e"),
			h.TitleEl(g.Text(d.Title)),
			h.Link(h.Rel("stylesheet"), h.Href(asset("style.css"))),
			h.Link(h.Rel("icon"), h.Href(asset("icon.svg")), h.Type("image/svg+xml")),
			h.Link(h.Rel("apple-touch-icon"), h.Href(asset("icon-192.png"))),
			h.Link(h.Rel("manifest"), h.Href("manifest.webmanifest")),
			h.Script(h.Defer(), h.Src(asset("idiomorph.js"))),
			h.Script(h.Type("module"), h.Src(asset("loader.js")))),
		h.Body(h.Data("binary", d.Binary), h.Data("bytes", d.BinaryBytes),
			h.Aside(h.ID("loading"), h.Aria("label", "Loading"), h.Label(h.Progress(), h.Span(g.Text("Loading… your taps are kept")))),
			h.NoScript(h.P(h.Class("notice error"), g.Text("This site needs JavaScript and WebAssembly."))),
			d.Body)))
}
