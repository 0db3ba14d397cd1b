package cover

import (
	"slices"

	"supportdeck/dataset"
)

// A Numbering gives affiliations new numbers, from the rarest up, as a [Finder] likes
// them. It holds the new bit of each, or 0 for one that is left out.
type Numbering [dataset.MaxAffiliations]dataset.Affiliations

// RarestFirst numbers some affiliations, given how many cards have each.
func RarestFirst(wanted dataset.Affiliations, cards *dataset.Totals) *Numbering {
	var order []uint64
	for affiliation := range wanted.All() {
		order = append(order, uint64(cards[affiliation])<<32|uint64(affiliation))
	}
	slices.Sort(order)
	n := new(Numbering)
	for number, key := range order {
		n[uint32(key)] = 1 << number
	}
	return n
}

// Of returns a set in the new numbers.
func (n *Numbering) Of(set dataset.Affiliations) (renumbered dataset.Affiliations) {
	for rest := set; rest != 0; rest &= rest - 1 {
		renumbered |= n[first(rest)]
	}
	return renumbered
}
