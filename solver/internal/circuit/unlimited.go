package circuit

// An unlimitedPool is a pool whose items never run out. Its count and its lowest cost follow from
// the number of items and the cheapest, so a cell can hold all there is to know.
type unlimitedPool struct {
	size, items int
	cheapest    int32
}

// No node is negative, so such a left factor is free to mark an unlimited pool.
func (p unlimitedPool) cell() cell { return cell{Node(-p.size), Node(p.items), Node(p.cheapest)} }

func (c cell) isUnlimited() bool { return c.left < 0 }
func (c cell) unlimitedPool() unlimitedPool {
	return unlimitedPool{int(-c.left), int(c.right), int32(c.rest)}
}

// AddUnlimitedPool is [Circuit.AddPool] for some items that never run out, and takes no time for
// each. The circuit can then no longer be tabulated.
func (c *Circuit) AddUnlimitedPool(items int, cheapest int32, most int) (bySize [MaxSize + 1]Node) {
	c.items += items
	bySize[0] = Unit
	for size := 1; size <= most; size++ {
		bySize[size] = Node(len(c.cells))
		c.cells = append(c.cells, unlimitedPool{size, items, int32(size) * cheapest}.cell())
	}
	return bySize
}

// growUnlimited works out the multisets of up to that many items.
func (p *counter[N]) growUnlimited(items int) {
	if p.unlimited == nil {
		p.unlimited = []multisets[N]{{1}}
	}
	for len(p.unlimited) <= items {
		next := p.unlimited[len(p.unlimited)-1]
		next.add(MaxSize, MaxSize)
		p.unlimited = append(p.unlimited, next)
	}
}
