package circuit

import "context"

// sumPool works out the histograms of a pool, whose first node that is. Items of
// equal cost join them together, so the work goes by costs and not by items.
func (p *histogrammer[N]) sumPool(ctx context.Context, c *Circuit, first Node) error {
	pool := &c.pools[c.cells[first].pool()]
	// A row counts the multisets of one size, by what their items cost above the cheapest.
	rowStart := func(size int) int { return int(pool.cheapest[size]) - size*int(pool.cheapest[1]) }
	most, width := 0, 0
	for size := 1; size <= pool.most; size++ {
		if node := first + Node(size-1); c.inWindow(node) {
			most, width = size, max(width, rowStart(size)+c.width(node))
		}
	}
	if most == 0 {
		return nil
	}
	p.groupByCost(c.suppliesOf(pool), pool.cheapest[1], min(width, int(pool.dearest-pool.cheapest[1])+1), most)
	if err := p.fillRows(ctx, width, most); err != nil {
		return err
	}
	for size := 1; size <= most; size++ {
		if node := first + Node(size-1); c.inWindow(node) {
			p.histograms[node] = p.take(c.width(node))
			copy(p.histograms[node], p.rows[size*width+rowStart(size):])
		}
	}
	return nil
}

// groupByCost counts the multisets of equally dear items, for that many costs from the lowest.
func (p *histogrammer[N]) groupByCost(supplies []supply, lowest int32, costs, most int) {
	p.byCost = resized(p.byCost, costs)
	clear(p.byCost)
	for _, item := range supplies {
		if above := int(item.cost - lowest); 0 <= above && above < costs {
			p.byCost[above][0] = 1
			p.byCost[above].add(int(item.copies), most)
		}
	}
}

// fillRows joins the items of each cost in turn to the multisets of the cheaper ones.
func (p *histogrammer[N]) fillRows(ctx context.Context, width, most int) error {
	p.rows = resized(p.rows, (most+1)*width)
	rows := p.rows
	clear(rows)
	rows[0] = 1
	earlier := 0 // the last cost joined
	for above := range p.byCost {
		ways := &p.byCost[above]
		if ways[0] == 0 {
			continue
		}
		// With sizes falling, the smaller multisets do not hold this cost yet.
		for size := most; size > 0; size-- {
			row := rows[size*width:][:width]
			for picked := 1; picked <= size && picked*above < width && ways[picked] != 0; picked++ {
				rest := size - picked
				addScaled(row[picked*above:], ways[picked], rows[rest*width:][:min(width, rest*earlier+1)])
			}
		}
		earlier = above
		p.products += most * width
		if err := p.poll(ctx); err != nil {
			return err
		}
	}
	return nil
}
