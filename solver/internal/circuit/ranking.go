package circuit

import (
	"sync"

	"supportdeck/solver/internal/pqueue"
)

// A Ranking lists a family's members by cost, lazily, after Huang and Chiang's
// k-best parsing. Each node remembers the members found so far. Its next one
// differs from an earlier one by a single step in one factor.
type Ranking struct {
	graph
	root Node
	// started has, by node, 1 + the index of its progress, or 0.
	started []int32
	// progress keeps spare ones past its length.
	progress []*progress
}

// A member joins the members of a cell's two factors that have these ranks.
type member struct {
	cell        Node
	left, right int32
}

// unopened, as a left rank, stands for all members of the cell and its rest.
const unopened = -1

type progress struct {
	found []member
	costs []int32
	// stepped counts the found members whose successors are in the frontier.
	stepped  int
	frontier pqueue.Queue[member]
}

// idleRankings hold only memory, which is most of what a listing would allocate.
var idleRankings = sync.Pool{New: func() any { return new(Ranking) }}

// Rank returns a ranking of root's members. It outlives a Reset.
func (c *Circuit) Rank(root Node) *Ranking {
	c.price()
	r, _ := idleRankings.Get().(*Ranking)
	r.graph = graph{append(r.cells[:0], c.cells...), c.firstCell, append(r.cheapest[:0], c.cheapest...)}
	r.root, r.progress = root, r.progress[:0]
	r.started = resized(r.started, len(r.cells))
	clear(r.started)
	return r
}

// Release hands the ranking's memory on to a later one.
func (r *Ranking) Release() { idleRankings.Put(r) }

// Cost returns the cost of the member of that rank, counted from 0, and
// whether there is one.
func (r *Ranking) Cost(rank int) (cost int, exists bool) { return r.cost(r.root, int32(rank)) }

// AppendItems appends the items of the member of that rank, which must exist.
func (r *Ranking) AppendItems(items []int, rank int) []int {
	return r.appendItems(items, r.root, int32(rank))
}

func (r *Ranking) appendItems(items []int, node Node, rank int32) []int {
	if rank == 0 {
		return r.appendCheapest(items, node)
	}
	member := r.advance(node, rank).found[rank]
	cell := r.cells[member.cell]
	return r.appendItems(r.appendItems(items, cell.left, member.left), cell.right, member.right)
}

func (r *Ranking) cost(node Node, rank int32) (cost int, exists bool) {
	if rank == 0 || node < r.firstCell {
		return int(r.cheapest[node]), rank == 0 && node != None
	}
	if costs := r.advance(node, rank).costs; int(rank) < len(costs) {
		return int(costs[rank]), true
	}
	return 0, false
}

// advance finds a cell's members up to that rank, or all if it has fewer.
func (r *Ranking) advance(node Node, rank int32) *progress {
	if r.started[node] == 0 {
		r.start(node)
	}
	p := r.progress[r.started[node]-1]
	for len(p.found) <= int(rank) {
		if p.stepped < len(p.found) {
			r.step(p, p.found[p.stepped])
			p.stepped++
		}
		if p.frontier.Len() == 0 {
			break
		}
		cost, next := p.frontier.Pop()
		if next.left == unopened {
			r.open(p, next.cell)
		} else {
			p.found, p.costs = append(p.found, next), append(p.costs, int32(cost))
		}
	}
	return p
}

// start makes the first member the one that appendCheapest gives.
func (r *Ranking) start(node Node) {
	first, p := r.cheapestLink(node), r.addProgress()
	r.started[node] = int32(len(r.progress))
	p.found, p.costs = append(p.found, member{cell: first}), append(p.costs, r.cheapest[node])
	for ; node != first; node = r.cells[node].rest {
		r.offer(p, member{cell: node})
	}
	r.offerRest(p, first)
}

func (r *Ranking) addProgress() *progress {
	last := len(r.progress)
	r.progress = resized(r.progress, last+1)
	if r.progress[last] == nil {
		r.progress[last] = new(progress)
	}
	p := r.progress[last]
	p.found, p.costs, p.stepped = p.found[:0], p.costs[:0], 0
	p.frontier.Clear()
	return p
}

// open splits a cell into its product and its rest. Following the rest here,
// and not by recursion, keeps the stack shallow, as WebAssembly needs.
func (r *Ranking) open(p *progress, node Node) {
	r.offer(p, member{cell: node})
	r.offerRest(p, node)
}

func (r *Ranking) offerRest(p *progress, node Node) {
	if rest := r.cells[node].rest; rest != None {
		p.frontier.Push(pqueue.Key{Cost: int(r.cheapest[rest])}, member{cell: rest, left: unopened})
	}
}

// step offers a member's successors. Each pair of ranks has one predecessor,
// so none is offered twice.
func (r *Ranking) step(p *progress, from member) {
	r.offer(p, member{from.cell, from.left, from.right + 1})
	if from.right == 0 {
		r.offer(p, member{from.cell, from.left + 1, 0})
	}
}

func (r *Ranking) offer(p *progress, next member) {
	cell := r.cells[next.cell]
	leftCost, hasLeft := r.cost(cell.left, next.left)
	rightCost, hasRight := r.cost(cell.right, next.right)
	if hasLeft && hasRight {
		p.frontier.Push(pqueue.Key{Cost: leftCost + rightCost}, next)
	}
}
