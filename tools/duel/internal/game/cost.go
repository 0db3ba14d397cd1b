package game

import "supportdeck/tools/duel/internal/ability"

// canPay checks each part of a cost alone. The grammar accepts no cost whose parts could need the same card.
func (g *Game) canPay(sc *scope) bool {
	for i := range sc.ability.Cost {
		s := &sc.ability.Cost[i]
		if s.Op != ability.Shuffle && len(g.choosable(sc, &s.Cards)) < g.needed(sc, &s.Cards) {
			return false
		}
	}
	return true
}

// needed is how many cards a part of a cost takes at least.
func (g *Game) needed(sc *scope, c *ability.Cards) int {
	switch {
	case c.UpTo:
		return 0
	case c.Pick == ability.All:
		return 1
	}
	return g.amount(sc, &c.Count)
}

// pay pays all of the cost, or nothing.
func (g *Game) pay(sc *scope) bool {
	if !g.canPay(sc) {
		return false
	}
	// The text's "that card" is never one of the cost's.
	seen := sc.seen
	g.run(sc, sc.ability.Cost)
	sc.seen = seen
	return true
}
