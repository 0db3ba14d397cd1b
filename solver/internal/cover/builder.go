package cover

import (
	"context"
	"slices"
	"sync"

	"supportdeck/solver/internal/circuit"
)

const statesPerPoll = 1 << 10

// A Builder compiles gaps into a circuit. It is a decision diagram whose nodes
// are keyed by layer, missing vector and free slots. Cost is not in the key;
// passes over the circuit deal with it.
//
// A Builder reuses its memory, and allocates nothing once it is warm.
type Builder struct {
	// Circuit holds the nodes of the latest Build.
	Circuit circuit.Circuit

	stock *Stock
	// gap misses as much as any gap in hand, and has as much budget. Each of
	// them misses at least least.
	gap       *Gap
	least     vector
	purpose   purpose
	admission admission

	packing packing
	reach   reach
	layers  []layer
	draws   []draw

	memo   memo // holds indexes of states
	states []state
	rows   []circuit.Node

	ctx context.Context
	err error

	// Scratch for stack and drawFrom.
	words     itemSet // those of all layers
	class     itemSet
	positions []int32
	sums      sumTable

	batch batch
}

// A state is what some slots must make up. Its row in Builder.rows has a node for each
// layer that they may start from, up to the last that could still make up its lanes.
type state struct {
	missing vector
	// solved is the earliest layer whose node is known.
	row, solved int32
}

// A purpose says how much a circuit must know of each item.
type purpose int

const (
	listing    purpose = iota // which it is
	tabulating                // its cost and copies
	counting                  // its copies, and whether it is among the cheapest
)

// idleBuilders hold only scratch memory. Growing it anew would take longer than
// most searches do.
var idleBuilders = sync.Pool{New: func() any { return new(Builder) }}

// Builder returns a builder for the stock's items. Release it after use.
func (s *Stock) Builder() *Builder {
	b, _ := idleBuilders.Get().(*Builder)
	b.stock = s
	return b
}

// Release hands the builder's memory on to a later search.
func (b *Builder) Release() {
	b.stock, b.gap, b.ctx = nil, nil, nil
	idleBuilders.Put(b)
}

// Build returns a family that holds each filling of the gap once. Its other
// members, if any, would be fillings but for the budget. The gap must not be
// hopeless.
func (b *Builder) Build(ctx context.Context, gap *Gap) (circuit.Node, error) {
	b.start(ctx, gap, gap, listing)
	root := b.root(b.packing.missing, int(gap.Slots))
	return root, b.err
}

// Cheapest returns the lowest cost of a filling of the gap, if that is within its
// budget. If not, it returns some cost above. The gap must not be hopeless.
func (b *Builder) Cheapest(ctx context.Context, gap *Gap) (int, error) {
	b.start(ctx, gap, gap, counting)
	root := b.root(b.packing.missing, int(gap.Slots))
	return b.Circuit.Cheapest(root), b.err
}

// start begins a circuit for the gaps that are between two of the same lanes.
func (b *Builder) start(ctx context.Context, easiest, hardest *Gap, purpose purpose) {
	if purpose == listing {
		b.Circuit.Reset(b.stock.costs)
	} else {
		b.Circuit.Reset(nil)
	}
	b.ctx, b.err, b.gap, b.purpose = ctx, ctx.Err(), hardest, purpose
	b.states, b.rows, b.draws = b.states[:0], b.rows[:0], b.draws[:0]
	b.memo.reset()
	b.packing.reset(b.stock, hardest)
	b.least = b.packing.pack(easiest)
	b.admission = b.stock.admission(easiest)
	b.reach = reach{}
	if hardest.Slots > 0 {
		b.reach = b.stack()
	}
}

// root returns the ways to make up what is missing with exactly that many items.
func (b *Builder) root(missing vector, slots int) circuit.Node {
	if !b.packing.within(missing, b.reach[slots]) {
		return circuit.None
	}
	return b.fillings(0, missing, slots)
}

