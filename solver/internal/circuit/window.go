package circuit

// A Root is a node whose members are wanted by cost, up to a budget.
type Root struct {
	Node   Node
	Budget int32
}

// A window says which part of each node's histogram can matter to the roots.
// A histogram starts at its node's lowest cost.
type window struct {
	// dearest is a cost that no member passes.
	dearest []int32
	// budget is the most that a member may cost and still be part of a member
	// of a root that fits, or -1.
	budget []int32
	// uses counts the cells that still need a node. A factor counts twice, so
	// that 1 singles out a node that is only some cell's rest. Its products are
	// added straight to that cell's histogram, which saves a copy for each.
	uses []int32
}

const factorUse, restUse = 2, 1

// frame works out the dearest members bottom up, and the budgets and uses top down.
func (c *Circuit) frame(roots []Root) {
	c.price()
	w := &c.window
	w.dearest = resized(w.dearest, len(c.cells))
	w.budget = resized(w.budget, len(c.cells))
	w.uses = resized(w.uses, len(c.cells))
	cheapest, dearest, budget, uses := c.cheapest, w.dearest, w.budget, w.uses
	dearest[None], dearest[Unit] = 0, 0
	for node := int(c.firstCell); node < len(c.cells); node++ {
		if cell := c.cells[node]; cell.isPooled() {
			dearest[node] = int32(cell.size()) * c.pools[cell.pool()].dearest
		} else {
			dearest[node] = max(dearest[cell.left]+dearest[cell.right], dearest[cell.rest])
		}
	}
	clear(uses)
	for node := range budget {
		budget[node] = -1
	}
	for _, root := range roots {
		budget[root.Node] = max(budget[root.Node], root.Budget)
		uses[root.Node] = factorUse
	}
	for node := len(c.cells) - 1; node >= int(c.firstCell); node-- {
		cell, allowed := c.cells[node], budget[node]
		if allowed < cheapest[node] || cell.isPooled() {
			continue
		}
		budget[cell.left] = max(budget[cell.left], allowed-cheapest[cell.right])
		budget[cell.right] = max(budget[cell.right], allowed-cheapest[cell.left])
		budget[cell.rest] = max(budget[cell.rest], allowed)
		uses[cell.left] += factorUse
		uses[cell.right] += factorUse
		uses[cell.rest] += restUse
	}
}

func (c *Circuit) inWindow(node Node) bool { return c.window.budget[node] >= c.cheapest[node] }

// width returns the length of the histogram of a node that is in the window.
func (c *Circuit) width(node Node) int {
	return int(min(c.window.budget[node], c.window.dearest[node])-c.cheapest[node]) + 1
}
