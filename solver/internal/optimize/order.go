package optimize

import "math"

// This file says what a search tries next. Any order would give the same answers. These
// pick what tightens the bounds soonest, once it has been tried and is gone.

// nextToRaise returns an open skill in which a deck could pass a rival, and the rival's
// level of it. It returns -1 if there is no rival.
func (n *node) nextToRaise(rival []uint8) (next, above int) {
	for i := 0; rival != nil && i < len(n.open); i++ {
		if level := int(rival[n.open[i].index]); level < n.open[i].highest {
			return i, level
		}
	}
	return -1, 0
}

// nextToTry returns an open skill and some of its candidates.
func (s *search) nextToTry(n *node, o *outlook) (next int, carriers carrierSet) {
	fewest := math.MaxInt
	for i := range n.open {
		open := &n.open[i]
		if open.slotless != 0 {
			return i, open.slotless
		}
		if o.must(n, i) && open.candidates.len() < fewest {
			next, fewest = i, open.candidates.len()
		}
	}
	carriers = n.open[next].candidates
	if n.slots-o.carriers > 1 {
		return next, carriers
	}
	// With few fillers, the carriers must meet most of the need themselves.
	for affiliation := range n.need.Open.All() {
		holders, first := 0, 0
		for i := range n.open {
			if holders == 0 {
				first = i
			}
			holders += (n.open[i].candidates & n.open[i].having[affiliation]).len()
		}
		if 0 < holders && holders < fewest {
			next, fewest, carriers = first, holders, n.open[first].candidates&n.open[first].having[affiliation]
		}
	}
	return next, carriers
}
