package search

import (
	"cmp"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
)

// advice is the worker's, with what it was for.
type advice struct {
	*worker.Advice
	link query.Link
	// cheapest is the true cost of that link's cheapest deck, or [solver.Unreached].
	cheapest int
}

// advise asks for the advice that follows the answer. A preview with decks gets none,
// since each piece leads to another search, in which the preview has ended.
func (s *Screen) advise(ask func(worker.AdviceRequest)) {
	answer := s.answer.Answer
	request := worker.AdviceRequest{Search: s.editor.Search(), Empty: answer != nil && answer.Count.Sign() == 0}
	switch {
	case s.editor.IsPreview() && !request.Empty:
		s.advice.Drop()
		s.outdated = advice{}
	case answer != nil || s.editor.Unread == nil && !s.hasSkills():
		ask(request)
	default:
		s.advice.Drop()
	}
}

// advised returns the advice that has come for the link. For the moment that the
// rest usually takes, it also returns that for the link before.
func (s *Screen) advised() (current, outdated advice) {
	current = advice{cmp.Or(s.advice.Answer, &worker.Advice{}), s.editor.Link, solver.Unreached}
	if answer := s.answer.Answer; answer != nil && answer.Count.Sign() > 0 {
		current.cheapest = answer.CheapestBuild
	}
	if s.outdated.Advice != nil && (s.answer.Status().Brief() || s.advice.Status().Brief()) {
		return current, s.outdated
	}
	return current, advice{Advice: &worker.Advice{}}
}
