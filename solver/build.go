package solver

import (
	"cmp"
	"slices"

	"supportdeck/dataset"
)

// A Build is real cards that make a deck.
type Build struct {
	// Cost is the deck's true cost. It is above the minimum cost if the deck
	// needs an awakened bonus.
	Cost int
	// Cards are in the deck's order, carriers first.
	Cards []Placed
}

// Build returns the cheapest real cards that reach the query's levels. Of
// equally cheap builds it takes one with the fewest evolved cards, and evolves
// none further than it must.
func (d *Deck) Build() Build {
	slots := d.candidates()
	cards := mapped(slots, func(candidates []Placed) Placed { return candidates[0] })
	if !d.Base {
		search := buildSearch{deck: d, slots: slots, cards: cards}
		search.fill(0, price{})
		cards = search.best
		d.devolve(cards, slots)
	}
	return Build{Cost: costOf(cards), Cards: cards}
}

// candidates returns the cards worth trying in each slot, least evolved first.
// The states between base and emax cost the same as emax and give less.
func (d *Deck) candidates() [][]Placed {
	var slots [][]Placed
	add := func(members []dataset.Card, state dataset.State, fixed bool) {
		if fixed {
			slots = append(slots, []Placed{{members[0], state}})
			return
		}
		cheapest := cheapestIn(members, dataset.Base)
		candidates := []Placed{cheapest, {cheapest.Card, dataset.Emax}}
		if state == dataset.Awakened {
			candidates = append(candidates, cheapestIn(members, state))
		}
		slots = append(slots, candidates)
	}
	for _, carrier := range d.Carriers {
		add([]dataset.Card{carrier.Card}, carrier.State, carrier.Fixed)
	}
	for _, filler := range d.Fillers {
		add(filler.Members, filler.State, filler.Fixed)
	}
	return slots
}

// cheapestIn returns the first of the cheapest cards that can reach the state.
func cheapestIn(cards []dataset.Card, state dataset.State) Placed {
	var cheapest *dataset.Card
	for i := range cards {
		if card := &cards[i]; card.BestState() >= state && (cheapest == nil || card.Cost < cheapest.Cost) {
			cheapest = card
		}
	}
	return Placed{*cheapest, state}
}

// A price ranks builds: by cost, then evolved cards, then awakened ones.
type price struct{ cost, evolved, awakened int }

func (p price) with(card Placed) price {
	p.cost += card.CostAt(card.State)
	if card.State > dataset.Base {
		p.evolved++
	}
	if card.State == dataset.Awakened {
		p.awakened++
	}
	return p
}

func (p price) below(other price) bool {
	return cmp.Or(p.cost-other.cost, p.evolved-other.evolved, p.awakened-other.awakened) < 0
}

// A buildSearch tries each candidate in each slot, which is at most 3⁷ builds.
type buildSearch struct {
	deck      *Deck
	slots     [][]Placed
	cards     []Placed
	best      []Placed
	bestPrice price
}

// fill tries the slots from this one on. It leaves a branch if that cannot hold
// with the later slots at their best, or win with them at their cheapest.
func (s *buildSearch) fill(slot int, soFar price) {
	lowest := soFar
	for later, candidates := range s.slots[slot:] {
		s.cards[slot+later] = candidates[len(candidates)-1]
		lowest = lowest.with(candidates[0])
	}
	if s.best != nil && !lowest.below(s.bestPrice) || !s.deck.heldBy(s.cards) {
		return
	}
	if slot == len(s.slots) {
		s.best, s.bestPrice = slices.Clone(s.cards), soFar
		return
	}
	for _, candidate := range s.slots[slot] {
		s.cards[slot] = candidate
		s.fill(slot+1, soFar.with(candidate))
	}
}

// devolve takes back each step of evolution that the levels do not need.
func (d *Deck) devolve(cards []Placed, slots [][]Placed) {
	for slot := range cards {
		for card := &cards[slot]; len(slots[slot]) > 1 && card.State > dataset.Base; {
			card.State--
			if !d.heldBy(cards) {
				card.State++
				break
			}
		}
	}
}

func (d *Deck) heldBy(cards []Placed) bool {
	totals := totalsOf(cards)
	return d.holds(&totals)
}
