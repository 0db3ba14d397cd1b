package postlink

import (
	"math"
	"slices"
)

// A part is one block, or a loop of smaller parts.
type part struct {
	// blocks are all that it holds. The first is its head.
	blocks []int
	// body is nil for a block. For a loop it starts with the head.
	body []part
}

func loopOf(head int, rest []part) part {
	loop := part{body: append([]part{{blocks: []int{head}}}, rest...)}
	for _, inner := range loop.body {
		loop.blocks = append(loop.blocks, inner.blocks...)
	}
	return loop
}

// nest orders the blocks that some roots lead to, so that each edge goes forward, or else to
// the head of a loop that it is in. That is Bourdoncle's weak topological order.
func nest(blocks int, successors func(int) []int, roots []int) []part {
	n := nester{successors: successors, turns: make([]int, blocks)}
	return n.partsFrom(roots)
}

// A nester finds the loops by depth-first search, as strongly connected components.
type nester struct {
	successors func(int) []int
	// turns has the turn in which each block was visited, or else unvisited or placed.
	turns []int
	turn  int
	// open has the blocks that are visited and not yet placed.
	open []int
}

const (
	unvisited = 0
	placed    = math.MaxInt
)

func (n *nester) partsFrom(roots []int) []part {
	var parts []part
	for _, root := range roots {
		n.visit(root, &parts)
	}
	slices.Reverse(parts)
	return parts
}

// visit appends the parts that it completes, last first. It returns the turn of the
// earliest open block that this one leads to, or else placed.
func (n *nester) visit(block int, parts *[]part) int {
	if n.turns[block] != unvisited {
		return n.turns[block]
	}
	n.turn++
	n.turns[block] = n.turn
	depth := len(n.open)
	n.open = append(n.open, block)
	earliest := placed
	for _, next := range n.successors(block) {
		earliest = min(earliest, n.visit(next, parts))
	}
	if earliest < n.turns[block] {
		return earliest
	}
	// The blocks that are open since are its loop. Without their head, they are ordered anew.
	for _, member := range n.open[depth:] {
		n.turns[member] = unvisited
	}
	n.open = n.open[:depth]
	n.turns[block] = placed
	if earliest == placed {
		*parts = append(*parts, part{blocks: []int{block}})
	} else {
		*parts = append(*parts, loopOf(block, n.partsFrom(n.successors(block))))
	}
	return placed
}
