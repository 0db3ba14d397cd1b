package cover

import (
	"math"
	"math/bits"

	"supportdeck/dataset"
)

// Hopeless reports whether a quick bound proves that the gap has no filling.
// False proves nothing. A gap that misses more, or has less budget, than a
// hopeless one has no filling either.
//
// Each lane needs some least number of items. Lanes that share no item need
// theirs separately, so those numbers add up.
func (s *Stock) Hopeless(gap *Gap) bool {
	if int(gap.Budget) < int(gap.Slots)*s.minCost {
		return true
	}
	var least [dataset.MaxAffiliations]int8
	for rest := gap.Open; rest != 0; rest &= rest - 1 {
		lane := first(rest)
		best := s.lanes[lane].maxValue
		if gap.Missing[lane] > gap.Slots*best {
			return true
		}
		least[lane] = int8((gap.Missing[lane] + best - 1) / best)
	}
	for seeds := gap.Open; seeds != 0; seeds &= seeds - 1 {
		items := 0
		for apart := seeds; apart != 0; {
			lane := first(apart)
			items += int(least[lane])
			apart &^= s.lanes[lane].partners
		}
		if items > int(gap.Slots) {
			return true
		}
	}
	return false
}

// An admission drops the items that can be in no filling of one gap.
type admission struct {
	// forced are the lanes that the other slots cannot make up between them.
	forced     dataset.Affiliations
	matching   dataset.Affiliations
	minMatches int
	// maxCost leaves the lowest cost for each of the other slots.
	maxCost int32
}

func (s *Stock) admission(gap *Gap) admission {
	others := gap.Slots - 1
	a := admission{matching: gap.Matching, minMatches: int(gap.MinMatches), maxCost: gap.Budget - int32(others)*int32(s.minCost)}
	for lane := range gap.Open.All() {
		if gap.Missing[lane] > others*s.lanes[lane].maxValue {
			a.forced |= dataset.AffiliationsOf(lane)
		}
	}
	return a
}

func (a *admission) admits(affiliations dataset.Affiliations, cost int32) bool {
	return affiliations.HasAll(a.forced) && cost <= a.maxCost &&
		(a.minMatches == 0 || (affiliations&a.matching).Len() >= a.minMatches)
}

// appendAdmitted appends the admitted items. It looks at single ones only where their
// costs or matches could keep them out.
func (s *Stock) appendAdmitted(set itemSet, a *admission) itemSet {
	selective := int(a.maxCost) < s.maxCost || a.minMatches > 0
	for start := 0; start < len(s.items); start += itemsPerWord {
		word := itemWord{start / itemsPerWord, math.MaxUint64 >> max(0, start+itemsPerWord-len(s.items))}
		for rest := a.forced; rest != 0; rest &= rest - 1 {
			word.bits &= s.lanes[first(rest)].holders[word.index]
		}
		for rest := word.bits; selective && rest != 0; rest &= rest - 1 {
			if item := &s.byValue[start+bits.TrailingZeros64(rest)]; !a.admits(item.affiliations, item.cost) {
				word.bits &^= rest & -rest
			}
		}
		if word.bits != 0 {
			set = append(set, word)
		}
	}
	return set
}
