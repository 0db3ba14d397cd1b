package circuit

// A plenty is a pool whose items never run out. Its count and its lowest cost follow from
// the number of items and the cheapest, so a cell can hold all there is to know.
type plenty struct {
	size, items int
	cheapest    int32
}

// No node is negative, so such a left factor is free to mark a plenty.
func (p plenty) cell() cell { return cell{Node(-p.size), Node(p.items), Node(p.cheapest)} }

func (c cell) isPlenty() bool { return c.left < 0 }
func (c cell) plenty() plenty { return plenty{int(-c.left), int(c.right), int32(c.rest)} }

// AddPlenty is [Circuit.AddPool] for some items that never run out, and takes no time for
// each. The circuit can then no longer be tabulated.
func (c *Circuit) AddPlenty(items int, cheapest int32, most int) (bySize [MaxSize + 1]Node) {
	c.items += items
	bySize[0] = Unit
	for size := 1; size <= most; size++ {
		bySize[size] = Node(len(c.cells))
		c.cells = append(c.cells, plenty{size, items, int32(size) * cheapest}.cell())
	}
	return bySize
}

// growPlenties works out the multisets of up to that many items.
func (p *counter[N]) growPlenties(items int) {
	if p.plenties == nil {
		p.plenties = []multisets[N]{{1}}
	}
	for len(p.plenties) <= items {
		next := p.plenties[len(p.plenties)-1]
		next.add(MaxSize, MaxSize)
		p.plenties = append(p.plenties, next)
	}
}
