package circuit

import (
	"context"
	"fmt"
	"math/bits"
)

// ErrTooLarge says that going on would pass the memory limit.
var ErrTooLarge = fmt.Errorf("the search passes the memory limit of about %d MB; narrow it with a smaller deck or a filter", 150*Room)

const (
	maxHeldNumbers = Room * 16 << 20
	// productsPerPoll is the work between two looks at the context.
	productsPerPoll = 1 << 20
)

// A window says which part of each node's histogram can matter to the root.
// A histogram starts at its node's lowest cost.
type window struct {
	dearest []int32
	// budget is the most that a member may cost and still be part of a member
	// of the root that fits, or -1.
	budget []int32
	// uses counts the cells that still need a node. A factor counts twice, so
	// that 1 singles out a node that is only some cell's rest. Its products are
	// added straight to that cell's histogram, which saves a copy for each.
	uses []int32
}

const factorUse, restUse = 2, 1

// Histogram returns how many members have each cost, from [Circuit.Cheapest]
// up to maxCost at most.
func (c *Circuit) Histogram(ctx context.Context, root Node, maxCost int) ([]Count, error) {
	if root == None || c.Cheapest(root) > maxCost {
		return nil, nil
	}
	c.frame(root, int32(min(maxCost, Unreachable-1)))
	low, err := c.exact.histogram(ctx, c, root)
	if err != nil {
		return nil, err
	}
	counts := make([]Count, len(low))
	for i := range counts {
		counts[i].low = low[i]
	}
	if c.huge {
		approx, err := c.approx.histogram(ctx, c, root)
		if err != nil {
			return nil, err
		}
		for i := range counts {
			counts[i] = combine(low[i], approx[i])
		}
	}
	return counts, nil
}

// frame works out the dearest members bottom up, and the budgets top down.
func (c *Circuit) frame(root Node, maxCost int32) {
	w := &c.window
	w.dearest, w.budget = resized(w.dearest, len(c.cells)), resized(w.budget, len(c.cells))
	cheapest, dearest, budget := c.cheapest, w.dearest, w.budget
	copy(dearest, cheapest[:c.firstCell])
	dearest[None] = 0
	for node := c.firstCell; node <= root; node++ {
		cell := c.cells[node]
		dearest[node] = max(dearest[cell.left]+dearest[cell.right], dearest[cell.rest])
	}
	for node := range budget {
		budget[node] = -1
	}
	budget[root] = maxCost
	for node := root; node >= c.firstCell; node-- {
		if cell, allowed := c.cells[node], budget[node]; allowed >= cheapest[node] {
			budget[cell.left] = max(budget[cell.left], allowed-cheapest[cell.right])
			budget[cell.right] = max(budget[cell.right], allowed-cheapest[cell.left])
			budget[cell.rest] = max(budget[cell.rest], allowed)
		}
	}
}

func (c *Circuit) inWindow(node Node) bool { return c.window.budget[node] >= c.cheapest[node] }

func (c *Circuit) countUses(root Node) []int32 {
	c.window.uses = resized(c.window.uses, len(c.cells))
	uses := c.window.uses
	clear(uses)
	uses[root] = factorUse
	for node := c.firstCell; node <= root; node++ {
		if cell := c.cells[node]; c.inWindow(node) {
			uses[cell.left] += factorUse
			uses[cell.right] += factorUse
			uses[cell.rest] += restUse
		}
	}
	return uses
}

func (p *counter[N]) histogram(ctx context.Context, c *Circuit, root Node) ([]N, error) {
	p.histograms = resized(p.histograms, len(c.cells))
	single := []N{1}
	for ; p.leaves < int(c.firstCell); p.leaves++ {
		p.histograms[p.leaves] = single
	}
	uses, cheapest := c.countUses(root), c.cheapest
	products := 0
	for node := c.firstCell; node <= root; node++ {
		if uses[node] <= restUse || !c.inWindow(node) {
			continue
		}
		sum := p.take(int(min(c.window.budget[node], c.window.dearest[node])-cheapest[node]) + 1)
		for link := node; c.inWindow(link); link = c.cells[link].rest {
			if link != node && p.histograms[link] != nil {
				addProduct(sum, int(cheapest[link]-cheapest[node]), single, p.histograms[link])
				p.release(c, link, restUse)
				break
			}
			cell := c.cells[link]
			offset := cheapest[cell.left] + cheapest[cell.right] - cheapest[node]
			products += addProduct(sum, int(offset), p.histograms[cell.left], p.histograms[cell.right])
			p.release(c, cell.left, factorUse)
			p.release(c, cell.right, factorUse)
			if products > productsPerPoll {
				products = 0
				if ctx.Err() != nil {
					return nil, p.abandon(ctx.Err())
				}
			}
		}
		p.histograms[node] = sum
		if p.held > maxHeldNumbers {
			return nil, p.abandon(ErrTooLarge)
		}
	}
	// The memory is not handed out again before the next call.
	defer p.release(c, root, factorUse)
	return p.histograms[root], nil
}

// addProduct adds the convolution of left and right to sum, from offset on,
// and returns a bound on the work done. It is quickest with the sparser on the left.
func addProduct[N number](sum []N, offset int, left, right []N) int {
	if offset >= len(sum) {
		return 0
	}
	sum = sum[offset:]
	for i, factor := range left[:min(len(left), len(sum))] {
		if factor == 0 {
			continue
		}
		terms := right[:min(len(right), len(sum)-i)]
		shifted, j := sum[i:][:len(terms)], 0
		// Most of a capped search is this loop, and each turn of one is dear in WebAssembly.
		for ; j+4 <= len(terms); j += 4 {
			to, from := (*[4]N)(shifted[j:j+4]), (*[4]N)(terms[j:j+4])
			to[0] += factor * from[0]
			to[1] += factor * from[1]
			to[2] += factor * from[2]
			to[3] += factor * from[3]
		}
		for ; j < len(terms); j++ {
			shifted[j] += factor * terms[j]
		}
	}
	return len(left) * len(right)
}

// take returns zeroed memory, recycled if it can be. Few histograms are needed
// at once, so this keeps them in the cache.
func (p *counter[N]) take(length int) []N {
	class := bits.Len(uint(length - 1))
	last := len(p.spare[class]) - 1
	if last < 0 {
		p.held += 1 << class
		return make([]N, length, 1<<class)
	}
	histogram := p.spare[class][last][:length]
	p.spare[class] = p.spare[class][:last]
	clear(histogram)
	return histogram
}

func (p *counter[N]) release(c *Circuit, node Node, use int32) {
	c.window.uses[node] -= use
	if histogram := p.histograms[node]; c.window.uses[node] == 0 && node >= c.firstCell && histogram != nil {
		class := bits.Len(uint(cap(histogram) - 1))
		p.spare[class] = append(p.spare[class], histogram)
		p.histograms[node] = nil
	}
}

// abandon drops the half-done work, so that the next call starts clean.
func (p *counter[N]) abandon(cause error) error {
	*p = counter[N]{}
	return cause
}
