package optimize

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A completion turns the choices in hand into a real deck, by branch and bound. It minds what
// the bounds leave out: that copies run out or get harder to make, that opposed cards bar each
// other, and that a card's highest value and lowest rank may be those of different states.
type completion struct {
	*search
	// limit is the rank to beat, and picks are the cards of the deck that set it.
	limit rank
	picks []pick
	// anyDeck ends the completion at its first deck.
	anyDeck bool

	// cards are the pins, and the carriers that took a slot. The deck starts with them.
	cards []*card
	deck  []*offer
	// states is by the number of cards in the deck.
	states    [query.MaxSize + 1]deckState
	evolution cover.Evolution
	scratch   cover.Need
}

type deckState struct {
	// low and high are what the deck misses before and after any free evolving.
	low, high cover.Need
	barred    uint64
	// Scratch for tryFillers.
	tried  []*offer
	terms  []terms
	served []*rules.Supply
	done   []*offer
}

// complete returns the deck of the lowest rank for the choices in hand, if that beats the limit.
func (s *search) complete(n *node, limit rank) *found {
	c := &s.completion
	floor := 0
	if s.effortBounds == nil {
		floor = n.spent.cost() + s.costs.Cheapest(&n.need, n.slots, min(s.maxCost, (limit-1).cost())-n.spent.cost())
	}
	if !c.run(floor, limit) {
		return nil
	}
	return c.found()
}

// found returns the deck of the latest run.
func (c *completion) found() *found {
	deck := &found{levels: make([]uint8, c.setSkills), rank: c.limit, cards: slices.Clone(c.picks)}
	for _, chosen := range c.chosen {
		deck.levels[chosen.skill.index] = uint8(chosen.level)
		deck.score += chosen.skill.weight * chosen.level
	}
	return deck
}

// run reports whether a deck beats the limit. It takes a cost that none is below. Mostly one
// has that cost, and is found much sooner if no other is allowed.
func (c *completion) run(floor int, limit rank) bool {
	c.cards = append(c.cards[:0], c.pins...)
	start := &c.states[0]
	start.high = cover.Need{}
	for _, chosen := range c.chosen {
		start.high.Require(chosen.carrier.needs, chosen.carrier.thresholds[chosen.level], &noTotals)
		if chosen.tookSlot {
			c.cards = append(c.cards, chosen.carrier.card)
		}
	}
	start.low = start.high
	return upToCost(floor) < limit && c.beats(upToCost(floor)) || c.beats(limit)
}

var noTotals cover.Totals

func (c *completion) beats(limit rank) bool {
	c.limit = limit
	c.fill(0)
	return c.limit < limit
}

// fill tries each way to go on from the deck in hand, which has that rank.
func (c *completion) fill(spent rank) {
	state, slots := &c.states[len(c.deck)], c.size-len(c.deck)
	switch {
	case len(c.deck) < len(c.cards):
		c.tryStates(spent)
	case c.stopped() || !c.mayMeet(&state.high, slots, spent, c.limit):
	case state.high.Open != 0:
		c.tryFillers(c.fillers[state.high.First()], spent)
	default:
		c.evolve(spent)
		// A further card, if it costs nothing, may save more copies than it takes.
		for affiliation := range state.low.Open.All() {
			if slots > 0 {
				c.tryFillers(c.fillers[affiliation], spent)
			}
		}
	}
}

// tryStates tries each offer of the next card, unless the cards that are left fail at their best.
func (c *completion) tryStates(spent rank) {
	later := c.cards[len(c.deck):]
	if len(later[0].offers) > 1 {
		c.scratch = c.states[len(c.deck)].high
		least := spent
		for _, card := range later {
			c.scratch.Supply(card.Affiliations, card.Value)
			least += card.rank
		}
		if !c.mayMeet(&c.scratch, c.size-len(c.cards), least, c.limit) {
			return
		}
	}
	for _, o := range later[0].offers {
		if spent+o.rank < c.limit {
			c.try(o, spent)
		}
	}
}

// tryFillers tries the offers that have one open affiliation, for some card must.
//
// It passes over an offer if an earlier one serves for it. A deck with that offer could swap the
// earlier one in, or holds it too and has been tried. But in a plan it may hold that card in another
// state, and so have used up its owned copies. So once an owned card has served, none of its
// own offers is passed over.
func (c *completion) tryFillers(fillers []*offer, spent rank) {
	state := &c.states[len(c.deck)]
	state.tried, state.terms, state.served, state.done = state.tried[:0], state.terms[:0], state.served[:0], state.done[:0]
	// What an offer adds past the need does not set it apart.
	open, enough := state.low.Open, state.low.Highest()
	for _, o := range fillers {
		if spent+o.rank >= c.limit {
			break
		}
		if o.copies == 0 || o.carries&state.barred != 0 {
			continue
		}
		own := terms{cover.Gain{Affiliations: o.affiliations & open, Value: min(o.high, enough)}, min(o.low, enough), o.nextRank(), o.carries}
		switch server := state.serverFor(o, &own, c.capped()); {
		case server == nil || slices.Contains(state.served, o.supply):
			state.tried, state.terms = append(state.tried, o), append(state.terms, own)
			if !o.done {
				c.try(o, spent)
			}
		case server.supply != nil && !slices.Contains(state.served, server.supply):
			state.served = append(state.served, server.supply)
		}
		if !o.done {
			o.done = true
			state.done = append(state.done, o)
		}
	}
	for _, o := range state.done {
		o.done = false
	}
}

// serverFor returns an offer that has been tried and serves for this one, or nil. Of an owned
// card in a plan it must be another card.
func (d *deckState) serverFor(o *offer, own *terms, capped bool) *offer {
	for i := range d.terms {
		if d.terms[i].servesFor(own, capped) && (o.supply == nil || d.tried[i].supply != o.supply) {
			return d.tried[i]
		}
	}
	return nil
}

func (c *completion) try(o *offer, spent rank) {
	before, after := &c.states[len(c.deck)], &c.states[len(c.deck)+1]
	after.low.SetAfter(&before.low, o.affiliations, o.low)
	after.high.SetAfter(&before.high, o.affiliations, o.high)
	after.barred = before.barred | o.bars
	c.deck = append(c.deck, o)
	o.copies--
	if o.supply == nil {
		c.fill(spent + o.rank)
	} else {
		supply := *o.supply
		c.fill(spent + o.rankFrom(o.supply))
		*o.supply = supply
	}
	o.copies++
	c.deck = c.deck[:len(c.deck)-1]
}

// evolve keeps the deck in hand, if it beats the limit with the evolving that it needs.
func (c *completion) evolve(spent rank) {
	e := &c.evolution
	e.Cards = e.Cards[:0]
	for _, o := range c.deck {
		e.Cards = append(e.Cards, cover.ByStages(o.affiliations, o.high-o.low))
	}
	if !e.Cheapest(&c.states[len(c.deck)].low, int((c.limit-1-spent)/perCopy)) {
		return
	}
	c.limit, c.picks = spent, c.picks[:0]
	for n, o := range c.deck {
		c.limit += rank(e.Gains[n]) * perCopy
		c.picks = append(c.picks, pick{o.card, o.state + dataset.State(e.Gains[n])})
	}
	if c.anyDeck {
		c.limit = noRank
	}
}
