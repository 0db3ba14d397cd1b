package cover

import "math/bits"

// A sumSet is a set of sums, from 0 to [maxSum].
type sumSet [maxSum/64 + 1]uint64

// addShifted adds each sum of another set, raised by a value below 64.
func (s *sumSet) addShifted(other *sumSet, value uint) {
	var carry uint64
	for i, word := range other {
		s[i] |= word<<value | carry
		carry = word >> (64 - value)
	}
}

// highestBelow returns the highest sum below a number. There must be one.
func (s *sumSet) highestBelow(number int) int {
	i := number / 64
	word := s[i] & (1<<(number%64) - 1)
	for word == 0 {
		i--
		word = s[i]
	}
	return 64*i + bits.Len64(word) - 1
}

// possibleSums holds what some number of items, or fewer, can add to one lane.
type possibleSums [MaxSlots + 1]sumSet

// newPossibleSums takes the items' values as the bits of a word.
func newPossibleSums(values uint64) *possibleSums {
	sums := &possibleSums{{1}}
	for slots := 1; slots <= MaxSlots; slots++ {
		sums[slots] = sums[slots-1]
		for rest := values; rest != 0; rest &= rest - 1 {
			sums[slots].addShifted(&sums[slots-1], uint(bits.TrailingZeros64(rest)))
		}
	}
	return sums
}

// roundedDown lowers what each lane misses to just above the highest sum that falls short
// of it. No filling's sum is in between, so the fillings stay the same. Values come in
// few sizes, so many states round to one.
func (p *packing) roundedDown(missing vector, slots int) vector {
	var rounded vector
	for i := range p.lanes {
		lane := &p.lanes[i]
		if short := p.numberIn(missing, lane); short > 0 {
			rounded = rounded.or(lane.one.times(lane.sums[slots].highestBelow(short) + 1))
		}
	}
	return rounded
}
