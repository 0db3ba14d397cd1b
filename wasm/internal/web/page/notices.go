package page

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// NoticesID is the id of the bar that holds the notices. It is always in view,
// and the rest of the page makes room for it.
const NoticesID = "notices"

type notices struct {
	// failure, news and question last until the user's next action.
	failure  error
	news     string
	question *question

	updateReady bool
	// closed holds the text of each warning that the user has closed.
	closed map[string]bool
}

type question struct {
	text, verb string
	confirmed  func()
}

// Fail shows why something that the user asked for was not done. It ignores nil.
func (s *Site) Fail(err error) {
	if err != nil {
		s.notices.failure = err
	}
}

// Tell shows that something was done which leaves no other trace on the page.
func (s *Site) Tell(news string) { s.notices.news = news }

// Confirm asks before something is done. Verb is the label of the button that does it.
func (s *Site) Confirm(text, verb string, confirmed func()) {
	s.notices.question = &question{text, verb, confirmed}
}

// clearPassing drops what was said about the user's last action.
func (n *notices) clearPassing() { n.failure, n.news, n.question = nil, "", nil }

type confirm struct{ verb string }

func (confirm) Do(q *question) { q.confirmed() }

// closePassing has nothing to do, since every action clears the passing notices.
type closePassing struct{}

func (closePassing) Do(*Site) {}

type closeWarning struct{ text string }

func (a closeWarning) Do(s *Site) { s.notices.closed[a.text] = true }

type update struct{}

func (update) Do(s *Site) { s.Update() }

type putOffUpdate struct{}

func (putOffUpdate) Do(s *Site) { s.notices.updateReady = false }

func closeButton(click action.Click) ui.Node { return ui.IconButton(click, ui.CloseIcon, "Dismiss") }

func (s *Site) noticeBar(warnings []Warning) ui.Node {
	n := &s.notices
	dismiss := action.OnClick(s, closePassing{})
	return ui.Region(NoticesID, h.Aria("live", "polite"),
		g.Iff(n.question != nil, func() ui.Node { return n.question.view(dismiss) }),
		ui.Error(n.failure, closeButton(dismiss)),
		g.Map(warnings, s.warning),
		g.Iff(n.updateReady, s.updateNotice),
		g.If(n.news != "", h.Div(h.Class("notice brief"), ui.TestID("news"), h.P(g.Text(n.news)), closeButton(dismiss))),
		g.Iff(n.question == nil, s.undoNotice))
}

func (q *question) view(cancel action.Click) ui.Node {
	return h.Div(h.Class("notice"), h.Role("alertdialog"), ui.Reveal("question", q.text), ui.WarningIcon, h.P(g.Text(q.text)),
		h.Div(h.Class("inline"), ui.Button(cancel, g.Text("Cancel")), ui.PrimaryButton(action.OnClick(q, confirm{q.verb}), g.Text(q.verb))))
}

func (s *Site) warning(warning Warning) ui.Node {
	if warning.Err == nil || s.notices.closed[warning.Err.Error()] {
		return nil
	}
	return ui.Error(warning.Err, warning.Remedy, closeButton(action.OnClick(s, closeWarning{warning.Err.Error()})))
}

func (s *Site) updateNotice() ui.Node {
	text := "A new version is ready. What you have entered stays."
	if s.atRisk() {
		text = "A new version is ready. Updating now loses what could not be saved."
	}
	return h.Div(h.ID("update"), h.Class("notice brief"), h.P(g.Text(text)),
		ui.PrimaryButton(action.OnClick(s, update{}), g.Text("Update")),
		closeButton(action.OnClick(s, putOffUpdate{})))
}
