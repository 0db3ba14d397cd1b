package cover

import "supportdeck/dataset"

const tenthsPerPoint = 10

// A bonusTable says how far the tenths in one affiliation's values can carry a sum.
// It holds the highest sum of some number of items or fewer, by the most that
// their whole points may add up to.
type bonusTable [MaxSlots + 1][MaxSlots*dataset.MaxRarity + 1]int16

func (s *Stock) tabulateBonuses() {
	// highest is the highest value of an item, by affiliation and whole points.
	var highest [dataset.MaxAffiliations][dataset.MaxRarity + 1]int16
	for _, item := range s.byValue {
		for rest := item.affiliations; rest != 0; rest &= rest - 1 {
			highest[first(rest)][item.value/tenthsPerPoint] = item.value
		}
	}
	for affiliation := range s.lanes {
		if lane := &s.lanes[affiliation]; lane.items > 0 {
			lane.bonuses = newBonusTable(highest[affiliation][:])
		}
	}
}

func newBonusTable(highest []int16) *bonusTable {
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

// roundUp raises what each lane misses to whole points, where no bonuses make it
// up with fewer. Every filling brings that much anyway, so the fillings stay the
// same, and gaps that differ only in their carriers' states mostly become equal.
func (s *Stock) roundUp(gap *Gap) {
	for i, rest := 0, gap.Lanes; rest != 0; i, rest = i+1, rest&(rest-1) {
		sums := &s.lanes[first(rest)].bonuses[gap.Slots]
		whole := min(gap.Missing[i]/tenthsPerPoint, int16(len(sums)-1))
		for sums[whole] < gap.Missing[i] {
			whole++
		}
		gap.Missing[i] = max(gap.Missing[i], whole*tenthsPerPoint)
	}
}

// BonusMayMatter compares a gap with the one that its carriers leave at base. False
// proves that each filling of the first also fills the second with its items at base,
// so that the two have the same count. Neither may be hopeless.
func (s *Stock) BonusMayMatter(gap, atBase *Gap) bool {
	if gap.Lanes != atBase.Lanes {
		return true
	}
	for i, rest := 0, gap.Lanes; rest != 0; i, rest = i+1, rest&(rest-1) {
		tooFew := (atBase.Missing[i] - 1) / tenthsPerPoint
		if s.lanes[first(rest)].bonuses[gap.Slots][tooFew] >= gap.Missing[i] {
			return true
		}
	}
	return false
}
