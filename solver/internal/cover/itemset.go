package cover

import (
	"math"
	"math/bits"
)

const itemsPerWord = 64

// An itemMask has a bit for each position in Stock.byValue.
type itemMask []uint64

// An itemSet is an itemMask without its empty words, so that sorting items into
// layers handles them by the word, however many layers there are.
type itemSet []itemWord

type itemWord struct {
	index int
	bits  uint64
}

// split moves the items that are in the mask out of the set, and appends them to another.
func (s *itemSet) split(mask itemMask, moved itemSet) itemSet {
	kept := (*s)[:0]
	for _, word := range *s {
		if in := word.bits & mask[word.index]; in != 0 {
			moved = append(moved, itemWord{word.index, in})
		}
		if out := word.bits &^ mask[word.index]; out != 0 {
			kept = append(kept, itemWord{word.index, out})
		}
	}
	*s = kept
	return moved
}

func (s itemSet) len() (items int) {
	for _, word := range s {
		items += bits.OnesCount64(word.bits)
	}
	return items
}

// lowestCost looks only at the first item of each value in a word, which is the cheapest.
func (s *Stock) lowestCost(items itemSet) int32 {
	lowest := int32(Unreachable)
	for _, word := range items {
		for rest := word.bits; rest != 0; {
			item := &s.byValue[word.index*itemsPerWord+bits.TrailingZeros64(rest)]
			lowest = min(lowest, item.cost)
			rest &= s.worth[item.value+1][word.index]
		}
	}
	return lowest
}

// maskFrom returns a mask of the positions from that one on.
func maskFrom(position, items int) itemMask {
	mask := make(itemMask, items/itemsPerWord+1)
	for i := range mask {
		mask[i] = math.MaxUint64 << max(0, position-i*itemsPerWord)
	}
	return mask
}

// last returns the highest position of a set that is not empty.
func (s itemSet) last() int {
	word := s[len(s)-1]
	return word.index*itemsPerWord + bits.Len64(word.bits) - 1
}

// appendPositions appends those of the items, rising.
func (s itemSet) appendPositions(positions []int32) []int32 {
	for _, word := range s {
		for rest := word.bits; rest != 0; rest &= rest - 1 {
			positions = append(positions, int32(word.index*itemsPerWord+bits.TrailingZeros64(rest)))
		}
	}
	return positions
}
