package main

import (
	"cmp"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// perEffort is what an effort of 1 adds to the objective, which else is the cost. No
// deck of the real cards costs that much.
const perEffort = 500

// freeCopies holds those of one card, by state.
type freeCopies [dataset.Awakened + 1]int

// planProgram writes "find one deck of least effort, and then cost" in the LP file format,
// for a query with a cap, a collection and levels at most. It has the rows of [bestProgram],
// a column for each way to make a card, and one for the base copies of it to obtain.
func planProgram(set *dataset.Set, q solver.Query, prices solver.Prices) string {
	p := makingProgram(set, q, prices)
	p.addDeck(set, q)
	return p.text()
}

// upgradeProgram writes "find the highest score that an effort allows".
func upgradeProgram(set *dataset.Set, q solver.Query, prices solver.Prices, effort int) string {
	p := makingProgram(set, q, prices)
	p.objective = nil
	p.addRow(p.efforts, "<=", effort)
	p.addDeck(set, q)
	return p.text()
}

func makingProgram(set *dataset.Set, q solver.Query, prices solver.Prices) *program {
	owned := map[dataset.CardID]freeCopies{}
	if q.Collection != nil {
		matched, _ := q.Collection.Match(set)
		for _, own := range matched {
			free := owned[own.CardID]
			free[own.State] = own.Free()
			owned[own.CardID] = free
		}
	}
	var p program
	for _, card := range cardsWorthPlanning(set, q, owned) {
		p.addWaysToMake(card, owned[card.CardID], prices[card.Rarity-1], q.Size)
	}
	return &p
}

// cardsWorthPlanning leaves out each unowned card that carries none of the skills, if
// a card that is no dearer has its rarity, its needed affiliations and its states.
func cardsWorthPlanning(set *dataset.Set, q solver.Query, owned map[dataset.CardID]freeCopies) []dataset.Card {
	var needed dataset.Affiliations
	carriers := map[dataset.CardID]bool{}
	for _, skill := range set.Skills {
		for _, carrier := range skill.Carriers {
			if q.Level(skill.Nickname) > 0 || len(q.Wants) > 0 && q.Weights(set)[skill.Nickname] > 0 {
				needed |= dataset.AffiliationsOf(carrier.Needs...)
				carriers[carrier.CardID] = true
			}
		}
	}
	byCost := slices.SortedStableFunc(slices.Values(set.Find(dataset.Filter{})), func(a, b dataset.Card) int {
		return cmp.Or(a.Cost-b.Cost, (b.Affiliations&needed).Len()-(a.Affiliations&needed).Len())
	})
	var kept []dataset.Card
	for _, card := range byCost {
		helps := card.Affiliations & needed
		replaced := slices.ContainsFunc(kept, func(other dataset.Card) bool {
			return other.Rarity == card.Rarity && other.Affiliations.HasAll(helps) && other.BestState() >= card.BestState() && fitsAnyDeck(set, other)
		})
		if carriers[card.CardID] || helps != 0 && (!replaced || owned[card.CardID] != freeCopies{}) {
			kept = append(kept, card)
		}
	}
	return kept
}

// addWaysToMake adds a column for each state to start from and to reach.
func (p *program) addWaysToMake(card dataset.Card, free freeCopies, price, size int) {
	var baseCopies []string
	for from := range card.BestState() + 1 {
		if from != dataset.Base && free[from] == 0 {
			continue
		}
		var starts []string
		for state := from; state <= card.BestState(); state++ {
			name := fmt.Sprint("x", len(p.columns))
			p.columns = append(p.columns, column{solver.Placed{Card: card, State: state}, name, size})
			copies := int(min(state, dataset.Emax)-min(from, dataset.Emax)) + oneIf(from == dataset.Base)
			priced := oneIf(state == dataset.Awakened && from != state)
			if free[dataset.Base] == 0 {
				priced += copies
			}
			p.objective = append(p.objective, term(card.CostAt(state)+perEffort*price*priced, name))
			p.efforts = append(p.efforts, term(price*priced, name))
			starts, baseCopies = append(starts, term(1, name)), append(baseCopies, term(copies, name))
		}
		if from != dataset.Base {
			p.addRow(starts, "<=", free[from])
		}
	}
	if free[dataset.Base] > 0 {
		obtained := fmt.Sprint("o", len(p.columns))
		p.objective = append(p.objective, term(perEffort*price, obtained))
		p.efforts = append(p.efforts, term(price, obtained))
		p.addRow(append(baseCopies, term(-1, obtained)), "<=", free[dataset.Base])
	}
}
