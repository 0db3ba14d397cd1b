// Package circuit stores a family of multisets of items in far less room than
// its members would take, and answers questions about it without listing them.
//
// There is one kind of inner node, the cell:
//
//	left × right ∪ rest
//
// Its members are each member of left joined with each member of right, and
// also the members of rest. The builder must never give one multiset two ways
// to arise. Then counts add and multiply, lowest costs take minima and add, and
// every question is one pass over the cells.
//
// A circuit that is to be listed names each item, by a [Leaf]. One that is to be
// counted has no leaves, and takes its items by the pool. See [Circuit.AddPool].
package circuit

import "math"

// A Node is a family of multisets.
type Node int32

// The two families that need no item.
const (
	None Node = iota // has no member
	Unit             // has one member, the empty multiset
	firstLeaf
)

// Leaf returns the family whose one member is that item alone.
func Leaf(item int) Node { return firstLeaf + Node(item) }

// Unreachable is the lowest cost of [None]. Two of them still add up safely.
const Unreachable = math.MaxInt32 / 4

type cell struct{ left, right, rest Node }

// A Circuit holds nodes that share their parts. A cell refers only to earlier
// nodes, so a forward loop visits children first.
type Circuit struct {
	graph
	pools    []pool
	supplies []supply
	items    int // in all pools, unlimited ones too

	exact  counter[uint64]
	approx counter[float64]
	window window
	table  table
}

type graph struct {
	cells     []cell // by node; those before firstCell are unused
	firstCell Node
	cheapest  []int32 // by node, as far as price has come
}

// Reset makes the circuit an empty one, with a leaf for each of these costs. It
// keeps its memory.
func (c *Circuit) Reset(costs []int32) {
	c.firstCell = Leaf(len(costs))
	c.cells = resized(c.cells, int(c.firstCell))
	c.cheapest = append(append(c.cheapest[:0], Unreachable, 0), costs...)
	c.pools, c.supplies, c.items = c.pools[:0], c.supplies[:0], 0
	c.table.totals = c.table.totals[:0]
	c.exact.reset()
	c.approx.reset()
}

// Add returns the family left × right ∪ rest. Neither left nor right may be
// None, so that every cell has a member and listing meets no dead end. Rest
// must be None or a cell.
func (c *Circuit) Add(left, right, rest Node) Node {
	// A ranking orders ties by the cells, so only a circuit with no leaves does without one.
	if right == Unit && rest == None && c.firstCell == firstLeaf {
		return left
	}
	c.cells = append(c.cells, cell{left, right, rest})
	return Node(len(c.cells) - 1)
}

// Cheapest returns the lowest cost of a member, or [Unreachable].
func (c *Circuit) Cheapest(node Node) int {
	c.price()
	return int(c.cheapest[node])
}

// appendCheapest appends the items of the member that a [Ranking] lists first.
func (c *graph) appendCheapest(items []int, node Node) []int {
	switch {
	case node == Unit:
		return items
	case node < c.firstCell:
		return append(items, int(node-firstLeaf))
	}
	cell := c.cells[c.cheapestLink(node)]
	return c.appendCheapest(c.appendCheapest(items, cell.left), cell.right)
}

// cheapestLink follows a cell's rests to the first whose product has a cheapest member.
func (c *graph) cheapestLink(node Node) Node {
	for ; ; node = c.cells[node].rest {
		if cell := c.cells[node]; c.cheapest[cell.left]+c.cheapest[cell.right] == c.cheapest[node] {
			return node
		}
	}
}

func (c *Circuit) price() {
	priced := len(c.cheapest)
	if priced == len(c.cells) {
		return
	}
	c.cheapest = resized(c.cheapest, len(c.cells))
	cheapest := c.cheapest
	for i, cell := range c.cells[priced:] {
		switch {
		case cell.isUnlimited():
			cheapest[priced+i] = cell.unlimitedPool().cheapest
		case cell.isPooled():
			cheapest[priced+i] = c.pools[cell.pool()].cheapest[cell.size()]
		default:
			cheapest[priced+i] = min(cheapest[cell.left]+cheapest[cell.right], cheapest[cell.rest])
		}
	}
}

// resized keeps the old elements. New ones hold whatever was there.
func resized[T any](elements []T, length int) []T {
	if length <= cap(elements) {
		return elements[:length]
	}
	return append(elements[:cap(elements)], make([]T, length-cap(elements))...)
}
