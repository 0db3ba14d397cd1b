package dataset

import (
	"iter"
	"math/bits"
)

// An Affiliation is an index into [Set.Affiliations].
type Affiliation int

// Affiliations is a set of affiliations. Affiliation n is bit 2ⁿ.
type Affiliations uint64

// AffiliationsOf returns the set of those listed.
func AffiliationsOf(listed ...Affiliation) Affiliations {
	var set Affiliations
	for _, affiliation := range listed {
		set |= 1 << affiliation
	}
	return set
}

// Has reports whether the set holds the affiliation.
func (set Affiliations) Has(affiliation Affiliation) bool { return set&(1<<affiliation) != 0 }

// HasAll reports whether the set holds every one of the others.
func (set Affiliations) HasAll(others Affiliations) bool { return set&others == others }

// Len returns the number of affiliations in the set.
func (set Affiliations) Len() int { return bits.OnesCount64(uint64(set)) }

// All yields the affiliations in the data's order.
func (set Affiliations) All() iter.Seq[Affiliation] {
	return func(yield func(Affiliation) bool) {
		for rest := uint64(set); rest != 0; rest &= rest - 1 {
			if !yield(Affiliation(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// Totals holds a deck's total in each affiliation.
type Totals [MaxAffiliations]Tenths

// Add counts one more card, of that value and those affiliations.
func (t *Totals) Add(affiliations Affiliations, value Tenths) {
	for affiliation := range affiliations.All() {
		t[affiliation] += value
	}
}
