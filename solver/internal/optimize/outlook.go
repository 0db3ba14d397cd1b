package optimize

import (
	"slices"

	"supportdeck/dataset"
)

// An outlook is the best that can come of a node. This file has all bounds on the carriers
// that are still to be chosen.
type outlook struct {
	// ceiling is a score that no deck passes. It has the top levels of the first open
	// skills, up to cut, and of those that may need no slot.
	ceiling, cut int
	// slack is how far the ceiling is above the score that is demanded.
	slack int
	// runnerUp is the top score of the best skill that the ceiling leaves out, and weakest
	// that of the last optional one that takes a slot in it.
	runnerUp, weakest int
	demand
	// carriers is how many more must take a slot, and owed is the least that they add to the rank.
	carriers int
	owed     rank
	// owedBeside is the least that they add beside one more skill that is no must.
	owedBeside rank
}

// assess works out a node's outlook, and drops the candidates that no deck of use can hold. It
// returns false if no such deck is left.
func (s *search) assess(n *node, o *outlook) bool {
	for {
		if !s.dropUnfit(n) || !s.boundScore(n, o) {
			return false
		}
		o.demand = s.objective.demand(n.open, o.ceiling)
		o.slack = o.ceiling - o.score
		if o.slack < 0 || o.limit == noRank {
			return false
		}
		o.boundCarriers(n)
		if !s.affords(n.spent+o.owed, o.limit) {
			return false
		}
		if !s.dropUseless(n, o) {
			return s.mayBeFilled(n, o)
		}
	}
}

// dropUnfit drops each skill that has no candidate left, and returns false if every deck must
// have one of those. If all slots but one cannot make up an affiliation, a card without it is
// no candidate.
func (s *search) dropUnfit(n *node) bool {
	var forced dataset.Affiliations
	for affiliation := range n.need.Open.All() {
		if n.need.Missing[affiliation] > int16(n.slots-1)*s.maxValue {
			forced |= 1 << affiliation
		}
	}
	s.markSlotless(n)
	kept := 0
	for _, open := range n.open {
		fit := open.candidates
		for affiliation := range forced.All() {
			fit &= open.having[affiliation]
		}
		if n.slots == 0 {
			fit = 0
		}
		open.candidates = fit | open.slotless
		if open.candidates != 0 {
			n.open[kept] = open
			kept++
		} else if open.least > 0 {
			return false
		}
	}
	n.open = n.open[:kept]
	return true
}

// markSlotless marks each candidate that is in the deck, or is one for a later skill too. So of
// the skills that one new card could bring, only the last is charged its slot and its rank.
func (s *search) markSlotless(n *node) {
	s.marks++
	for i := len(n.open) - 1; i >= 0; i-- {
		open := &n.open[i]
		open.slotless = 0
		for rest := open.candidates & open.shared; rest != 0; rest &= rest - 1 {
			c := open.carriers[rest.first()].card
			if c.inDeck || c.counted == s.marks && n.slots > 0 {
				open.slotless |= 1 << rest.first()
			}
			c.counted = s.marks
		}
	}
}

// boundScore fills the free slots with the skills that score most, each at its top level.
func (s *search) boundScore(n *node, o *outlook) bool {
	*o = outlook{ceiling: n.score}
	slots := n.slots
	for i := range n.open {
		switch open := &n.open[i]; {
		case open.slotless != 0:
			o.ceiling += open.topScore()
		case slots > 0:
			slots--
			o.ceiling += open.topScore()
			o.cut = i + 1
			if open.least == 0 {
				o.weakest = open.topScore()
			}
		case open.least > 0:
			return false
		default:
			o.runnerUp = max(o.runnerUp, open.topScore())
		}
	}
	return true
}

// must reports whether every deck of use has that open skill.
func (o *outlook) must(n *node, i int) bool {
	open := &n.open[i]
	return open.least > 0 || o.loss(n, i, 0) > o.slack
}

// loss returns how far the ceiling falls if an open skill has that level.
func (o *outlook) loss(n *node, i, level int) int {
	open := &n.open[i]
	switch {
	case open.slotless != 0 || i < o.cut && level > 0:
		return open.weight * (open.highest - level)
	case i < o.cut:
		return open.topScore() - o.runnerUp
	case level > 0:
		return o.weakest - open.weight*level
	}
	return 0
}

// lowestLevel returns the lowest of an open skill that is of use. It is above the top if none is.
func (o *outlook) lowestLevel(n *node, i int) int {
	level := max(1, n.open[i].least)
	for level <= n.open[i].highest && o.loss(n, i, level) > o.slack {
		level++
	}
	return level
}

// boundCarriers counts the carriers that it takes to score enough. A must adds at least the rank of its
// best candidate. The others are of different skills, and so cost at least what the cheapest skills do.
func (o *outlook) boundCarriers(n *node) {
	slack, optional, lowest := o.slack, 0, anyRank
	costs := make([]int, 0, dataset.MaxSkills)
	for i := len(n.open) - 1; i >= 0; i-- {
		open := &n.open[i]
		switch {
		case open.slotless != 0:
		case o.must(n, i):
			o.carriers++
			o.owed += open.lowestRank()
		default:
			lowest = bestOfBoth(lowest, open.lowestRank())
			costs = append(costs, open.lowestRank().cost())
			if i < o.cut {
				slack -= open.topScore()
			}
			if slack < 0 {
				optional++
			}
		}
	}
	o.carriers += optional
	o.owedBeside = o.owed
	if optional == 0 {
		return
	}
	slices.Sort(costs)
	for _, cost := range costs[:optional] {
		o.owedBeside = o.owed
		o.owed += lowest + rank(cost-lowest.cost())*perCost
	}
}

func (open *openSkill) lowestRank() rank { return open.carriers[open.candidates.first()].onward }

// dropUseless drops the skills that score too little to be worth a slot, and the carriers that
// cannot be afforded beside the musts. It reports whether that has lowered the ceiling.
func (s *search) dropUseless(n *node, o *outlook) (lowered bool) {
	for i := range n.open {
		open := &n.open[i]
		if open.slotless != 0 {
			continue
		}
		others := n.spent
		if o.must(n, i) {
			others += o.owed - open.lowestRank()
		} else {
			others += o.owedBeside
		}
		if o.loss(n, i, open.highest) > o.slack {
			open.candidates = 0
		}
		for open.candidates != 0 && !s.affords(others+open.carriers[open.candidates.last()].rank, o.limit) {
			open.candidates &^= 1 << open.candidates.last()
		}
		lowered = lowered || open.candidates == 0
	}
	return lowered
}

// mayBeFilled asks whether the free slots can meet the need: with any cards, and also with
// the carriers that must come. Those are taken to add all that any candidates could.
func (s *search) mayBeFilled(n *node, o *outlook) bool {
	if o.carriers > 0 {
		s.unmet = n.need
		for affiliation := range n.need.Open.All() {
			var supply, highest int16
			for i := range n.open {
				if open := &n.open[i]; open.candidates&open.having[affiliation] != 0 {
					supply += open.maxValue
					highest = max(highest, open.maxValue)
				}
			}
			s.unmet.Supply(1<<affiliation, min(supply, int16(o.carriers)*highest))
		}
		if !s.mayMeet(&s.unmet, n.slots-o.carriers, n.spent+o.owed, o.limit) {
			return false
		}
	}
	return s.mayMeet(&n.need, n.slots, n.spent, o.limit)
}
