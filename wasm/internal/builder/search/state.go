// Package search is the screen that counts and lists the decks for exact levels.
package search

import (
	"cmp"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
)

// The screen's own settings.
const orderKey, namesKey = "order", "names"

// byCarriers is the order that only the page has.
const byCarriers = "carriers"

var dialect = query.Dialect{Without: append([]string{"no-awakening"}, query.Unweighted...), Check: checkSetting}

func checkSetting(key, text string) (err error) {
	switch key {
	case query.LimitKey:
		err = query.CheckLimit(text, 0)
	case orderKey:
		if text != byCarriers {
			_, err = solver.ParseOrder(text)
		}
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

	answer *jobs.Question[worker.ListRequest, worker.Answer]
	// more fetches a further page, which is then added to the answer.
	more   *jobs.Question[worker.ListRequest, worker.Decks]
	advice *jobs.Question[worker.AdviceRequest, worker.Advice]
	// outdated is the advice for the link before, if there was any.
	outdated advice
	// files is asked only if the counts leave open which files get any decks.
	files     *jobs.Question[worker.ResultRequest, []worker.FileKind]
	downloads *jobs.Downloads[worker.ResultRequest]

	// exportLimit is how many decks a file holds if it cannot hold all. The link's limit goes first.
	exportLimit int
	// exploring says that a narrow screen shows the advice in place of the decks.
	exploring bool
}

// New returns the screen.
func New(app *builder.App) builder.Screen {
	editor := query.NewEditor(app, dialect)
	s := &Screen{
		app: app, editor: editor, decks: deckview.New(app, editor),
		exportLimit: worker.DefaultDownload,
		answer:      jobs.NewQuestion(app.Solver, worker.Solve),
		more:        jobs.NewQuestion(app.Solver, worker.List),
		advice:      jobs.NewQuestion(app.Adviser, worker.Advise),
		files:       jobs.NewQuestion(jobs.NewRunner(app, worker.Binary), worker.ListFiles),
		downloads:   jobs.NewDownloads(app, worker.Binary, worker.WriteResult, app.Fail),
	}
	s.answer.OnReply = app.WhileOn(builder.SearchPath, func() {
		s.advise(s.advice.Ask)
		s.askForFiles()
	})
	return s
}

// Open implements [builder.Screen].
func (s *Screen) Open(visit page.Visit) error {
	before := s.answer.Answer
	if s.advice.Answer != nil {
		s.outdated, _ = s.advised()
	}
	otherSet := s.editor.Open(visit)
	s.ask(visit.Cause)
	s.askForFiles()
	if s.answer.Answer != before {
		s.more.Drop()
	}
	if visit.Cause == page.Followed {
		s.exploring = false
	}
	if otherSet {
		s.answer.Outdated, s.outdated = nil, advice{}
	}
	// Before any level is chosen, nothing else has started it.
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
	s.advise(advise)
}

// Waiting implements [page.Waiter].
func (s *Screen) Waiting() bool { return s.answer.Awaited() }

func (s *Screen) hasSkills() bool { return len(s.editor.Query.Skills) > 0 }

// listing returns the link's order and limit, which checkSetting has passed.
func (s *Screen) listing() worker.Listing {
	order, _ := solver.ParseOrder(s.editor.Own[orderKey])
	return worker.Listing{Order: order, Grouped: s.editor.Own[orderKey] == byCarriers, Limit: s.editor.Limit(resultfile.NoLimit)}
}

func (s *Screen) naming() resultfile.Naming {
	naming, _ := resultfile.ParseNaming(cmp.Or(s.editor.Own[namesKey], string(resultfile.Short)))
	return naming
}

func (s *Screen) listRequest(wanted worker.Page) worker.ListRequest {
	return worker.ListRequest{Search: s.editor.Search(), Listing: s.listing(), Page: wanted}
}

// pageLimit returns how many more decks may be fetched at once.
func (s *Screen) pageLimit(shown int) int {
	most := deckview.MaxShown
	if limit := s.listing().Limit; limit != resultfile.NoLimit {
		most = min(most, limit)
	}
	return min(worker.PageSize, most-shown)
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
