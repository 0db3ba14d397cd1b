package query

import (
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

// An Editor holds a screen's link, and what is being typed to change it. Its
// actions only [Editor.Go] to another link, which the screen then opens.
type Editor struct {
	Link
	// Unread says what of the URL could not be read. Link has the rest.
	Unread error

	dialect Dialect
	// otherSet is the title of the card set that the link was made with, if that is not the one in use.
	otherSet string
	// cap and formation are two fields for one setting.
	cap, formation field
	// capBefore is the cap before what is being typed.
	capBefore int
	// explained is the nickname of the skill whose effects are shown, or "".
	explained string
	cards     map[cardList]field
	// opened is the set at the last Open.
	opened *dataset.Set
}

// A field is typed text, and what is wrong with it.
type field struct {
	text string
	err  error
}

// NewEditor returns the editor of a screen's links.
func NewEditor(app *builder.App, dialect Dialect) *Editor {
	return &Editor{Link: Link{app: app}, dialect: dialect, cards: map[cardList]field{}}
}

// Open reads the URL, and has it show the profile as it is now. It reports whether
// the card set has changed, so that what was worked out before cannot be drawn.
func (e *Editor) Open(visit page.Visit) (newSet bool) {
	before := e.Query.MaxCost
	newSet = e.Read(visit.Route)
	changed := e.settlePreview()
	if e.Unread == nil && (changed || e.origin == personal) {
		e.app.Correct(e.Route())
	}
	if visit.Cause != page.Refreshed || e.Query.MaxCost != before {
		e.resetFields()
	}
	return newSet
}

// Read is Open for a link that is not the page's.
func (e *Editor) Read(link route.Route) (newSet bool) {
	newSet = e.opened != e.app.Set()
	e.opened = e.app.Set()
	e.Link, e.Unread = e.dialect.Parse(e.app, link)
	e.otherSet = e.app.OtherSet(link)
	return newSet
}

func (e *Editor) resetFields() {
	e.cap.follow(e.Query, 1)
	e.formation.follow(e.Query, dataset.FormationShare)
	for list, typed := range e.cards {
		e.cards[list] = field{text: typed.text}
	}
}

// Change goes to the link of a changed query. The change must not write to the query's lists.
func (e *Editor) Change(change func(*solver.Query)) {
	q := e.Query
	change(&q)
	e.Go(e.With(q))
}
