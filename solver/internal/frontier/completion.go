package frontier

import (
	"slices"

	"supportdeck/solver/internal/cover"
)

// A completion turns an opening into real decks, by branch and bound. It minds what
// the finder leaves out: that copies run out, that opposed cards bar each other, and
// that a carrier's highest value and lowest cost may be those of different states. The
// finder's costs are its bounds, so it seldom takes a wrong turn.
type completion struct {
	*walk
	// limit is the full cost to beat, and floor one that cannot be beaten.
	limit, floor fullCost
	// ties is set if a deck that is only easier to make beats another. Then picks
	// holds the best so far.
	ties  bool
	picks []Pick

	// carriers are those of the opening that take a slot. The deck starts with them.
	carriers []*carrier
	deck     []*card
	// needs and barred are by the number of cards in the deck.
	needs     [MaxSize + 1]needs
	barred    [MaxSize + 1]uint64
	evolution evolution
	scratch   cover.Need
}

// needs are what a deck misses with its flexible cards at their lowest and highest.
type needs struct{ low, high cover.Need }

// cheapest returns the lowest cost of an opening's decks, which is known to be at
// least bound. If it is above the budget, it returns budget + 1.
func (c *completion) cheapest(opening, bound, budget int) int {
	c.limit, c.floor, c.ties = lowestFullCost(budget+1), lowestFullCost(bound), false
	c.complete(opening)
	return c.limit.cost()
}

// startTies has the next calls of complete compare decks of that cost.
func (c *completion) startTies(cost int) {
	c.limit, c.floor, c.ties = lowestFullCost(cost+1), 0, true
}

func (c *completion) complete(opening int) {
	start := &c.needs[0]
	c.carriers = c.appendCarriers(c.carriers[:0], opening)
	c.setNeed(&start.high, opening, &c.pinned.totals)
	start.low = start.high
	c.extend(lowestFullCost(c.pinned.cost))
}

// extend tries each way to go on from the deck in hand, which has that full cost.
func (c *completion) extend(spent fullCost) {
	needs, slots := &c.needs[len(c.deck)], c.pinned.slots-len(c.deck)
	switch {
	case len(c.deck) < len(c.carriers):
		c.tryForms(spent)
	case needs.high.Open != 0:
		if c.affordable(&needs.high, slots, spent) {
			c.tryFillers(c.fillers[needs.high.First()], spent)
		}
	case !c.ties:
		c.limit = lowestFullCost(spent.cost())
	default:
		c.evolve(spent)
		// A further card, if it costs nothing, may save more copies than it takes.
		for affiliation := range needs.low.Open.All() {
			if slots > 0 {
				c.tryFillers(c.fillers[affiliation], spent)
			}
		}
	}
}

// affordable reports whether meeting the need may still beat the limit.
func (c *completion) affordable(need *cover.Need, slots int, spent fullCost) bool {
	budget := (c.limit - 1 - spent).cost()
	return !c.stopped() && c.finder.Cheapest(need, slots, budget) <= budget
}

// tryForms tries each state of the next carrier.
func (c *completion) tryForms(spent fullCost) {
	later := c.carriers[len(c.deck):]
	if len(later[0].forms) > 1 {
		c.scratch = c.needs[len(c.deck)].high
		least := spent
		for _, carrier := range later {
			c.scratch.Supply(carrier.affiliations, carrier.value)
			least += carrier.forms[0].fullCost
		}
		if !c.affordable(&c.scratch, c.pinned.slots-len(c.carriers), least) {
			return
		}
	}
	for _, form := range later[0].forms {
		if c.mayBeat(spent + form.fullCost) {
			c.try(form, spent)
		}
	}
}

// tryFillers passes over a card if an earlier one serves for it. A deck with that
// card either holds the earlier one too, and has been tried, or could swap it in.
func (c *completion) tryFillers(fillers []*card, spent fullCost) {
	open := c.needs[len(c.deck)].low.Open
	tried := make([]*card, 0, 32)
	for _, filler := range fillers {
		if !c.mayBeat(spent + filler.fullCost) {
			return
		}
		served := func(earlier *card) bool { return earlier.servesFor(filler, open) }
		if filler.free > 0 && filler.allowedBy(c.barred[len(c.deck)]) && !slices.ContainsFunc(tried, served) {
			tried = append(tried, filler)
			c.try(filler, spent)
		}
	}
}

func (c *completion) mayBeat(spent fullCost) bool { return max(spent, c.floor) < c.limit }

func (c *completion) try(next *card, spent fullCost) {
	before, after := &c.needs[len(c.deck)], &c.needs[len(c.deck)+1]
	after.low.SetAfter(&before.low, next.affiliations, next.low)
	after.high.SetAfter(&before.high, next.affiliations, next.high)
	c.barred[len(c.deck)+1] = c.barred[len(c.deck)] | next.Bars
	c.deck = append(c.deck, next)
	next.free--
	c.extend(spent + next.fullCost)
	next.free++
	c.deck = c.deck[:len(c.deck)-1]
}

// evolve keeps the deck in hand, if it beats the limit with the evolving that it needs.
func (c *completion) evolve(spent fullCost) {
	most := int((c.limit - 1 - spent) / perCopy)
	stages, found := c.evolution.fewest(c.deck, &c.needs[len(c.deck)].low, most)
	if !found {
		return
	}
	c.limit, c.picks = spent, c.picks[:0]
	for n, card := range c.deck {
		c.limit += fullCost(stages[n]) * perCopy
		c.picks = append(c.picks, Pick{card.index, card.state + stages[n]})
	}
}
