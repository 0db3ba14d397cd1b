// Package search is the screen that counts and lists the decks for exact levels.
package search

import (
	"cmp"
	"fmt"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

const (
	// pageSize is how many decks are fetched at a time.
	pageSize = 20
	// maxShown bounds the decks on the page, so that a phone can draw them.
	maxShown = 200
)

// The screen's own settings.
const orderKey, limitKey, namesKey = "order", "limit", "names"

// Dialect reads the screen's links.
var Dialect = query.Dialect{Without: []string{"want", "no-awakening"}, Check: checkSetting}

func checkSetting(key, text string) (err error) {
	switch key {
	case limitKey:
		if limit, bad := strconv.Atoi(text); bad != nil || limit < 0 {
			err = fmt.Errorf("%q is not a whole number", text)
		}
	case orderKey:
		_, err = solver.ParseOrder(text)
	case namesKey:
		_, err = resultfile.ParseNaming(text)
	default:
		err = query.ErrNoSuchSetting
	}
	return err
}

// A Screen is the state of the search.
type Screen struct {
	app    *builder.App
	editor *query.Editor
	decks  *deckview.Decks
	// set is the one that the answers are about.
	set *dataset.Set

	answer *jobs.Question[worker.ListRequest, worker.Answer]
	// more fetches a further page, which is then added to the answer.
	more      *jobs.Question[worker.ListRequest, worker.Decks]
	advice    *jobs.Question[worker.AdviceRequest, worker.Advice]
	downloads *jobs.Downloads[worker.ResultRequest]

	// exploring says that a narrow screen shows the advice in place of the decks.
	exploring bool
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, Dialect)
	s := &Screen{
		app: app, editor: editor, decks: deckview.New(app, editor),
		answer:    jobs.NewQuestion(app.Solver, worker.Solve),
		more:      jobs.NewQuestion(app.Solver, worker.List),
		advice:    jobs.NewQuestion(app.Adviser, worker.Advise),
		downloads: jobs.NewDownloads(app, worker.Binary, worker.WriteResult, app.Fail),
	}
	s.answer.OnReply = func() { s.advice.Ask(s.adviceRequest()) }
	return s
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	before := s.answer.Answer
	s.editor.Open(visit)
	s.ask(visit.Cause)
	if s.answer.Answer != before {
		s.more.Drop()
	}
	if visit.Cause == page.Followed {
		s.exploring = false
	}
	if s.set != s.app.Set() {
		// What was worked out for another set cannot be drawn with this one.
		s.set, s.answer.Outdated, s.advice.Outdated = s.app.Set(), nil, nil
	}
	s.app.Solver.Warm()
	return nil
}

// ask takes up earlier answers after Back, so that the page is as it was left.
func (s *Screen) ask(cause page.Cause) {
	solve, advise := s.answer.Ask, s.advice.Ask
	if cause == page.Returned {
		solve, advise = s.answer.Recall, s.advice.Recall
	}
	if s.editor.Unread == nil && s.hasSkills() {
		solve(s.listRequest(worker.Page{Limit: s.pageLimit(0)}))
	} else {
		s.answer.Drop()
		s.answer.Outdated = nil
	}
	if s.answer.Answer != nil || s.editor.Unread == nil && !s.hasSkills() {
		advise(s.adviceRequest())
	} else {
		s.advice.Drop()
	}
}

func (s *Screen) hasSkills() bool { return len(s.editor.Query.Skills) > 0 }

// listing returns the link's order and limit, which checkSetting has passed.
func (s *Screen) listing() worker.Listing {
	order, _ := solver.ParseOrder(s.editor.Own[orderKey])
	limit, err := strconv.Atoi(s.editor.Own[limitKey])
	if err != nil {
		limit = resultfile.NoLimit
	}
	return worker.Listing{Order: order, Limit: limit}
}

func (s *Screen) naming() resultfile.Naming {
	naming, _ := resultfile.ParseNaming(cmp.Or(s.editor.Own[namesKey], string(resultfile.Short)))
	return naming
}

func (s *Screen) listRequest(wanted worker.Page) worker.ListRequest {
	return worker.ListRequest{Search: s.editor.Search(), Listing: s.listing(), Page: wanted}
}

func (s *Screen) adviceRequest() worker.AdviceRequest {
	request := worker.AdviceRequest{Search: s.editor.Search(), Listing: s.listing()}
	if answer := s.answer.Answer; answer != nil {
		request.Empty, request.FilesInDoubt = answer.Count.Sign() == 0, answer.Files.InDoubt
	}
	return request
}

// pageLimit returns how many more decks may be fetched at once.
func (s *Screen) pageLimit(shown int) int {
	most := maxShown
	if limit := s.listing().Limit; limit != resultfile.NoLimit {
		most = min(most, limit)
	}
	return min(pageSize, most-shown)
}

// countShown returns the number of an answer's decks on the page.
func countShown(answer *worker.Answer) int {
	shown := len(answer.Decks.Decks)
	for _, deck := range answer.Decks.Decks {
		if deck.Others != nil {
			shown += len(deck.Others.Decks)
		}
	}
	return shown
}

// shown returns the answer on the page, or nil. For the moment that the next one
// usually takes, that is the one before, faded, which is calmer than a blank page.
func (s *Screen) shown() *worker.Answer {
	if status := s.answer.Status(); s.answer.Answer == nil && status.Running && !status.Slow {
		return s.answer.Outdated
	}
	return s.answer.Answer
}

// advised returns the advice that has come for the link, and that for the link before.
func (s *Screen) advised() (current, outdated *worker.Advice) {
	none := &worker.Advice{}
	return cmp.Or(s.advice.Answer, none), cmp.Or(s.advice.Outdated, none)
}
