package query

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// LinkNotice says, above the controls, that they show a link's settings.
func (e *Editor) LinkNotice() ui.Node {
	if e.origin != foreign {
		return ui.Region("link")
	}
	text := "These are a link's settings."
	if e.otherSet != "" {
		text = "These are the settings of a link that was made with the card set “" + e.otherSet + "”."
	}
	return ui.Region("link", e.settingsNotice(text))
}

// AnswerNotices say what the answer takes for granted. They go with its headline, which
// is in view when a fix has been tapped.
func (e *Editor) AnswerNotices() ui.Node {
	trying := func() ui.Node { return e.settingsNotice("You are trying other settings.") }
	return g.Group{g.Iff(e.origin == tried, trying), e.previewNotice()}
}

func (e *Editor) settingsNotice(text string) ui.Node {
	if keys := e.differences(e.settings()); keys != nil {
		text += " Not yours: " + inWords(keys) + "."
	}
	mine := e.app.Last(e.Path)
	if !e.app.IsPersonal(mine) {
		mine = e.asPersonal()
	}
	return h.Div(h.Class("notice link-settings"), ui.TestID("link-settings"), h.P(g.Text(text)),
		ui.Button(action.OnClick(e, useSettings{}), g.Text("Use these settings")),
		ui.ButtonLink(mine, g.Text("Back to mine")))
}
