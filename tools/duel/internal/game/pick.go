package game

import (
	"slices"

	"supportdeck/tools/duel/internal/ability"
)

// This file finds the cards that a step acts on.

// purpose returns the first of some steps that does more than choose or show cards.
func purpose(steps []ability.Step) *ability.Step {
	for i := range steps {
		switch s := &steps[i]; {
		case s.Steps != nil:
			return purpose(s.Steps)
		case s.Op != ability.Choose && s.Op != ability.Reveal:
			return s
		}
	}
	return &steps[0]
}

// pick returns the cards that a step acts on, and whether there are as many as it asks for.
func (g *Game) pick(sc *scope, c *ability.Cards, purpose *ability.Step) (cards []ref, enough bool) {
	wanted := 1
	switch c.Pick {
	case ability.All:
		cards = g.candidates(sc, c)
	case ability.InAnyOrder:
		cards = g.candidates(sc, c)
		g.chooseCards(sc, cards, len(cards), purpose)
		// The favourite goes last, so that it ends on top.
		slices.Reverse(cards)
	case ability.ByChoice:
		wanted = g.chooseCount(sc, c)
		cards = g.chooseCards(sc, g.choosable(sc, c), wanted, purpose)
		if c.From == ability.Seen {
			sc.rest = without(sc.seen, cards)
		}
	default:
		wanted = g.chooseCount(sc, c)
		cards = g.end(sc, c, wanted)
	}
	return cards, len(cards) > 0 && (c.UpTo || len(cards) >= wanted)
}

func (g *Game) choosable(sc *scope, c *ability.Cards) []ref {
	return slices.DeleteFunc(g.candidates(sc, c), func(r ref) bool {
		gone := c.From != ability.InZone && !g.isPresent(r)
		return gone || r.player != sc.this.player && g.is(r, ability.NoOpponentsChoice)
	})
}

func without(refs, taken []ref) []ref {
	return slices.DeleteFunc(slices.Clone(refs), func(r ref) bool { return slices.Contains(taken, r) })
}

// end returns up to count cards from the top or the bottom of a pile, the outermost first.
func (g *Game) end(sc *scope, c *ability.Cards, count int) (cards []ref) {
	r := sc.zone(c)
	ids := g.pile(r).all()
	for i := range min(count, len(ids)) {
		r.id = ids[len(ids)-1-i]
		if c.Pick == ability.Bottom {
			r.id = ids[i]
		}
		cards = append(cards, r)
	}
	return cards
}
