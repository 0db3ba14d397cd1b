package cover

import (
	"math/bits"

	"supportdeck/dataset"
)

// A Need is what a deck still misses.
type Need struct {
	// Open are the affiliations that miss something.
	Open dataset.Affiliations
	// Missing is in tenths, by affiliation. It is 0 or less for the others.
	Missing [dataset.MaxAffiliations]int16
}

// first returns the lowest affiliation of a set that is not empty. The remainder
// changes nothing, and spares each index a bounds check.
func first(set dataset.Affiliations) uint {
	return uint(bits.TrailingZeros64(uint64(set))) % dataset.MaxAffiliations
}

// First returns the lowest open affiliation. There must be one.
func (n *Need) First() dataset.Affiliation { return dataset.Affiliation(first(n.Open)) }

// Highest returns the most that any affiliation misses.
func (n *Need) Highest() int16 {
	var highest int16
	for rest := n.Open; rest != 0; rest &= rest - 1 {
		highest = max(highest, n.Missing[first(rest)])
	}
	return highest
}

// Totals holds what a deck has so far, in tenths by affiliation.
type Totals [dataset.MaxAffiliations]int16

// Add counts one more card, of that value and those affiliations.
func (t *Totals) Add(affiliations dataset.Affiliations, value int16) {
	for rest := affiliations; rest != 0; rest &= rest - 1 {
		t[first(rest)] += value
	}
}

// Require raises the need to what those totals miss of a threshold, in some affiliations.
func (n *Need) Require(affiliations dataset.Affiliations, threshold int16, totals *Totals) {
	open := n.Open
	for rest := affiliations; rest != 0; rest &= rest - 1 {
		a := first(rest)
		missing := threshold - totals[a]
		n.Missing[a] = max(n.Missing[a], missing)
		open |= isPositive(missing) << a
	}
	n.Open = open
}

// isPositive returns 1 or 0. A branch here would often be mispredicted.
func isPositive(n int16) dataset.Affiliations { return dataset.Affiliations(uint16(-n) >> 15) }

// Supply lowers the need by one card of that value and those affiliations.
func (n *Need) Supply(affiliations dataset.Affiliations, value int16) {
	open := n.Open &^ affiliations
	for rest := n.Open & affiliations; rest != 0; rest &= rest - 1 {
		a := first(rest)
		n.Missing[a] -= value
		open |= isPositive(n.Missing[a]) << a
	}
	n.Open = open
}

// SetAfter sets n to what is left of another need after one more card.
func (n *Need) SetAfter(before *Need, affiliations dataset.Affiliations, value int16) {
	*n = *before
	n.Supply(affiliations, value)
}

// key packs the need for a memo, if it has few enough open affiliations. None may
// miss more than [maxSum].
func (n *Need) key() (key vector, fits bool) {
	const width = 9
	if n.Open.Len() > 64/width {
		return vector{}, false
	}
	key.low = uint64(n.Open)
	for rest := n.Open; rest != 0; rest &= rest - 1 {
		key.high = key.high<<width | uint64(n.Missing[first(rest)])
	}
	return key, true
}
