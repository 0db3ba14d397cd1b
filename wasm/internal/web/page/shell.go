package page

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/ui"
)

// SiteName is the name of the whole site.
const SiteName = "Support Deck Builder"

// ScreenID is the id of the element that holds a program's screen.
const ScreenID = "screen"

// shell returns the page's root element: the frame around a program's view.
func (s *Site) shell(view View) ui.Node {
	return h.Div(h.ID(ui.RootID),
		h.Header(h.Class("masthead"),
			h.P(h.Class("brand"), h.Span(h.Class("emblem")), h.Span(g.Text("Support Deck "), h.B(g.Text("Builder")),
				g.If(view.Game != "", h.Small(g.Text(" for "+view.Game))))),
			ui.Region("undo", s.mastheadUndo()),
			ui.Region("tabs", h.Nav(h.Aria("label", "Screens"), g.Map(view.Tabs, tab)))),
		h.Main(h.ID(ScreenID), h.TabIndex("-1"), view.Screen),
		h.Aside(h.Aria("label", "Notices"), s.noticeBar(view.Warnings)),
		h.Footer(ui.Region("credits", view.Credits,
			g.If(s.offlineReady, h.P(h.Class("offline"), ui.TestID("offline-ready"), ui.CheckIcon, g.Text("Ready to work offline"))))))
}

func tab(tab Tab) ui.Node {
	return h.A(h.Href(tab.Href), g.If(tab.Current, h.Aria("current", "page")), tab.Icon, g.Text(tab.Label))
}
