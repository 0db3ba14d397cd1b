package circuit

import (
	"slices"

	"supportdeck/solver/internal/pqueue"
)

// A Ranking lists a family's members by cost, lazily, after Huang and Chiang's
// k-best parsing. Each node remembers the members found so far. Its next one
// differs from an earlier one by a single step in one factor.
type Ranking struct {
	graph
	root     Node
	progress map[Node]*progress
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

// Rank returns a ranking of root's members. It outlives a Reset.
func (c *Circuit) Rank(root Node) *Ranking {
	c.price()
	return &Ranking{
		graph:    graph{cells: slices.Clone(c.cells), cheapest: slices.Clone(c.cheapest), firstCell: c.firstCell},
		root:     root,
		progress: map[Node]*progress{},
	}
}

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
	p := r.progress[node]
	if p == nil {
		p = r.start(node)
		r.progress[node] = p
	}
	for len(p.found) <= int(rank) {
		if p.stepped < len(p.found) {
			r.step(p, p.found[p.stepped])
			p.stepped++
		}
		if p.frontier.Len() == 0 {
			break
		}
		if cost, next := p.frontier.Pop(); next.left == unopened {
			r.open(p, next.cell)
		} else {
			p.found, p.costs = append(p.found, next), append(p.costs, int32(cost))
		}
	}
	return p
}

// start makes the first member the one that appendCheapest gives.
func (r *Ranking) start(node Node) *progress {
	first := r.cheapestLink(node)
	p := &progress{found: []member{{cell: first}}, costs: []int32{r.cheapest[node]}}
	for ; node != first; node = r.cells[node].rest {
		r.offer(p, member{cell: node})
	}
	r.offerRest(p, first)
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
		p.frontier.Push(int(r.cheapest[rest]), member{cell: rest, left: unopened})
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
		p.frontier.Push(leftCost+rightCost, next)
	}
}
