package cover

import (
	"slices"

	"supportdeck/solver/internal/circuit"
)

// A layer is all items that help the same lanes. Whatever is drawn from it adds
// one sum to each of those lanes, so the search need only tell apart how many
// items were drawn and what they sum to. No filling is lost: a draw is the
// family of all multisets with that size and sum.
type layer struct {
	pattern pattern
	ones    vector
	mask    vector // every bit of its lanes
	// head is the first item, as a position in Stock.byValue. Builder.next links the rest.
	head int32
	// later is what the layers after this one can reach.
	later reach
	// draws[size] is a range of Builder.draws, by rising sum. They are worked
	// out on first use.
	draws [MaxSlots + 1]struct{ start, end int32 }
	drawn bool
}

type draw struct {
	sum            int
	exact, atLeast circuit.Node
}

const endOfLayer = -1

// stack sorts the admitted items into layers, and returns what all can reach.
//
// Layers that help the rarest affiliation come first. Once they are passed, that
// lane must be made up, so from there on the states differ in one lane fewer.
func (b *Builder) stack() reach {
	if size := 1 << len(b.packing.lanes); len(b.heads) < size {
		b.heads = slices.Repeat([]int32{endOfLayer}, size)
	}
	b.patterns = b.patterns[:0]
	admission, heads, next := b.admission, b.heads, b.next
	for position := range b.stock.byValue {
		item := &b.stock.byValue[position]
		if !admission.admits(item.affiliations, item.cost) {
			continue
		}
		pattern := b.packing.patternOf(item.affiliations)
		if heads[pattern] == endOfLayer {
			b.patterns = append(b.patterns, pattern)
		}
		heads[pattern], next[position] = int32(position), heads[pattern]
	}
	slices.Sort(b.patterns)

	b.layers = slices.Grow(b.layers[:0], len(b.patterns))[:len(b.patterns)]
	var later reach
	for i, pattern := range b.patterns {
		layer := &b.layers[len(b.layers)-1-i]
		layer.pattern, layer.head, layer.later, layer.drawn = pattern, heads[pattern], later, false
		layer.ones = b.packing.ones(pattern)
		layer.mask = layer.ones.times(b.packing.maxValue)
		b.packing.extend(&later, layer.ones, int(b.stock.byValue[layer.head].value), int(b.gap.Slots))
		heads[pattern] = endOfLayer
	}
	return later
}

// drawFrom works out a layer's draws. Sums past what its lanes miss all do the
// same, and count as one.
func (b *Builder) drawFrom(layer *layer) {
	enough := b.packing.highest(b.packing.missing, layer.pattern)
	most := b.mostFrom(layer)
	b.sums.reset(most)
	for position := layer.head; position != endOfLayer; {
		value := min(int(b.stock.byValue[position].value), enough)
		var class picks
		if b.pooled {
			class, position = b.pool(position, value, most)
		} else {
			class, position = b.enumerate(position, value, most)
		}
		b.sums.add(&b.Circuit, &class, value, enough)
	}
	for size := range layer.draws {
		layer.draws[size].start = int32(len(b.draws))
		if 0 < size && size <= most {
			b.draws = b.sums.appendDraws(&b.Circuit, b.draws, size)
		}
		layer.draws[size].end = int32(len(b.draws))
	}
	layer.drawn = true
}

// enumerate returns the multisets of a layer's items from that position down to that
// value, item by item. It also returns the position after them.
func (b *Builder) enumerate(position int32, value, most int) (picks, int32) {
	class := picks{circuit.Unit}
	for ; position != endOfLayer && int(b.stock.byValue[position].value) >= value; position = b.next[position] {
		item := &b.stock.byValue[position]
		class.add(&b.Circuit, circuit.Leaf(int(item.index)), b.stock.copies(b.gap, item.index), most)
	}
	return class, position
}

// pool is enumerate for a circuit that need not tell the items apart.
func (b *Builder) pool(position int32, value, most int) (picks, int32) {
	items, someTaken := b.stock.byValue, b.gap.Taken[0] != 0
	for ; position != endOfLayer && int(items[position].value) >= value; position = b.next[position] {
		item := &items[position]
		copies := int32(item.copies)
		if someTaken {
			copies = int32(min(b.stock.copies(b.gap, item.index), Unlimited))
		}
		if copies > 0 {
			b.Circuit.Supply(item.cost, copies)
		}
	}
	return b.Circuit.AddPool(most), position
}

// mostFrom returns how many slots a layer may take, and still leave enough for
// the lanes that it does not help.
func (b *Builder) mostFrom(layer *layer) int {
	others := b.least.without(layer.mask)
	most := int(b.gap.Slots)
	for most > 0 && !b.packing.within(others, b.reach[int(b.gap.Slots)-most]) {
		most--
	}
	return most
}
