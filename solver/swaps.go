package solver

import (
	"cmp"
	"errors"
	"slices"

	"supportdeck/dataset"
)

// Swaps returns the other cards that could take one slot of a build and keep
// every level of the query, cheapest first. Each is in the least evolved state
// that works. A carrier's slot takes only the carriers of its skill.
//
// The cards must be in a [Build]'s order. The query's collection, ignored cards
// and excluded cards apply, and no card adds an opposed pair to those of the other
// slots. Its cap and its filters do not apply.
func Swaps(set *dataset.Set, q Query, cards []Placed, slot int) ([]Placed, error) {
	q, err := q.resolved(set)
	if err != nil {
		return nil, err
	}
	opposed := q.Opposed(set)
	// A pin may override the side, but must not take a slot of its own here.
	q.Avoid, q.Side, q.Pins = q.Avoided(set), "", nil
	p, err := compile(set, q)
	if err != nil {
		return nil, err
	}
	if slot < 0 || slot >= len(cards) || len(cards) < len(p.seats) {
		return nil, errors.New("the build has no such slot")
	}
	var swaps []Placed
	settled := map[dataset.CardID]bool{cards[slot].CardID: true}
	others := slices.Delete(slices.Clone(cards), slot, slot+1)
	swapped := slices.Clone(cards)
	heldPairs := func(cards []Placed) int { return len(HeldPairs(opposed, Rate(set, cards).Levels())) }
	pairsBefore := heldPairs(others)
	for _, card := range p.spareCards(others) {
		if settled[card.CardID] || slot < len(p.seats) && slices.Contains(p.query.Ignore, card.CardID) {
			continue
		}
		swapped[slot] = card
		if p.reachedBy(swapped) && heldPairs(swapped) == pairsBefore {
			swaps, settled[card.CardID] = append(swaps, card), true
		}
	}
	sortBy(swaps, func(a, b Placed) int {
		return cmp.Or(a.CostAt(a.State)-b.CostAt(b.State), int(a.State-b.State))
	})
	return swaps, nil
}

// spareCards lists each card that could join the others, least evolved first.
func (c *catalog) spareCards(others []Placed) []Placed {
	var spare []Placed
	if c.inCollection {
		for _, own := range c.owned {
			if card := (Placed{own.Card, own.State}); count(others, card) < own.Free() {
				spare = append(spare, card)
			}
		}
		return spare
	}
	for _, card := range c.set.Cards {
		for state := dataset.Base; state <= card.BestState(); state++ {
			spare = append(spare, Placed{card, state})
		}
	}
	return spare
}

// reachedBy reports whether the cards, carriers first, reach every level.
func (p *problem) reachedBy(cards []Placed) bool {
	var totals dataset.Totals
	for _, card := range cards {
		totals.Add(card.Affiliations, card.ValueAt(p.query.tier().state(card.State)))
	}
	for n, seat := range p.seats {
		if !slices.ContainsFunc(seat.skill.Carriers, func(carrier dataset.Carrier) bool {
			return carrier.Card == cards[n].Card && carrier.Level(&totals) >= seat.level
		}) {
			return false
		}
	}
	return true
}
