package circuit

import (
	"math"
	"math/big"
)

// A Count is an exact number of multisets. The dataset's limits keep every
// count under 2¹⁰⁷.
type Count struct{ high, low uint64 }

// Plus returns the sum.
func (c Count) Plus(other Count) Count {
	sum := Count{c.high + other.high, c.low + other.low}
	if sum.low < c.low {
		sum.high++
	}
	return sum
}

// Minus returns the difference. It wraps, so a sum of signed terms comes out
// right in any order.
func (c Count) Minus(other Count) Count {
	difference := Count{c.high - other.high, c.low - other.low}
	if c.low < other.low {
		difference.high--
	}
	return difference
}

// IsZero reports whether nothing was counted.
func (c Count) IsZero() bool { return c == Count{} }

// Big returns the count as a new big integer.
func (c Count) Big() *big.Int {
	if c.high == 0 {
		return new(big.Int).SetUint64(c.low)
	}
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

// huge reports whether a count may not fit in 64 bits. That takes more items
// than this, whose multisets of [MaxSize] number just under 2⁶³.
func (c *Circuit) huge() bool { return c.items > 4300 }

// A counter holds the scratch memory of the passes in one kind of number.
type counter[N number] struct {
	counts []N // by node, as far as count has come
	// unlimited has the multisets of items that never run out, by their number.
	unlimited []multisets[N]
	histogrammer[N]
}

func (p *counter[N]) reset() {
	if p.held > MaxBytes/128 {
		p.histogrammer = histogrammer[N]{} // one search's spare histograms must not count against the next
	}
	p.counts = append(p.counts[:0], 0, 1) // None and Unit
}

// Count returns the number of members.
func (c *Circuit) Count(node Node) Count {
	low := c.exact.count(c, node)
	if !c.huge() {
		return Count{low: low}
	}
	return combine(low, c.approx.count(c, node))
}

func (p *counter[N]) count(c *Circuit, root Node) N {
	counted := len(p.counts)
	p.counts = resized(p.counts, len(c.cells))
	p.growUnlimited(c.items)
	counts := p.counts
	for i, cell := range c.cells[counted:] {
		switch {
		case cell.isUnlimited():
			counts[counted+i] = p.unlimited[cell.unlimitedPool().items][cell.unlimitedPool().size]
		case !cell.isPooled():
			counts[counted+i] = counts[cell.left]*counts[cell.right] + counts[cell.rest]
		case cell.size() == 1:
			pool := &c.pools[cell.pool()]
			bySize := countPool[N](c.suppliesOf(pool), pool.most)
			copy(counts[counted+i:], bySize[1:pool.most+1])
		}
	}
	return counts[root]
}
