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
	items   itemSet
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

// stack sorts the admitted items into layers, and returns what all can reach.
//
// Layers that help the rarest affiliation come first. Once they are passed, that
// lane must be made up, so from there on the states differ in one lane fewer.
func (b *Builder) stack() reach {
	b.layers = b.layers[:0]
	b.words = b.stock.appendAdmitted(b.words[:0], &b.admission)
	b.addLayers(b.words, len(b.packing.lanes), 0)
	var later reach
	for i := len(b.layers) - 1; i >= 0; i-- {
		layer := &b.layers[i]
		layer.ones = b.packing.ones(layer.pattern)
		layer.mask = layer.ones.times(b.packing.maxValue)
		layer.later, layer.drawn = later, false
		b.packing.extend(&later, layer.ones, int(b.stock.byValue[layer.items.last()].value), int(b.gap.Slots))
	}
	return later
}

// addLayers splits some items by that many of the first lanes. Of the other lanes they
// all help the same.
func (b *Builder) addLayers(items itemSet, lanes int, helped pattern) {
	for ; lanes > 0 && len(items) > 0; lanes-- {
		start := len(b.words)
		b.words = items.split(b.packing.lanes[lanes-1].holders, b.words)
		if len(b.words) > start {
			b.addLayers(b.words[start:], lanes-1, helped|1<<(lanes-1))
		}
	}
	if len(items) > 0 {
		b.layers = slices.Grow(b.layers, 1)[:len(b.layers)+1]
		layer := &b.layers[len(b.layers)-1]
		layer.pattern, layer.items = helped, items
	}
}

// drawFrom works out a layer's draws. Sums past what its lanes miss all do the
// same, and count as one.
func (b *Builder) drawFrom(layer *layer) {
	enough := b.packing.highest(b.packing.missing, layer.pattern)
	most := b.mostFrom(layer)
	b.sums.reset(most)
	for rest := layer.items; len(rest) > 0; {
		value := min(int(b.stock.byValue[rest.last()].value), enough)
		b.class = rest.split(b.stock.worth[value], b.class[:0])
		class := b.picksOf(b.class, most)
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

// picksOf returns the multisets of some items.
func (b *Builder) picksOf(items itemSet, most int) picks {
	if b.purpose == counting && !b.stock.limited && b.gap.Taken[0] == 0 {
		return b.Circuit.AddUnlimitedPool(items.len(), b.stock.lowestCost(items), most)
	}
	b.positions = items.appendPositions(b.positions[:0])
	if b.purpose != listing {
		for _, position := range b.positions {
			item := &b.stock.byValue[position]
			b.Circuit.Supply(item.cost, int32(b.gap.copies(item.index, int(item.copies))))
		}
		return b.Circuit.AddPool(most)
	}
	class := picks{circuit.Unit}
	for _, position := range slices.Backward(b.positions) {
		item := &b.stock.byValue[position]
		class.add(&b.Circuit, circuit.Leaf(int(item.index)), b.gap.copies(item.index, int(item.copies)), most)
	}
	return class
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
