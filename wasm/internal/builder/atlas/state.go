// Package atlas is the screen that lists every deck that is worth its cost.
package atlas

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/files"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
)

// The screen's own settings. Sort names a skill, and row has the levels of the row that is open.
const maximalKey, sortKey, rowKey = "maximal", "sort", "row"

// Start leads to the unbeaten rows, since the cheapest of all rows have hardly a skill.
const Start = builder.AtlasPath + "?" + maximalKey + "=1"

// A Screen is the state of the atlas.
type Screen struct {
	app    *builder.App
	editor *query.Editor
	decks  *deckview.Decks

	// answer is asked only for what no known atlas covers. It has a worker of its
	// own, so that it goes on while the player looks at other screens.
	answer *jobs.Question[worker.Search, worker.Atlas]
	known  knownAtlases
	// highRows asks for a few rows to show meanwhile, and early has them once they have come.
	highRows  *jobs.Question[worker.Search, []byte]
	early     *atlas
	whyNone   query.WhyNone
	steps     *jobs.Question[worker.GrowthRequest, worker.Growth]
	downloads *jobs.Downloads[files.AtlasExport]

	// list is nil until there are rows for the link.
	list *list
	// opened is the deck of the link's row, or nil. openedAt is its place in the list, or -1.
	opened   *deckview.Found
	openedAt int
}

// A list is the rows that a link asks for.
type list struct {
	listKey
	// rows are in the link's order, and cut at its limit. Count is that before the cut.
	rows  []cards.AtlasRow
	count int
	// scrolled is how far the table is, in pixels.
	scrolled int
}

// A listKey is all that a list depends on.
type listKey struct {
	from *atlas
	// link has the filters and the order.
	link route.Route
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	s := &Screen{
		app:       app,
		answer:    jobs.NewQuestion(jobs.NewBriefRunner(app, worker.Binary), worker.FindAtlas),
		highRows:  jobs.NewQuestion(app.Adviser, worker.FindHighRows),
		steps:     jobs.NewQuestion(app.Adviser, worker.FindGrowth),
		downloads: jobs.NewDownloads(app, files.Binary, files.WriteAtlas, app.Fail),
	}
	s.editor = query.NewEditor(app, query.Dialect{Without: slices.Concat(query.Unweighted, query.Choosing), Check: s.checkSetting})
	s.decks, s.whyNone = deckview.New(app, s.editor), s.editor.NewWhyNone(worker.DiagnoseAtlas)
	refresh := app.WhileOn(builder.AtlasPath, s.show)
	s.highRows.OnReply = refresh
	s.answer.OnReply = func() {
		if s.answer.Answer.Whole {
			s.known.add(s.answer.Answer)
			refresh()
		}
	}
	return s
}

func (s *Screen) checkSetting(key, text string) error {
	switch key {
	case query.LimitKey:
		return query.CheckLimit(text, 0)
	case maximalKey:
		_, err := query.ParseFlag(text)
		return err
	case sortKey:
		if s.skillIndex(text) < 0 {
			return fmt.Errorf("no skill is called %q", text)
		}
		return nil
	case rowKey:
		// Levels that no row has open nothing.
		return nil
	}
	return query.ErrNoSuchSetting
}

func (s *Screen) skillIndex(nickname string) int {
	return slices.IndexFunc(s.app.Set().Skills, func(skill dataset.Skill) bool { return strings.EqualFold(skill.Nickname, nickname) })
}

func (s *Screen) maximalOnly() bool {
	on, _ := query.ParseFlag(s.editor.Own[maximalKey])
	return on
}

// Open implements [builder.Screen]. A damaged link gets the rows of what could be read.
func (s *Screen) Open(visit page.Visit) error {
	s.editor.Open(visit)
	s.known.asked = asked{s.editor.Search(), s.app.Set()}
	if s.known.covering(s.maximalOnly()) == nil {
		s.answer.Ask(s.known.asked.Search)
		s.highRows.Ask(s.known.asked.Search)
	} else {
		s.answer.Drop()
		s.highRows.Drop()
	}
	s.show()
	return nil
}

// isWhole reports whether the list has all of the link's rows.
func (s *Screen) isWhole() bool { return s.list != nil && s.list.from != s.early }

// show lists the link's rows, if they are known.
func (s *Screen) show() {
	if packed := s.highRows.Answer; packed == nil {
		s.early = nil
	} else if s.early == nil {
		s.early = &atlas{s.known.asked, cards.SplitAtlas(s.known.asked.set, *packed)}
	}
	key := listKey{cmp.Or(s.known.covering(s.maximalOnly()), s.early), s.editor.WithOwn(rowKey, "").Whole()}
	switch {
	case key.from == nil:
		s.list = nil
	case s.list == nil || s.list.listKey != key:
		s.list = s.newList(key)
	}
	s.opened, s.openedAt = s.findOpened()
	s.askForSteps()
	s.whyNone.Follow(s.editor.Search(), s.isWhole() && s.list.count == 0)
}

// weighed returns the link's query with the player's priorities.
func (s *Screen) weighed() solver.Query {
	q := s.editor.InForce()
	q.Wants = s.app.Profile().Query.Wants
	return q
}

func (s *Screen) newList(key listKey) *list {
	rows := key.from.within(s.editor.Query)
	if s.maximalOnly() {
		rows = slices.DeleteFunc(rows, func(row cards.AtlasRow) bool { return !row.Maximal() })
	}
	if skill := s.skillIndex(s.editor.Own[sortKey]); skill >= 0 {
		rows = byFallingLevel(rows, skill, s.app.Set().Skills[skill].MaxLevel)
	}
	return &list{listKey: key, rows: rows[:min(len(rows), s.editor.Limit(math.MaxInt))], count: len(rows)}
}

// byFallingLevel keeps the order within each level. Comparing rows would hold up the page.
func byFallingLevel(rows []cards.AtlasRow, skill, top int) []cards.AtlasRow {
	byLevel := make([][]cards.AtlasRow, top+1)
	for _, row := range rows {
		place := top - int(row.Levels()[skill])
		byLevel[place] = append(byLevel[place], row)
	}
	return slices.Concat(byLevel...)
}

// findOpened looks among all rows within the query, for a link may open one that is not listed.
func (s *Screen) findOpened() (deck *deckview.Found, position int) {
	if s.list == nil || s.editor.Own[rowKey] == "" {
		return nil, -1
	}
	row := s.list.from.row(s.editor.Own[rowKey])
	if row == nil || !isWithin(row, leastLevels(s.app.Set(), s.editor.Query), s.editor.Query.MaxCost) {
		return nil, -1
	}
	deck = &deckview.Found{Deck: new(worker.NewDeck(row.Unpack(s.app.Set()).Build)), Query: new(s.weighed()), Chosen: true}
	return deck, slices.IndexFunc(s.list.rows, func(listed cards.AtlasRow) bool { return bytes.Equal(listed, row) })
}
