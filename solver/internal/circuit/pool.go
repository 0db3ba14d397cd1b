package circuit

// MaxSize is the most items in a multiset.
const MaxSize = 6

// A pool is some items that differ only in cost and copies. One node stands for all
// their multisets of one size. Counting those takes a few additions for each item,
// where leaves would take several cells, each with a histogram.
type pool struct {
	// start and end are a range of Circuit.supplies.
	start, end int32
	// most is the largest size that has a node.
	most int
	// cheapest is the lowest cost by size, and dearest the highest cost of an item.
	cheapest [MaxSize + 1]int32
	dearest  int32
}

type supply struct{ cost, copies int32 }

// No product has None as a factor, so such a cell is free to name a pool and a size.
func pooledCell(pool, size int) cell { return cell{None, Node(pool), Node(size)} }

func (c cell) isPooled() bool { return c.left == None }
func (c cell) pool() int      { return int(c.right) }
func (c cell) size() int      { return int(c.rest) }

func (c *Circuit) suppliesOf(p *pool) []supply { return c.supplies[p.start:p.end] }

// Supply puts an item in the next pool. It may have no copy. Rising costs are the quickest.
func (c *Circuit) Supply(cost, copies int32) {
	c.supplies = append(c.supplies, supply{cost, copies})
}

// AddPool returns, for each size up to most, the multisets of the items that were
// supplied since the last pool. They can be counted and priced, but not listed.
func (c *Circuit) AddPool(most int) (bySize [MaxSize + 1]Node) {
	p := pool{end: int32(len(c.supplies))}
	if len(c.pools) > 0 {
		p.start = c.pools[len(c.pools)-1].end
	}
	p.price(c.suppliesOf(&p), most)
	c.items += int(p.end - p.start)
	bySize[0] = Unit
	for size := 1; size <= p.most; size++ {
		bySize[size] = Node(len(c.cells))
		c.cells = append(c.cells, pooledCell(len(c.pools), size))
	}
	c.pools = append(c.pools, p)
	return bySize
}

// price finds the cheapest copies, and so also which sizes there are enough for.
func (p *pool) price(supplies []supply, most int) {
	// lowest rises from index 1 on. No cost is below that at index 0.
	lowest := [MaxSize + 1]int32{0, Unreachable, Unreachable, Unreachable, Unreachable, Unreachable, Unreachable}
	for _, item := range supplies {
		p.dearest = max(p.dearest, item.cost)
		for copies := item.copies; copies > 0 && item.cost < lowest[most]; copies-- {
			at := most
			for ; lowest[at-1] > item.cost; at-- {
				lowest[at] = lowest[at-1]
			}
			lowest[at] = item.cost
		}
	}
	for p.most < most && lowest[p.most+1] != Unreachable {
		p.most++
		p.cheapest[p.most] = p.cheapest[p.most-1] + lowest[p.most]
	}
}

// multisets holds the number of multisets of some items, by size.
type multisets[N number] [MaxSize + 1]N

// add lets the multisets use one more item, up to that many copies of it.
func (m *multisets[N]) add(copies, most int) {
	if copies >= most {
		// With sizes rising, a smaller multiset may already hold the item.
		for size := 1; size <= most; size++ {
			m[size] += m[size-1]
		}
		return
	}
	for size := most; size > 0; size-- {
		for _, without := range m[max(0, size-copies):size] {
			m[size] += without
		}
	}
}

func countPool[N number](supplies []supply, most int) multisets[N] {
	counts := multisets[N]{1}
	for _, item := range supplies {
		counts.add(int(item.copies), most)
	}
	return counts
}
