package query

import (
	"slices"
	"strconv"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/page"
)

// An Editor holds a screen's link, and what is being typed to change it. Its
// actions only go to another link, which the screen then opens.
type Editor struct {
	Link
	// Unread says what of the URL could not be read. Nothing is solved meanwhile.
	Unread error

	app     *builder.App
	dialect Dialect
	cap     field
	cards   map[cardList]field
	// collection is the one at the last Open.
	collection string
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

// Open reads a link.
func (e *Editor) Open(visit page.Visit) {
	before := e.Query
	e.Link, e.Unread = e.dialect.Parse(e.app.Set(), visit.Route)
	e.dropOutdatedPreview(before)
	if visit.Cause == page.Refreshed {
		return
	}
	if typed, err := parseCap(e.cap.text); err != nil || typed != e.Query.MaxCost {
		e.cap = field{}
		if e.Query.Capped() {
			e.cap.text = strconv.Itoa(e.Query.MaxCost)
		}
	}
	for list, typed := range e.cards {
		e.cards[list] = field{text: typed.text}
	}
}

// dropOutdatedPreview forgets what the player might obtain or evolve, if that was
// asked of the collection as it used to be.
func (e *Editor) dropOutdatedPreview(before solver.Query) {
	q := &e.Query
	changed := e.collection != e.app.Collection.Encoded
	e.collection = e.app.Collection.Encoded
	if changed && len(q.Obtain)+len(q.Evolve) > 0 && slices.Equal(q.Obtain, before.Obtain) && slices.Equal(q.Evolve, before.Evolve) {
		q.Obtain, q.Evolve = nil, nil
		e.app.Correct(e.Route())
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
