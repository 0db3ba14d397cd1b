package query

import (
	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/page"
)

// An Editor holds a screen's link, and what is being typed to change it. Its
// actions only go to another link, which the screen then opens.
type Editor struct {
	Link
	// Unread says what of the URL could not be read. Link has the rest.
	Unread error

	app     *builder.App
	dialect Dialect
	// cap and formation are two fields for one setting.
	cap, formation field
	// explained is the nickname of the skill whose effects are shown, or "".
	explained string
	cards     map[cardList]field
	// set is that at the last Open.
	set *dataset.Set
}

// A field is typed text, and what is wrong with it.
type field struct {
	text string
	err  error
}

// NewEditor returns the editor of a screen's links.
func NewEditor(app *builder.App, dialect Dialect) *Editor {
	return &Editor{app: app, dialect: dialect, cards: map[cardList]field{}}
}

// Open reads a link. One without settings gets the player's own. It reports whether
// the card set has changed, so that what was worked out before cannot be drawn.
func (e *Editor) Open(visit page.Visit) (otherSet bool) {
	otherSet = e.set != e.app.Set()
	e.set = e.app.Set()
	if personal := e.app.Personal(visit.Path()); visit.Cause == page.Followed && visit.Route == visit.Path() && personal != visit.Route {
		visit.Route = personal
		e.app.Correct(personal)
	}
	e.Link, e.Unread = e.dialect.Parse(e.app.Set(), visit.Route)
	e.settlePreview()
	if visit.Cause != page.Refreshed {
		e.resetFields()
	}
	return otherSet
}

func (e *Editor) resetFields() {
	e.cap.follow(e.Query, 1)
	e.formation.follow(e.Query, dataset.FormationShare)
	for list, typed := range e.cards {
		e.cards[list] = field{text: typed.text}
	}
}

// Search returns the link's query as a worker takes it.
func (e *Editor) Search() worker.Search {
	search := worker.Search{Set: e.app.Sets.Ref, Query: e.Query}
	if e.Mine {
		search.Mine = e.app.Collection.Encoded
	}
	return search
}

// Change goes to the link of a changed query. The change must not write to the query's lists.
func (e *Editor) Change(change func(*solver.Query)) {
	q := e.Query
	change(&q)
	e.app.Go(e.With(q).Route())
}
