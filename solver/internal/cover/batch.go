package cover

import (
	"context"
	"errors"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

// A batch is some gaps that share one circuit, with a root for each. A state of the
// circuit says nothing of the gap that led to it, so the layers, the draws and most
// states serve them all.
//
// The gaps of a batch must not be hopeless, and must have the same slots and matching.
type batch struct {
	// easiest and hardest miss the least and the most of any gap in each lane. Both
	// have the highest budget, and every copy.
	easiest, hardest Gap
	// A gap's fillings are a sum of terms. Each term has the root of the same index.
	terms []term
	roots []circuit.Root
	// starts has the first term of each gap, and then the end of the last.
	starts []int
}

// A Tally is the number of a gap's fillings.
type Tally struct {
	Count circuit.Count
	// Floor is a cost that no filling is below. If it is Exact, some filling has that cost.
	Floor int
	Exact bool
}

// AppendTallies appends a tally for each gap of a batch.
func (b *Builder) AppendTallies(ctx context.Context, tallies []Tally, gaps []Gap) ([]Tally, error) {
	err := inParts(0, len(gaps), func(start, end int) error {
		purpose := counting
		if b.stock.budgetsMatter(gaps[start:end]) {
			purpose = tabulating
		}
		if err := b.buildBatch(ctx, gaps[start:end], purpose); err != nil {
			return err
		}
		for gap := range end - start {
			tallies = append(tallies, b.tally(gap))
		}
		return nil
	})
	return tallies, err
}

// AddToHistogram counts the fillings of a batch by cost. To those of each gap it adds
// what was spent before.
func (b *Builder) AddToHistogram(ctx context.Context, byCost []circuit.Count, gaps []Gap, spent []int) ([]circuit.Count, error) {
	err := inParts(0, len(gaps), func(start, end int) error {
		if err := b.buildBatch(ctx, gaps[start:end], tabulating); err != nil {
			return err
		}
		for gap, spent := range spent[start:end] {
			for i := b.batch.starts[gap]; i < b.batch.starts[gap+1]; i++ {
				byCost = b.addTerm(byCost, i, spent)
			}
		}
		return nil
	})
	return byCost, err
}

// inParts does some work on a range, or else on its halves if it takes too much memory.
func inParts(start, end int, work func(start, end int) error) error {
	if start == end {
		return nil
	}
	err := work(start, end)
	if end-start == 1 || !errors.Is(err, circuit.ErrTooLarge) {
		return err
	}
	middle := (start + end) / 2
	if err := inParts(start, middle, work); err != nil {
		return err
	}
	return inParts(middle, end, work)
}

func (b *Builder) buildBatch(ctx context.Context, gaps []Gap, purpose purpose) error {
	batch := &b.batch
	if !batch.enclose(gaps) {
		return circuit.ErrTooLarge
	}
	b.start(ctx, &batch.easiest, &batch.hardest, purpose)
	batch.terms, batch.roots = batch.terms[:0], batch.roots[:0]
	batch.starts = append(batch.starts[:0], 0)
	for i := range gaps {
		b.addTerms(&gaps[i])
		batch.starts = append(batch.starts, len(batch.terms))
	}
	if b.err != nil || purpose != tabulating {
		return b.err
	}
	return b.Circuit.Tabulate(ctx, batch.roots)
}

// enclose works out the easiest and the hardest gap. It fails if the gaps together
// have more lanes than one may, and so than a vector holds.
func (b *batch) enclose(gaps []Gap) (fits bool) {
	b.hardest = gaps[0]
	clear(b.hardest.Taken[:])
	for i := range gaps {
		b.hardest.Open |= gaps[i].Open
		b.hardest.Budget = max(b.hardest.Budget, gaps[i].Budget)
	}
	b.easiest = b.hardest
	for lane := range b.hardest.Open.All() {
		for i := range gaps {
			b.easiest.Missing[lane] = min(b.easiest.Missing[lane], gaps[i].Missing[lane])
			b.hardest.Missing[lane] = max(b.hardest.Missing[lane], gaps[i].Missing[lane])
		}
	}
	return b.hardest.Open.Len() <= dataset.MaxNeeds*(MaxSlots+1-int(b.hardest.Slots))
}

// budgetsMatter is false if every gap can afford the dearest item in all slots.
func (s *Stock) budgetsMatter(gaps []Gap) bool {
	for i := range gaps {
		if gap := &gaps[i]; int(gap.Budget) < int(gap.Slots)*s.maxCost {
			return true
		}
	}
	return false
}

// tally adds up a gap's terms. The first ignores that copies are taken, and so gives
// the floor. That is exact if no term takes away anything as cheap.
func (b *Builder) tally(gap int) Tally {
	start, end := b.batch.starts[gap], b.batch.starts[gap+1]
	if start == end {
		return Tally{Floor: Unreachable}
	}
	tally := Tally{Floor: int(b.batch.terms[start].cheapest), Exact: true}
	for i := start; i < end; i++ {
		term, count := b.batch.terms[i], b.countOf(b.batch.roots[i])
		if term.negative {
			tally.Count = tally.Count.Minus(count)
			tally.Exact = tally.Exact && int(term.cheapest) > tally.Floor
		} else {
			tally.Count = tally.Count.Plus(count)
		}
	}
	return tally
}

func (b *Builder) countOf(root circuit.Root) circuit.Count {
	if b.purpose == counting {
		return b.Circuit.Count(root.Node)
	}
	totals := b.Circuit.RunningTotals(root)
	return totals[len(totals)-1]
}

func (b *Builder) addTerm(byCost []circuit.Count, index, spent int) []circuit.Count {
	term, totals := b.batch.terms[index], b.Circuit.RunningTotals(b.batch.roots[index])
	lowest := spent + int(term.cheapest)
	for len(byCost) < lowest+len(totals) {
		byCost = append(byCost, circuit.Count{})
	}
	added, taken := totals[1:], totals[:len(totals)-1]
	if term.negative {
		added, taken = taken, added
	}
	counts := byCost[lowest:][:len(added)]
	for i := range counts {
		counts[i] = counts[i].Plus(added[i].Minus(taken[i]))
	}
	return byCost
}
