package optimize

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
)

// An evolution finds the fewest stages that a deck's flexible cards must evolve by.
// Each stage adds a tenth to a card's value.
type evolution struct {
	deck []*offer
	// most is the highest sum of stages that is still of use.
	most         int
	stages, best stages
	found        bool
	// short is what is missing, by the number of cards that have their stages.
	short   [query.MaxSize + 1]cover.Need
	scratch cover.Need
}

// stages has a number for each card of a deck.
type stages [query.MaxSize]dataset.State

// fewest returns stages that make up what is short, if at most that many do.
func (e *evolution) fewest(deck []*offer, short *cover.Need, most int) (stages, bool) {
	e.deck, e.most, e.found = deck, most, false
	e.short[0] = *short
	e.choose(0, 0)
	return e.best, e.found
}

// choose tries the stages of the cards from n on.
func (e *evolution) choose(n, used int) {
	short := &e.short[n]
	if used+int(short.Highest()) > e.most {
		return
	}
	if short.Open == 0 {
		clear(e.stages[n:])
		e.best, e.most, e.found = e.stages, used-1, true
		return
	}
	e.scratch = *short
	for _, later := range e.deck[n:] {
		e.scratch.Supply(later.affiliations, later.high-later.low)
	}
	if e.scratch.Open != 0 {
		return
	}
	card := e.deck[n]
	highest := card.high - card.low
	if card.affiliations&short.Open == 0 {
		highest = 0
	}
	for stages := highest; stages >= 0; stages-- {
		e.stages[n] = dataset.State(stages)
		e.short[n+1].SetAfter(short, card.affiliations, stages)
		e.choose(n+1, used+int(stages))
	}
}
