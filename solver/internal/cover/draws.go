package cover

import (
	"math/bits"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

// picks holds, for each size, the multisets of that size from a class: items
// of one layer and one value.
type picks [MaxSlots + 1]circuit.Node

// add lets the multisets use one more item, up to that many copies of it.
func (p *picks) add(c *circuit.Circuit, item circuit.Node, copies, most int) {
	if copies >= most {
		// With sizes rising, a smaller multiset may already hold the item.
		for size := 1; size <= most; size++ {
			p[size] = c.Add(item, p[size-1], p[size])
		}
		return
	}
	for size := most; size > 0; size-- {
		// Horner's rule: item × (item × (… ∪ p[size−2]) ∪ p[size−1]) ∪ p[size].
		smallest := max(0, size-copies)
		if p[smallest] == circuit.None {
			continue // too few copies for a multiset this large
		}
		family := p[smallest]
		for _, without := range p[smallest+1 : size+1] {
			family = c.Add(item, family, without)
		}
		p[size] = family
	}
}

const (
	maxValue = tenthsPerPoint*dataset.MaxRarity + int(dataset.Awakened)
	// maxSum is the most that a lane of a gap that is not hopeless can miss.
	maxSum = MaxSlots * maxValue
)

// A sumTable holds the multisets of a layer's classes so far, by size and sum.
type sumTable struct {
	most     int
	families [MaxSlots + 1][maxSum + 1]circuit.Node
	sums     [MaxSlots + 1][]int // those in use
}

func (t *sumTable) reset(most int) {
	for size := range t.sums[:t.most+1] {
		for _, sum := range t.sums[size] {
			t.families[size][sum] = circuit.None
		}
		t.sums[size] = t.sums[size][:0]
	}
	t.most, t.families[0][0], t.sums[0] = most, circuit.Unit, append(t.sums[0], 0)
}

// add joins a class of that value to the table. Sums stop at enough.
func (t *sumTable) add(c *circuit.Circuit, class *picks, value, enough int) {
	// With sizes falling, the smaller multisets do not hold the class yet.
	for size := t.most; size > 0; size-- {
		families := &t.families[size]
		for picked := 1; picked <= size && class[picked] != circuit.None; picked++ {
			for _, before := range t.sums[size-picked] {
				sum := min(before+picked*value, enough)
				if families[sum] == circuit.None {
					t.sums[size] = append(t.sums[size], sum)
				}
				families[sum] = c.Add(class[picked], t.families[size-picked][before], families[sum])
			}
		}
	}
}

// appendDraws appends the draws of that size, by rising sum.
func (t *sumTable) appendDraws(c *circuit.Circuit, draws []draw, size int) []draw {
	var sums sumSet
	for _, sum := range t.sums[size] {
		sums[sum/64] |= 1 << (sum % 64)
	}
	start := len(draws)
	for i, word := range sums {
		for ; word != 0; word &= word - 1 {
			sum := 64*i + bits.TrailingZeros64(word)
			draws = append(draws, draw{sum: sum, exact: t.families[size][sum], atLeast: t.families[size][sum]})
		}
	}
	for i := len(draws) - 2; i >= start; i-- {
		draws[i].atLeast = c.Add(circuit.Unit, draws[i].exact, draws[i+1].atLeast)
	}
	return draws
}
