package cover

import (
	"math"
	"math/bits"

	"supportdeck/dataset"
)

const (
	tenthsPerPoint = 10
	maxPoints      = MaxSlots * dataset.MaxRarity
)

// A bonusTable lets base decks be counted in the circuit of all decks. An item is worth its
// whole points at base, and a few tenths more at best. Two items with bonuses of 0.3 sum to at most
// 5.6 if they have 5 points, and to 6.6 with 6. So "6 points at base" is the same as "5.7 at best".
//
// It holds that sum by the most items, and by the points.
type bonusTable [MaxSlots + 1][maxPoints + 1]int16

// unclear stands for a sum that does not exist, because the bonuses can add up to a whole point.
const unclear = -1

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
	// These are the extreme sums of the items so far: the highest of that many points or
	// fewer, and the lowest of that many or more.
	var highest, lowest [maxPoints + 1]int
	for points := 1; points <= maxPoints; points++ {
		lowest[points] = math.MaxInt16
	}
	t := new(bonusTable)
	for slots := 1; slots <= MaxSlots; slots++ {
		highestBefore, lowestBefore := highest, lowest
		for rest := values; rest != 0; rest &= rest - 1 {
			value := bits.TrailingZeros64(rest)
			for points := range highest {
				others := points - value/tenthsPerPoint
				lowest[points] = min(lowest[points], value+lowestBefore[max(0, others)])
				if others >= 0 {
					highest[points] = max(highest[points], value+highestBefore[others])
				}
			}
		}
		for points := 1; points <= maxPoints; points++ {
			t[slots][points] = unclear
			if highest[points-1] < lowest[points] {
				t[slots][points] = int16(highest[points-1] + 1)
			}
		}
	}
	return t
}

// BaseGap takes a gap, and the one that its carriers leave at base. If it can, it returns
// a gap of this stock that has the same fillings as the second has with the items at base.
// That may share a batch with the first, and is often equal to it. None may be hopeless.
func (s *Stock) BaseGap(gap, atBase *Gap) (baseGap Gap, exists bool) {
	if gap.Open != atBase.Open {
		return Gap{}, false
	}
	baseGap = *gap
	bonuses := s.bonuses()
	for lane := range gap.Open.All() {
		sum := bonuses[lane][gap.Slots][atBase.Missing[lane]/tenthsPerPoint]
		if sum == unclear {
			return Gap{}, false
		}
		// The gap misses no more than those points, so raising the sum to it loses no filling.
		baseGap.Missing[lane] = max(sum, gap.Missing[lane])
	}
	return baseGap, true
}
