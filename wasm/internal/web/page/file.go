package page

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A File is one of the site's HTML files.
type File struct {
	Name, Binary       string
	Title, Description string
	// Label and Icon are those of a companion's tab. The label is short, so that five fit a phone.
	Label string
	Icon  ui.Icon
	// Home is what the file shows if its URL has no fragment.
	Home route.Route
	// Early are the other screens that a link shows before the binary has arrived.
	Early []route.Route
}

// IsCompanion reports whether the file is a tool for another game.
func (f File) IsCompanion() bool { return f.Label != "" }

// A Document is a file with its screens drawn.
type Document struct {
	File
	// Assets is the folder of the scripts, the styles and the binaries.
	Assets string
	// Modules are the names of the scripts that the loader imports.
	Modules []string
	// BinaryBytes lets the loader show how much of the binary has arrived.
	BinaryBytes int64
	// Roots has the root element for Home, and for each of Early.
	Roots map[route.Route]ui.Node
}

// View returns the whole file.
func (d Document) View() ui.Node {
	asset := func(name string) string { return d.Assets + "/" + name }
	meta := func(name, content string) ui.Node { return h.Meta(h.Name(name), h.Content(content)) }
	return h.Doctype(h.HTML(h.Lang("en"),
		h.Head(
			h.Meta(h.Charset("utf-8")),
			meta("viewport", "width=device-width, initial-scale=1, viewport-fit=cover"),
			meta("description", d.Description),
			meta("theme-color", "#111a2e"),
			h.TitleEl(g.Text(d.Title+" · "+SiteName)),
			h.Link(h.Rel("stylesheet"), h.Href(asset("style.css"))),
			h.Link(h.Rel("icon"), h.Href(asset("icon.svg")), h.Type("image/svg+xml")),
			h.Link(h.Rel("apple-touch-icon"), h.Href(asset("icon-192.png"))),
			h.Link(h.Rel("manifest"), h.Href("manifest.webmanifest")),
			h.Script(h.Defer(), h.Src(asset("idiomorph.js"))),
			// The loader starts the binary's download, which must not wait for a slow phone's first layout.
			h.Script(h.Type("module"), g.Attr("blocking", "render"), h.Src(asset("loader.js"))),
			// The binary's download would else wait for two more round trips. It is not preloaded
			// itself, because Safari would then fetch it twice.
			g.Map(d.Modules, func(name string) ui.Node { return h.Link(h.Rel("modulepreload"), h.Href(asset(name))) })),
		h.Body(h.Data("binary", d.Binary), h.Data("bytes", strconv.FormatInt(d.BinaryBytes, 10)), h.Data("home", string(d.Home)),
			h.Aside(h.ID("loading"), h.Aria("label", "Loading"), h.Label(h.Progress(), h.Span(g.Text("Loading… your taps are kept")))),
			h.NoScript(h.P(h.Class("notice error"), g.Text("This site needs JavaScript and WebAssembly."))),
			d.Roots[d.Home],
			g.Map(d.Early, func(path route.Route) ui.Node { return h.Template(h.Data("path", string(path)), d.Roots[path]) }))))
}
