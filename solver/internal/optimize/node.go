package optimize

import (
	"cmp"
	"math"

	"supportdeck/solver/internal/cover"
)

// A choice is a skill of the deck in hand, with its carrier and its level.
type choice struct {
	skill   *skill
	carrier *carrier
	level   int
	// tookSlot is false if the card was in the deck already.
	tookSlot bool
}

// A partialDeck is the pins and the carriers of some choices.
type partialDeck struct {
	totals cover.Totals
	// spread is how far the totals may be too high, for a card may be in a lower state.
	spread int16
	// need is what the totals miss of the chosen levels.
	need  cover.Need
	spent rank
	score int
	// slots is the number that are free.
	slots int
}

func (n *partialDeck) add(c *card) {
	n.slots--
	n.spent += c.rank
	n.spread += c.spread
	n.need.Supply(c.Affiliations, c.Value)
	n.totals.Add(c.Affiliations, c.Value)
}

// reached returns a level that a choice has in every deck that goes on from this one, which
// may be above the level chosen.
func (n *partialDeck) reached(c *choice) int {
	lowest := int16(math.MaxInt16)
	for affiliation := range c.carrier.needs.All() {
		sure := n.totals[affiliation] - n.spread
		if n.need.Open.Has(affiliation) {
			sure = n.totals[affiliation] + n.need.Missing[affiliation]
		}
		lowest = min(lowest, sure)
	}
	level := c.level
	for level < c.skill.top && c.carrier.thresholds[level+1] <= lowest {
		level++
	}
	return level
}

// A node is a partial deck, and what may still join it.
type node struct {
	partialDeck
	// open has the skills that every deck must have, and then the others by falling top score.
	open []openSkill
	// done is the share of the search that came before, and share that of what is left of the node.
	done, share float64
}

// An openSkill is one that a node has no carrier for yet.
type openSkill struct {
	*skill
	// highest is the last of its levels that is still to be tried.
	highest int
	// candidates are the carriers that have been neither tried nor ruled out.
	candidates carrierSet
	// slotless are those of them that may need no slot of their own.
	slotless carrierSet
}

func (s *openSkill) topScore() int { return s.weight * s.highest }

// byPromise is the order of a node's open skills.
func byPromise(a, b openSkill) int {
	return cmp.Or(min(b.least, 1)-min(a.least, 1), b.topScore()-a.topScore(), len(a.carriers)-len(b.carriers))
}

// lowerTo ends an open skill's levels at that one, and keeps the skills in order.
func (n *node) lowerTo(i, level int) {
	n.open[i].highest = level
	if level < max(1, n.open[i].least) {
		n.open[i].candidates = 0
	}
	for ; i+1 < len(n.open) && byPromise(n.open[i], n.open[i+1]) > 0; i++ {
		n.open[i], n.open[i+1] = n.open[i+1], n.open[i]
	}
}

// inherit takes over a parent's open skills, without the chosen one and any carrier that is now barred.
func (n *node) inherit(parent *node, chosen *skill, barred uint64) {
	n.open = n.open[:0]
	for _, open := range parent.open {
		if open.skill == chosen {
			continue
		}
		for rest := open.candidates; barred != 0 && rest != 0; rest &= rest - 1 {
			if open.carriers[rest.first()].carries&barred != 0 {
				open.candidates &^= 1 << rest.first()
			}
		}
		n.open = append(n.open, open)
	}
}
