package frontier

import (
	"cmp"
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// Plan returns the deck of least effort that has each skill at its MinLevel, which must
// also be its MaxLevel. Of those it takes the cheapest, and then the one that takes the fewest
// copies and awakenings. It returns nil if there is none.
//
// Supplies has one for each of the problem's cards, and those that are one card in
// different states share theirs. A card's own Copies must fill a deck, or be 0 if it is
// there only for a pin.
//
// A pin is made like any card. PinForms has the indexes in [Problem.Cards] of the states
// that each may have, and [Problem.Pins] the highest value and lowest cost of those.
// The deck's picks start with the pins.
func Plan(ctx context.Context, p *Problem, pinForms [][]int, supplies []*Supply, progress func(done float64)) (*Deck, error) {
	s := planSearch{walk: newWalk(ctx, newLayout(p), p.MaxCost, progress), size: p.Size}
	defer s.release()
	if s.mayFit(s.openings().bounds) {
		for _, forms := range pinForms {
			s.pins = append(s.pins, new(s.carrierIn(forms)))
		}
		s.prepare(supplies)
		s.deepen()
	}
	if err := cmp.Or(s.err, ctx.Err()); err != nil {
		return nil, err
	}
	progress(1)
	return s.best, nil
}

// A planSearch completes each opening by branch and bound, with one form in each slot.
type planSearch struct {
	*walk
	size   int
	capped bool
	// pins take their slots as carriers do.
	pins []*carrier
	// forms is by the problem's cards, and useful by affiliation and rising rank.
	forms       [][]form
	useful      [dataset.MaxAffiliations][]*form
	relaxations []relaxation
	// mostEffort is one that no deck passes.
	mostEffort int

	// limit is the rank to beat.
	limit rank
	best  *Deck

	// carriers are the pins, and those of the opening that take a slot. The deck starts with them.
	carriers []*carrier
	deck     []Pick
	// needs and barred are by the number of cards in the deck.
	needs  [MaxSize + 1]cover.Need
	barred [MaxSize + 1]uint64
}

func (s *planSearch) prepare(supplies []*Supply) {
	s.capped = s.budget < cover.NoBudget
	s.forms = make([][]form, len(s.cards))
	var fillers [][]form
	for i, supply := range supplies {
		s.forms[i] = newForms(&s.cards[i], supply)
		if s.cards[i].free > 0 {
			fillers = append(fillers, s.forms[i])
		}
		unowned := NewSupply(supply.price)
		s.mostEffort = max(s.mostEffort, MaxSize*unowned.Take(dataset.Awakened).Effort)
	}
	useful := usefulForms(fillers, s.capped)
	for _, f := range useful {
		for affiliation := range f.affiliations.All() {
			s.useful[affiliation] = append(s.useful[affiliation], f)
		}
	}
	// The third finds the cheapest fillers of the least effort, while costs are below its weight.
	s.relaxations = []relaxation{newRelaxation(useful, 1, 0), {0, 1, s.finder}, newRelaxation(useful, 256, 1)}
}

// deepen allows ever more effort until a deck is found. The first deck that a search
// with no limit met could be far from the best, and would rule out little.
func (s *planSearch) deepen() {
	// Nothing tells how many rounds it will take, so each gets a share of what is left.
	const share = 0.125
	done := 0.0
	forPins := 0
	for _, pin := range s.pins {
		forPins += s.leastRank(pin).effort()
	}
	for effort := forPins; ; effort += 1 + (effort-forPins)/4 {
		s.limit = lowestRank(effort + 1)
		bounds := s.openings().bounds
		for i, bound := range bounds {
			if int(bound) <= s.budget && !s.stopped() {
				s.progress(done + (1-done)*share*float64(i)/float64(len(bounds)))
				s.complete(i)
			}
		}
		if s.best != nil || s.err != nil || effort >= s.mostEffort {
			return
		}
		done += (1 - done) * share
	}
}

func (s *planSearch) complete(opening int) {
	s.carriers = s.appendCarriers(append(s.carriers[:0], s.pins...), opening)
	s.setNeed(&s.needs[0], opening, &cover.Totals{})
	s.extend(0)
}

// extend tries each way to go on from the deck in hand, which has that rank.
func (s *planSearch) extend(spent rank) {
	need := &s.needs[len(s.deck)]
	switch {
	case len(s.deck) < len(s.carriers):
		s.tryCarrier(spent)
	case !s.mayBeat(need, s.size-len(s.deck), spent):
	case need.Open != 0:
		s.tryFillers(spent)
	default:
		s.limit = spent
		s.best = &Deck{Levels: s.levels(), Cost: spent.cost(), Picks: slices.Clone(s.deck)}
	}
}

// mayBeat reports whether meeting the need may beat the limit: with less effort at any
// cost within the cap, or with as much at a lower cost. It is exact if nothing is needed.
func (s *planSearch) mayBeat(need *cover.Need, slots int, spent rank) bool {
	room, underCap := s.limit-1-spent, s.budget
	if s.capped {
		underCap -= spent.cost()
	}
	if room < 0 || underCap < 0 || s.stopped() {
		return false
	}
	if room.cost() >= underCap {
		return s.mayMeet(need, slots, room.effort(), underCap)
	}
	return s.mayMeet(need, slots, room.effort(), room.cost()) ||
		room.effort() > 0 && s.mayMeet(need, slots, room.effort()-1, underCap)
}

func (s *planSearch) mayMeet(need *cover.Need, slots, effort, cost int) bool {
	for i := range s.relaxations {
		if !s.relaxations[i].allows(need, slots, effort, cost) {
			return false
		}
	}
	return true
}

// tryCarrier tries each state of the next carrier. First it gives each carrier that is
// left its highest value and its lowest effort and cost, which no state does better than.
func (s *planSearch) tryCarrier(spent rank) {
	later := s.carriers[len(s.deck):]
	s.need = s.needs[len(s.deck)]
	least := spent
	for _, carrier := range later {
		s.need.Supply(carrier.affiliations, carrier.value)
		least += s.leastRank(carrier)
	}
	if !s.mayBeat(&s.need, s.size-len(s.carriers), least) {
		return
	}
	for _, card := range later[0].forms {
		for i := range s.forms[card.index] {
			s.try(&s.forms[card.index][i], spent)
		}
	}
}

func (s *planSearch) leastRank(c *carrier) rank {
	effort := s.mostEffort
	for _, card := range c.forms {
		for i := range s.forms[card.index] {
			effort = min(effort, s.forms[card.index][i].first.effort())
		}
	}
	return lowestRank(effort) + rank(lowestFullCost(c.cost))
}

// tryFillers tries the forms that have the first open affiliation, for some card must.
//
// It passes over a form if an earlier one serves for it. A deck with that form could
// swap the earlier one in, unless it holds more of that card and so has used up its
// owned copies. So once an owned card has served, none of its forms is passed over.
func (s *planSearch) tryFillers(spent rank) {
	need := &s.needs[len(s.deck)]
	highest := need.Highest()
	tried := make([]offer, 0, 32)
	served := make([]*Supply, 0, 32)
	done := make([]*form, 0, 64)
	for _, f := range s.useful[need.First()] {
		if spent+f.first >= s.limit {
			break
		}
		if !f.allowedBy(s.barred[len(s.deck)]) {
			continue
		}
		next := offer{f.affiliations & need.Open, min(f.value, highest), f.nextRank(), f.supply, f.Opposition}
		server := s.serverFor(&next, tried)
		switch {
		case server == nil || slices.Contains(served, f.supply):
			tried = append(tried, next)
			if !f.done {
				s.try(f, spent)
			}
		case !server.empty() && !slices.Contains(served, server):
			served = append(served, server)
		}
		if !f.done {
			f.done = true
			done = append(done, f)
		}
	}
	for _, f := range done {
		f.done = false
	}
}

// serverFor returns the supply of another card whose offer serves for this one, or nil.
func (s *planSearch) serverFor(next *offer, tried []offer) *Supply {
	for i := range tried {
		if tried[i].servesFor(next, s.capped) && tried[i].supply != next.supply {
			return tried[i].supply
		}
	}
	return nil
}

func (s *planSearch) try(f *form, spent rank) {
	supply := *f.supply
	s.needs[len(s.deck)+1].SetAfter(&s.needs[len(s.deck)], f.affiliations, f.value)
	s.barred[len(s.deck)+1] = s.barred[len(s.deck)] | f.Bars
	s.deck = append(s.deck, f.Pick)
	s.extend(spent + f.rankFrom(f.supply))
	s.deck = s.deck[:len(s.deck)-1]
	*f.supply = supply
}
