package circuit

import "context"

// A table holds the roots' histograms, as running totals.
type table struct {
	// starts has each root's place in totals, by node. A zero comes just before it.
	starts []int32
	totals []Count
}

// Tabulate counts the members of all those roots by cost, in one pass. Their
// budgets must be below [Unreachable].
func (c *Circuit) Tabulate(ctx context.Context, roots []Root) error {
	c.frame(roots)
	if err := c.exact.run(ctx, c); err != nil {
		return err
	}
	defer c.exact.releaseRoots(roots)
	if c.huge() {
		c.frame(roots)
		if err := c.approx.run(ctx, c); err != nil {
			return err
		}
		defer c.approx.releaseRoots(roots)
	}
	c.table.starts = resized(c.table.starts, len(c.cells))
	c.table.totals = c.table.totals[:0]
	clear(c.table.starts)
	for _, root := range roots {
		if c.table.starts[root.Node] == 0 && c.inWindow(root.Node) {
			c.addToTable(root.Node)
		}
		if c.Bytes() > MaxBytes {
			return ErrTooLarge
		}
	}
	return nil
}

func (c *Circuit) addToTable(node Node) {
	t, huge := &c.table, c.huge()
	var total Count
	t.totals = append(t.totals, total)
	t.starts[node] = int32(len(t.totals))
	for i, low := range c.exact.histograms[node] {
		count := Count{low: low}
		if huge {
			count = combine(low, c.approx.histograms[node][i])
		}
		total = total.Plus(count)
		t.totals = append(t.totals, total)
	}
}

// RunningTotals returns, for a root of the latest [Circuit.Tabulate], how many members
// cost less than each cost from [Circuit.Cheapest] on. The first is zero, and the last
// covers all members within the budget.
func (c *Circuit) RunningTotals(root Root) []Count {
	costs := int(root.Budget-c.cheapest[root.Node]) + 1
	if costs <= 0 {
		return noTotals
	}
	return c.table.totals[c.table.starts[root.Node]-1:][:min(costs, c.width(root.Node))+1]
}

var noTotals = []Count{{}}
