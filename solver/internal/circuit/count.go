package circuit

import (
	"math"
	"math/big"
	"math/bits"
)

// A Count is an exact number of multisets. The dataset's limits keep every
// count under 2¹⁰⁷.
type Count struct{ high, low uint64 }

// Plus returns the sum.
func (c Count) Plus(other Count) Count {
	low, carry := bits.Add64(c.low, other.low, 0)
	return Count{c.high + other.high + carry, low}
}

// IsZero reports whether nothing was counted.
func (c Count) IsZero() bool { return c == Count{} }

// Big returns the count as a new big integer.
func (c Count) Big() *big.Int {
	high := new(big.Int).SetUint64(c.high)
	return high.Lsh(high, 64).Or(high, new(big.Int).SetUint64(c.low))
}

// A number is what the passes count in. Both kinds run at machine speed, and
// together they give counts past 2⁶⁴: uint64 wraps but keeps the low 64 bits
// exact, and float64 is close enough to tell how often it wrapped. The passes
// never subtract, so rounding errors only add up, to far less than the 2⁶³
// that it would take to mislead.
type number interface{ uint64 | float64 }

func combine(low uint64, approx float64) Count {
	return Count{high: uint64(math.Round(max(0, approx-float64(low)) / (1 << 64))), low: low}
}

// A counter holds the scratch memory of the passes in one kind of number.
type counter[N number] struct {
	counts     []N
	histograms [][]N // by node
	spare      [bits.UintSize][][]N
	held       int // numbers in histograms, spare ones too
	leaves     int // nodes whose histograms are those of leaves
}

// forgetLeaves is for when the items change, and a leaf's place may become a cell's.
func (p *counter[N]) forgetLeaves() {
	if p.held > maxHeldNumbers/16 {
		*p = counter[N]{} // one search's spare histograms must not count against the next
	}
	clear(p.histograms[:min(p.leaves, len(p.histograms))])
	p.counts, p.leaves = p.counts[:0], 0
}

// Count returns the number of members.
func (c *Circuit) Count(node Node) Count {
	low := c.exact.count(c, node)
	if !c.huge {
		return Count{low: low}
	}
	return combine(low, c.approx.count(c, node))
}

func (p *counter[N]) count(c *Circuit, root Node) N {
	for len(p.counts) < int(c.firstCell) {
		p.counts = append(p.counts, 1)
	}
	p.counts = resized(p.counts, len(c.cells))
	counts := p.counts
	counts[None] = 0
	for i, cell := range c.cells[c.firstCell:] {
		counts[int(c.firstCell)+i] = counts[cell.left]*counts[cell.right] + counts[cell.rest]
	}
	return counts[root]
}
