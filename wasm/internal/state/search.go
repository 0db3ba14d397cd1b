package state

import (
	"errors"
	"net/url"
	"strconv"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/sets"
)

const (
	// PageSize is how many decks are fetched at a time.
	PageSize = 20
	// MaxShown bounds the decks on the page, so that a phone can draw them.
	MaxShown = 200
)

// The search's runners, as the argument of Cancel and Retry. Each has its own
// worker, so advice and downloads never hold up an answer.
const (
	SolveRunner    = "solve"
	AdviceRunner   = "advice"
	DownloadRunner = "download"
)

type solverRunner = jobs.Runner[protocol.Request, protocol.Reply]

// A Search is the state of the search screen.
type Search struct {
	Link
	// Unread says what of the URL could not be read. Nothing is solved meanwhile.
	Unread error
	// Typed holds the text of each field, by its setting's key, and Mistyped what is wrong with it.
	Typed    map[string]string
	Mistyped map[string]error

	// Answer is the latest one. Unless Current, it is for an earlier link.
	Answer  *Answer
	Current bool
	// Advice is for the link. Outdated stands in, dimmed, for the pieces still to come.
	Advice, Outdated protocol.Advice

	Solving, Advising, Downloading jobs.Status

	// Exploring says that a narrow screen shows the advice in place of the decks.
	Exploring bool
	// Slot is the card whose alternatives are open, or nil.
	Slot *Slot

	runners map[string]*solverRunner
}

// An Answer is a result, with the decks fetched so far.
type Answer struct {
	protocol.Summary
	Query solver.Query
	Decks protocol.Decks
	// Groups holds the opened groups' decks past their cheapest. The first group is 1.
	Groups map[int]*protocol.Decks
}

// Shown returns the number of decks on the page.
func (a *Answer) Shown() int {
	shown := len(a.Decks.Decks)
	for _, group := range a.Groups {
		shown += len(group.Decks)
	}
	return shown
}

func (a *App) initSearch() {
	s := &a.Search
	*s = Search{Link: NewLink(solver.NewQuery()), Typed: map[string]string{}, Mistyped: map[string]error{}}
	s.runners = map[string]*solverRunner{}
	for name, status := range map[string]*jobs.Status{SolveRunner: &s.Solving, AdviceRunner: &s.Advising, DownloadRunner: &s.Downloading} {
		s.runners[name] = jobs.NewRunner[protocol.Request, protocol.Reply](a.host, protocol.SolverBinary, status)
	}
}

func (a *App) openSearch(values url.Values, damage error) {
	s := &a.Search
	link, err := parseLink(a.Set, values)
	s.Link, s.Unread, s.Exploring = link, errors.Join(damage, err), false
	s.resetCapText()
	a.solve()
}

// changeSearch makes a change of the user's. A step is one for the Back button.
func (a *App) changeSearch(link Link, step bool) {
	a.Search.Link, a.Search.Unread = link, nil
	a.host.SetFragment(fragment(SearchScreen, link.settings()), step)
	a.solve()
}

func (s *Search) resetCapText() {
	s.Typed[CapKey], s.Mistyped[CapKey] = "", nil
	if s.Query.Capped() {
		s.Typed[CapKey] = strconv.Itoa(s.Query.MaxCost)
	}
}

// solve drops all that is known or under way for the link before, and starts on this one.
func (a *App) solve() {
	s := &a.Search
	a.host.Remember(sets.LastSearch, s.Href())
	s.Outdated.Add(s.Advice)
	s.Advice, s.Current, s.Slot = protocol.Advice{}, false, nil
	s.runners[SolveRunner].Cancel()
	s.runners[AdviceRunner].Cancel()
	switch {
	case s.Unread != nil:
		s.Answer = nil
	case len(s.Query.Skills) == 0:
		s.Answer = nil
		a.advise(protocol.Welcome)
	default:
		request := a.request(protocol.Solve)
		request.Page = protocol.Page{Limit: s.pageLimit(0)}
		s.runners[SolveRunner].Run(request, func(reply protocol.Reply) {
			s.Answer = &Answer{Summary: *reply.Summary, Query: request.Query, Decks: *reply.Decks, Groups: map[int]*protocol.Decks{}}
			s.Current = true
			a.advise(protocol.Advise)
		})
	}
	s.runners[SolveRunner].Warm()
}

func (a *App) advise(task protocol.Task) {
	a.Search.runners[AdviceRunner].Run(a.request(task), func(reply protocol.Reply) { a.Search.Advice.Add(reply.Advice) })
}

func (a *App) request(task protocol.Task) protocol.Request {
	s := &a.Search
	request := protocol.Request{Task: task, Set: a.Ref, Query: s.Query, Order: s.Order, Limit: s.Limit, Naming: s.Naming}
	if s.Mine {
		request.Mine = a.Collection.encoded
	}
	return request
}

// pageLimit returns how many more decks may be fetched at once.
func (s *Search) pageLimit(shown int) int {
	limit := min(PageSize, MaxShown-shown)
	if s.Limit != resultfile.NoLimit {
		limit = min(limit, s.Limit-shown)
	}
	return limit
}

// Full reports whether the page may show no more decks.
func (s *Search) Full() bool { return s.pageLimit(s.Answer.Shown()) <= 0 }

// Selection returns the decks that a download of the answer holds.
func (s *Search) Selection() resultfile.Selection {
	return protocol.Select(s.Order, s.Limit, s.Answer.Count)
}

// Files returns the files that a download of the answer has anything for.
func (s *Search) Files() []protocol.FileKind {
	if s.Advice.Files != nil {
		return s.Advice.Files
	}
	return s.Answer.Files
}