// fillings returns the ways to make up what is missing with exactly that many
// items from layer first on. What is missing must be within their reach.
func (b *Builder) fillings(first int, missing vector, slots int) circuit.Node {
	if slots == 0 {
		return circuit.Unit
	}
	if first == len(b.layers) || b.err != nil {
		return circuit.None
	}
	if slots == 1 && first > 0 {
		// The last item adds one value to all its lanes, so it makes up every open
		// lane if it makes up the highest. Levelling them merges most states.
		missing = b.packing.levelled(missing)
		if !b.packing.within(missing, b.layers[first-1].later[1]) {
			return circuit.None
		}
	}
	index := *b.memo.find(missing, slots)
	if index == unset {
		index = b.addState(first, missing, slots)
	}
	if int(b.states[index].solved) > first {
		b.solve(index, first, slots)
	}
	return b.rows[int(b.states[index].row)+first]
}

// addState returns the index of a new state. It shares that of its rounded form, except in
// a circuit that is to be listed, where that would only reorder the ties.
func (b *Builder) addState(first int, missing vector, slots int) int32 {
	rounded := missing
	if b.purpose != listing {
		rounded = b.packing.roundedDown(missing, slots)
	}
	known := b.memo.find(rounded, slots)
	if *known == unset {
		*known = int32(len(b.states))
		b.states = append(b.states, b.newState(first, rounded, slots))
	}
	index := *known
	if rounded != missing {
		*b.memo.find(missing, slots) = index
	}
	return index
}

// solve fills a state's row from the earliest layer solved so far down to first.
func (b *Builder) solve(index int32, first, slots int) {
	s := b.states[index]
	// The states that this leads to have fewer slots, so none of them reads the row meanwhile.
	b.states[index].solved = int32(first)
	family := b.rows[s.row+s.solved]
	for at := int(s.solved) - 1; at >= first; at-- {
		// Most layers leave too much to the other slots, and are passed over here.
		if layer := &b.layers[at]; b.packing.within(s.missing.without(layer.mask), layer.later[slots-1]) {
			family = b.branch(at, s.missing, slots, family)
		}
		b.rows[int(s.row)+at] = family
	}
}

func (b *Builder) newState(first int, missing vector, slots int) state {
	end := first + 1
	for end < len(b.layers) && b.packing.within(missing, b.layers[end-1].later[slots]) {
		end++
	}
	row := len(b.rows)
	b.rows = slices.Grow(b.rows, end+1)[:row+end+1]
	b.rows[row+end] = circuit.None

	if len(b.states)%statesPerPoll == statesPerPoll-1 {
		b.err = b.ctx.Err()
	}
	const perState, perRow = 24, 4
	if b.Circuit.Bytes()+b.memo.bytes()+perState*len(b.states)+perRow*len(b.rows) > circuit.MaxBytes {
		b.err = circuit.ErrTooLarge
	}
	return state{missing, int32(row), int32(end)}
}

// branch adds to family the fillings whose first items come from that layer.
func (b *Builder) branch(index int, missing vector, slots int, family circuit.Node) circuit.Node {
	layer := &b.layers[index]
	others := missing.without(layer.mask)
	if !layer.drawn {
		b.drawFrom(layer)
	}
	enough := b.packing.highest(missing, layer.pattern)
	for left := slots - 1; left >= 0 && b.packing.within(others, layer.later[left]); left-- {
		draws := b.draws[layer.draws[slots-left].start:layer.draws[slots-left].end]
		short := len(draws)
		for short > 0 && draws[short-1].sum >= enough {
			short--
		}
		if short < len(draws) {
			after := b.fillings(index+1, others, left)
			if after == circuit.None {
				continue
			}
			family = b.Circuit.Add(draws[short].atLeast, after, family)
		}
		// A lower sum leaves more missing, so after one fails all the rest do.
		for short--; short >= 0; short-- {
			still := b.packing.minus(missing, layer.ones.times(draws[short].sum))
			if !b.packing.within(still, layer.later[left]) {
				break
			}
			after := b.fillings(index+1, still, left)
			if after == circuit.None {
				break
			}
			family = b.Circuit.Add(draws[short].exact, after, family)
		}
	}
	return family
}
