package circuit

import (
	"context"
	"math/bits"
)

// productsPerPoll is the work between two looks at the context.
const productsPerPoll = 1 << 20

// A histogrammer is the pass that counts each node's members by cost.
type histogrammer[N number] struct {
	histograms [][]N // by node; all nil between passes
	spare      [bits.UintSize][][]N
	held       int // numbers in histograms, spare ones too
	products   int // since the last look at the context
	one        [1]N

	// Scratch for pools.
	byCost []multisets[N]
	rows   []N
}

// run works out the histogram of each node in the window, and keeps those of the roots.
func (p *histogrammer[N]) run(ctx context.Context, c *Circuit) error {
	p.histograms = resized(p.histograms, len(c.cells))
	p.one[0] = 1
	p.histograms[Unit] = p.one[:]
	for node := c.firstCell; int(node) < len(c.cells); node++ {
		var err error
		switch cell := c.cells[node]; {
		case cell.isPooled() && cell.size() == 1:
			err = p.sumPool(ctx, c, node)
		case !cell.isPooled() && c.window.uses[node] > restUse && c.inWindow(node):
			err = p.sumProducts(ctx, c, node)
		}
		if c.Bytes() > MaxBytes {
			err = ErrTooLarge
		}
		if err != nil {
			*p = histogrammer[N]{} // so that the next call starts clean
			return err
		}
	}
	return nil
}

// sumProducts follows a cell's rests, up to one that has a histogram of its own.
func (p *histogrammer[N]) sumProducts(ctx context.Context, c *Circuit, node Node) error {
	sum, cheapest := p.take(c.width(node)), c.cheapest
	for link := node; c.inWindow(link); link = c.cells[link].rest {
		if p.histograms[link] != nil {
			addProduct(sum, int(cheapest[link]-cheapest[node]), p.one[:], p.histograms[link])
			p.release(c, link, restUse)
			break
		}
		cell := c.cells[link]
		offset := cheapest[cell.left] + cheapest[cell.right] - cheapest[node]
		p.products += addProduct(sum, int(offset), p.histograms[cell.left], p.histograms[cell.right])
		p.release(c, cell.left, factorUse)
		p.release(c, cell.right, factorUse)
		if err := p.poll(ctx); err != nil {
			return err
		}
	}
	p.histograms[node] = sum
	return nil
}

// poll looks at the context now and then.
func (p *histogrammer[N]) poll(ctx context.Context) error {
	if p.products < productsPerPoll {
		return nil
	}
	p.products = 0
	return ctx.Err()
}

// addProduct adds the convolution of left and right to sum, from offset on,
// and returns a bound on the work done.
func addProduct[N number](sum []N, offset int, left, right []N) int {
	if offset >= len(sum) {
		return 0
	}
	if len(left) > len(right) {
		left, right = right, left // for fewer and longer runs
	}
	sum = sum[offset:]
	for i, factor := range left[:min(len(left), len(sum))] {
		if factor != 0 {
			addScaled(sum[i:], factor, right)
		}
	}
	return len(left) * len(right)
}

// addScaled adds a multiple of the terms to sum, as far as both go. Most of a capped
// search is this loop, and each turn of one is dear in WebAssembly.
func addScaled[N number](sum []N, factor N, terms []N) {
	length := min(len(sum), len(terms))
	sum, terms = sum[:length], terms[:length]
	i := 0
	for ; i+4 <= length; i += 4 {
		to, from := (*[4]N)(sum[i:i+4]), (*[4]N)(terms[i:i+4])
		to[0] += factor * from[0]
		to[1] += factor * from[1]
		to[2] += factor * from[2]
		to[3] += factor * from[3]
	}
	for ; i < length; i++ {
		sum[i] += factor * terms[i]
	}
}

// take returns zeroed memory, recycled if it can be. Few histograms are needed
// at once, so this keeps them in the cache.
func (p *histogrammer[N]) take(length int) []N {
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

func (p *histogrammer[N]) release(c *Circuit, node Node, use int32) {
	c.window.uses[node] -= use
	if c.window.uses[node] == 0 {
		p.recycle(node)
	}
}

func (p *histogrammer[N]) releaseRoots(roots []Root) {
	for _, root := range roots {
		p.recycle(root.Node)
	}
}

func (p *histogrammer[N]) recycle(node Node) {
	if histogram := p.histograms[node]; histogram != nil && node != Unit {
		class := bits.Len(uint(cap(histogram) - 1))
		p.spare[class] = append(p.spare[class], histogram)
		p.histograms[node] = nil
	}
}
