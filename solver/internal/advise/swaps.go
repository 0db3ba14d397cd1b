package advise

import (
	"cmp"
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/enumerate"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// Swaps is described at solver.Swaps.
func Swaps(set *dataset.Set, q query.Query, cards []query.Placed, slot int) ([]query.Placed, error) {
	q, err := query.Resolve(q, set)
	if err != nil {
		return nil, err
	}
	opposed := q.Opposed(set)
	// A pin may override the side, but must not take a slot of its own here.
	q.Avoid, q.Side, q.Pins = q.Avoided(set), "", nil
	p, err := enumerate.Compile(set, q)
	if err != nil {
		return nil, err
	}
	if slot < 0 || slot >= len(cards) || len(cards) < len(p.Skills) {
		return nil, errors.New("the build has no such slot")
	}
	var swaps []query.Placed
	settled := map[dataset.CardID]bool{cards[slot].CardID: true}
	others := slices.Delete(slices.Clone(cards), slot, slot+1)
	swapped := slices.Clone(cards)
	heldPairs := func(cards []query.Placed) int { return len(query.HeldPairs(opposed, rules.Rate(set, cards).Levels())) }
	pairsBefore := heldPairs(others)
	for _, card := range spareCards(p.Catalog, others) {
		if settled[card.CardID] || slot < len(p.Skills) && slices.Contains(p.Query.Ignore, card.CardID) {
			continue
		}
		swapped[slot] = card
		if reachesLevels(&p.Model, swapped) && heldPairs(swapped) == pairsBefore {
			swaps, settled[card.CardID] = append(swaps, card), true
		}
	}
	lists.SortBy(swaps, func(a, b query.Placed) int {
		return cmp.Or(a.CostAt(a.State)-b.CostAt(b.State), int(a.State-b.State))
	})
	return swaps, nil
}

// spareCards lists each card that could join the others, least evolved first.
func spareCards(c *model.Catalog, others []query.Placed) []query.Placed {
	var spare []query.Placed
	if c.InCollection {
		for _, own := range c.Owned {
			if card := (query.Placed{Card: own.Card, State: own.State}); lists.Count(others, card) < own.Free() {
				spare = append(spare, card)
			}
		}
		return spare
	}
	for _, card := range c.Set.Cards {
		for state := dataset.Base; state <= card.BestState(); state++ {
			spare = append(spare, query.Placed{Card: card, State: state})
		}
	}
	return spare
}

// reachesLevels reports whether the cards, carriers first, reach every level.
func reachesLevels(p *model.Model, cards []query.Placed) bool {
	var totals dataset.Totals
	for _, card := range cards {
		totals.Add(card.Affiliations, card.ValueAt(model.ValuationOf(&p.Query).State(card.State)))
	}
	for n, skill := range p.Skills {
		if !slices.ContainsFunc(skill.Carriers, func(carrier dataset.Carrier) bool {
			return carrier.Card == cards[n].Card && carrier.Level(&totals) >= p.Query.Skills[n].Level
		}) {
			return false
		}
	}
	return true
}
