package search

import (
	"slices"

	"supportdeck/wasm/internal/builder/worker"
)

type moreDecks struct{}

func (moreDecks) Do(s *Screen) {
	if answer := s.answer.Answer; answer != nil {
		s.fetch(0, answer.Decks, func(longer worker.Decks) { answer.Decks = longer })
	}
}

// moreOfGroup opens a group, or lists more of it. A group goes by its first deck.
type moreOfGroup struct{ first worker.DeckID }

func (a moreOfGroup) Do(s *Screen) {
	first := s.firstOfGroup(a.first)
	if first == nil {
		return
	}
	others := worker.Decks{Next: 1}
	if first.Others != nil {
		others = *first.Others
	}
	s.fetch(first.Group, others, func(longer worker.Decks) { first.Others = &longer })
}

type toggleGroup struct{ first worker.DeckID }

func (a toggleGroup) Do(s *Screen) {
	if first := s.firstOfGroup(a.first); first != nil && first.Others != nil {
		s.more.Drop()
		first.Others = nil
	} else {
		moreOfGroup(a).Do(s)
	}
}

// firstOfGroup returns nil if the deck is of an earlier answer.
func (s *Screen) firstOfGroup(id worker.DeckID) *worker.Deck {
	if s.answer.Answer == nil {
		return nil
	}
	decks := s.answer.Answer.Decks.Decks
	at := slices.IndexFunc(decks, func(deck worker.Deck) bool { return deck.ID == id && deck.Group > 0 })
	if at < 0 {
		return nil
	}
	return &decks[at]
}

// fetch asks for the page after a list of the answer's, and passes on the two together.
func (s *Screen) fetch(group int, list worker.Decks, fetched func(longer worker.Decks)) {
	answer := s.answer.Answer
	// The deck that leads the page may be from any group, and is not listed twice.
	isLead := func(deck worker.Deck) bool { return deck.Group == 0 && deck.ID == answer.Decks.Decks[0].ID }
	s.more.Drop()
	s.more.OnReply = func() {
		longer := *s.more.Answer
		longer.Decks = slices.Concat(list.Decks, slices.DeleteFunc(longer.Decks, isLead))
		fetched(longer)
	}
	s.more.Ask(s.listRequest(worker.Page{Group: group, Offset: list.Next, Limit: s.pageLimit(countShown(answer))}))
}

// explore shows the advice in place of the decks, or the other way round.
type explore struct{ advice bool }

func (a explore) Do(s *Screen) { s.exploring = a.advice }

type scrollTo struct{ id string }

func (a scrollTo) Do(s *Screen) { s.app.ScrollTo(a.id) }
