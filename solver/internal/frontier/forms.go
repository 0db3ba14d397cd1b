package frontier

import (
	"cmp"
	"slices"
	"sort"

	"supportdeck/dataset"
)

// A rank orders the cards and decks of a plan: by effort, and then as a [fullCost]
// does. Ranks too add up and compare as plain numbers.
type rank int64

// effortShift leaves room for any cap, so that one rank below an effort allows any cost.
const effortShift = 40

// lowestRank is above the rank of every deck of less effort, and of no other.
func lowestRank(effort int) rank { return rank(effort) << effortShift }

func (r rank) effort() int { return int(r >> effortShift) }
func (r rank) cost() int   { return fullCost(r - lowestRank(r.effort())).cost() }

// A form is a card in one state, as a plan may make it.
type form struct {
	Pick
	affiliations dataset.Affiliations
	value        int16
	cost         int
	Opposition
	// supply is shared by all forms of the card.
	supply *Supply
	// first is its rank as the card's first copy in a deck. No later copy's is lower.
	first rank
	// done is set while each deck that adds it to the deck in hand has been dealt with.
	done bool
}

// rankFrom takes the form out of a supply, and returns its rank.
func (f *form) rankFrom(supply *Supply) rank {
	m := supply.Take(f.State)
	full := lowestFullCost(f.cost) + fullCost(m.Copies)*perCopy + fullCost(m.Awakenings)*perAwakening
	return lowestRank(m.Effort) + rank(full)
}

// nextRank returns its rank as the next card of the deck in hand.
func (f *form) nextRank() rank {
	left := *f.supply
	return f.rankFrom(&left)
}

// newForms returns a card in each state that it may have.
func newForms(c *card, supply *Supply) []form {
	forms := make([]form, c.high-c.low+1)
	for stages := range forms {
		f := &forms[stages]
		*f = form{
			Pick:         Pick{c.index, c.state + dataset.State(stages)},
			affiliations: c.affiliations,
			value:        c.low + int16(stages),
			cost:         c.fullCost.cost(),
			Opposition:   c.Opposition,
			supply:       supply,
		}
		f.first = f.nextRank()
	}
	return forms
}

// An offer is a form as the next card of a deck, without what it adds past the need.
type offer struct {
	affiliations dataset.Affiliations
	value        int16
	rank         rank
	supply       *Supply
	Opposition
}

// servesFor reports whether the offer can take another's place at no loss. Under a
// cap, less effort does not make up for a higher cost.
func (o *offer) servesFor(other *offer, capped bool) bool {
	return other.affiliations&^o.affiliations == 0 && o.value >= other.value && o.asFreeAs(other.Opposition) &&
		o.rank <= other.rank && (!capped || o.rank.cost() <= other.rank.cost())
}

// usefulForms returns the forms that are worth trying as fillers, by rising rank. It
// drops each that an unowned card serves for, since any number of those can be had
// at the same rank.
func usefulForms(byCard [][]form, capped bool) []*form {
	var useful []*form
	all := make([]*form, 0, len(byCard)*int(dataset.Awakened))
	for _, forms := range byCard {
		for i := range forms {
			if forms[i].affiliations != 0 {
				all = append(all, &forms[i])
			}
		}
	}
	sort.Slice(all, func(i, j int) bool {
		a, b := all[i], all[j]
		if a.first != b.first {
			return a.first < b.first
		}
		return cmp.Or(int(b.value-a.value), b.affiliations.Len()-a.affiliations.Len(), a.Card-b.Card) < 0
	})
	var unowned []offer
	for _, f := range all {
		next := offer{f.affiliations, f.value, f.first, f.supply, f.Opposition}
		if slices.ContainsFunc(unowned, func(o offer) bool { return o.servesFor(&next, capped) }) {
			continue
		}
		useful = append(useful, f)
		if f.supply.empty() {
			unowned = append(unowned, next)
		}
	}
	return useful
}
