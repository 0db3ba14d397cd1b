package cover

import (
	"math/bits"
	"slices"

	"supportdeck/dataset"
)

// A vector packs one number for each lane of a gap, so that all lanes are
// compared or lowered at once. The top bit of each lane is a guard. It is zero
// at rest, and stops a borrow from reaching the next lane.
//
// Two words always do, because wide lanes need many slots and many lanes leave
// few: the tightest case is 18 lanes of 7 bits, for one slot.
type vector struct{ low, high uint64 }

func (v vector) or(w vector) vector      { return vector{v.low | w.low, v.high | w.high} }
func (v vector) without(w vector) vector { return vector{v.low &^ w.low, v.high &^ w.high} }
func (v vector) times(n int) vector      { return vector{v.low * uint64(n), v.high * uint64(n)} }

// A pattern is a set of a gap's lanes. Lane n is bit 2ⁿ.
type pattern uint32

// A packing lays out the lanes of one gap that is not hopeless.
type packing struct {
	lanes  []lane // the commonest affiliation first
	guards vector
	// valueBits is the width of a lane without its guard.
	valueBits uint
	maxValue  int
	missing   vector

	affiliations dataset.Affiliations
	laneBit      [dataset.MaxAffiliations]pattern
}

type lane struct {
	affiliation dataset.Affiliation
	one         vector // 1 in this lane, 0 in the others
	shift       uint
	*supply
}

func (p *packing) reset(stock *Stock, gap *Gap) {
	p.lanes = p.lanes[:0]
	for affiliation := range gap.Open.All() {
		at := len(p.lanes)
		for at > 0 && stock.lanes[p.lanes[at-1].affiliation].items < stock.lanes[affiliation].items {
			at--
		}
		p.lanes = slices.Insert(p.lanes, at, lane{affiliation: affiliation})
	}
	p.valueBits = uint(bits.Len(uint(gap.Highest())))
	p.maxValue = 1<<p.valueBits - 1
	p.affiliations, p.guards = gap.Open, vector{}

	perWord := 64 / (p.valueBits + 1)
	for i := range p.lanes {
		lane := &p.lanes[i]
		lane.supply = &stock.lanes[lane.affiliation]
		lane.shift = uint(i) % perWord * (p.valueBits + 1)
		if uint(i) < perWord {
			lane.one = vector{low: 1 << lane.shift}
		} else {
			lane.one = vector{high: 1 << lane.shift}
		}
		p.laneBit[lane.affiliation] = 1 << i
		p.guards = p.guards.or(lane.one.times(p.maxValue + 1))
	}
	p.missing = p.pack(gap)
}

// pack returns what a gap misses. Its lanes must be among the packing's, and miss no more.
func (p *packing) pack(gap *Gap) vector {
	var missing vector
	for i := range p.lanes {
		missing = missing.or(p.lanes[i].one.times(int(gap.Missing[p.lanes[i].affiliation])))
	}
	return missing
}

// patternOf returns the lanes that an item with these affiliations helps.
func (p *packing) patternOf(affiliations dataset.Affiliations) pattern {
	var helped pattern
	for rest := affiliations & p.affiliations; rest != 0; rest &= rest - 1 {
		helped |= p.laneBit[first(rest)]
	}
	return helped
}

// ones returns 1 in each lane of the pattern.
func (p *packing) ones(lanes pattern) vector {
	var ones vector
	for ; lanes != 0; lanes &= lanes - 1 {
		ones = ones.or(p.lanes[bits.TrailingZeros32(uint32(lanes))].one)
	}
	return ones
}

// highest returns the highest number in the lanes of the pattern, or 0.
func (p *packing) highest(v vector, lanes pattern) int {
	highest := 0
	for ; lanes != 0; lanes &= lanes - 1 {
		highest = max(highest, p.numberIn(v, &p.lanes[bits.TrailingZeros32(uint32(lanes))]))
	}
	return highest
}

func (p *packing) numberIn(v vector, lane *lane) int {
	word := v.low
	if lane.one.low == 0 {
		word = v.high
	}
	return int(word>>(lane.shift%64)) & p.maxValue
}

// levelled raises each lane of v that is not zero to the highest.
func (p *packing) levelled(v vector) vector {
	shift := p.valueBits % 64
	// Subtracting one takes the guard of just those lanes that are zero.
	open := vector{
		((v.low | p.guards.low) - p.guards.low>>shift) & p.guards.low >> shift,
		((v.high | p.guards.high) - p.guards.high>>shift) & p.guards.high >> shift,
	}
	highest := uint64(0)
	for _, word := range [...]uint64{v.low, v.high} {
		for ; word != 0; word >>= (shift + 1) % 64 {
			highest = max(highest, word&uint64(p.maxValue))
		}
	}
	return open.times(int(highest))
}

// within reports whether no lane of v is above that lane of bound.
func (p *packing) within(v, bound vector) bool {
	return ((bound.low|p.guards.low)-v.low)&p.guards.low == p.guards.low &&
		((bound.high|p.guards.high)-v.high)&p.guards.high == p.guards.high
}

// minus subtracts w from v in each lane, and stops at zero.
func (p *packing) minus(v, w vector) vector {
	return vector{minus(v.low, w.low, p.guards.low, p.valueBits), minus(v.high, w.high, p.guards.high, p.valueBits)}
}

func minus(v, w, guards uint64, valueBits uint) uint64 {
	difference := (v | guards) - w
	unspent := difference & guards
	return difference & (unspent - unspent>>(valueBits%64))
}

// larger returns the larger of v and w in each lane.
func (p *packing) larger(v, w vector) vector {
	excess := p.minus(v, w)
	return vector{w.low + excess.low, w.high + excess.high}
}

// A reach bounds what some items can add to each lane, for each number of slots.
type reach [MaxSlots + 1]vector

// extend lets the reach use an item of that value in the lanes of ones.
func (p *packing) extend(r *reach, ones vector, value, slots int) {
	for used := 1; used <= slots; used++ {
		r[used] = p.larger(r[used], ones.times(min(used*value, p.maxValue)))
	}
}
