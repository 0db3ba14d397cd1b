package cover

import (
	"math/bits"

	"supportdeck/dataset"
)

const tenthsPerPoint = 10

// A bonusTable says how far the tenths in one affiliation's values can carry a sum.
// It holds the highest sum of some number of items or fewer, by the most that
// their whole points may add up to.
type bonusTable [MaxSlots + 1][MaxSlots*dataset.MaxRarity + 1]int16

func (s *Stock) tabulateBonuses() []*bonusTable {
	tables := make([]*bonusTable, len(s.lanes))
	for affiliation := range s.lanes {
		if values := s.lanes[affiliation].values; values != 0 {
			tables[affiliation] = newBonusTable(values)
		}
	}
	return tables
}

func newBonusTable(values uint64) *bonusTable {
	var highest [dataset.MaxRarity + 1]int16 // by whole points
	for ; values != 0; values &= values - 1 {
		value := int16(bits.TrailingZeros64(values))
		highest[value/tenthsPerPoint] = value
	}
	t := new(bonusTable)
	for slots := 1; slots <= MaxSlots; slots++ {
		for whole, value := range highest {
			for rest, sum := range t[slots-1][:len(t[slots])-whole] {
				t[slots][rest+whole] = max(t[slots][rest+whole], sum+value)
			}
		}
	}
	return t
}

// BonusMayMatter compares a gap with the one that its carriers leave at base. False
// proves that each filling of the first also fills the second with its items at base,
// so that the two have the same count. Neither may be hopeless.
func (s *Stock) BonusMayMatter(gap, atBase *Gap) bool {
	if gap.Lanes != atBase.Lanes {
		return true
	}
	bonuses := s.bonuses()
	for i, rest := 0, gap.Lanes; rest != 0; i, rest = i+1, rest&(rest-1) {
		tooFew := (atBase.Missing[i] - 1) / tenthsPerPoint
		if bonuses[first(rest)][gap.Slots][tooFew] >= gap.Missing[i] {
			return true
		}
	}
	return false
}
