package cover

import (
	"context"
	"math"
	"slices"

	"supportdeck/dataset"
)

// A stockFinder is a finder of a stock's items, with the affiliations numbered from the
// rarest up. A finder lets slots stay empty and a gap does not. So it has each cost
// less the lowest, which a gap pays for every slot.
type stockFinder struct {
	finder  *Finder
	numbers *Numbering
}

func (s *Stock) newFinder() *stockFinder {
	var holders [dataset.MaxAffiliations]int
	for affiliation := range s.lanes {
		holders[affiliation] = s.lanes[affiliation].items
	}
	f := &stockFinder{numbers: RarestFirst(math.MaxUint64, &holders)}
	// Of equally cheap items the higher value comes first, and rules out more.
	order := make([]uint64, 0, len(s.items))
	for i, item := range s.items {
		order = append(order, uint64(item.Cost)<<40|uint64(^uint8(item.Value))<<32|uint64(i))
	}
	slices.Sort(order)
	items := make([]Item, len(order))
	for position, key := range order {
		item := &s.items[uint32(key)]
		items[position] = Item{Affiliations: f.numbers.Of(item.Affiliations), Value: item.Value, Cost: item.Cost - s.minCost}
	}
	f.finder = NewFinder(items, maxSum)
	return f
}

// A Pricer finds the lowest costs of gaps, mostly without a circuit.
type Pricer struct {
	stock   *Stock
	finder  Finder // with a memo of its own
	numbers *Numbering
	need    Need
}

// Pricer returns a pricer for the stock's items. Release it after use.
func (s *Stock) Pricer() *Pricer {
	if p, idle := s.idlePricers.Get().(*Pricer); idle {
		return p
	}
	shared := s.finder()
	p := &Pricer{stock: s, finder: *shared.finder, numbers: shared.numbers}
	p.finder.memo = memo{}
	p.finder.memo.reset()
	return p
}

// Release hands the pricer on to a later search.
func (p *Pricer) Release() { p.stock.idlePricers.Put(p) }

// Floor returns a cost that no filling of the gap is below. It pays no heed to
// copies or matches. If it is within the gap's budget, it is the same for any budget.
func (p *Pricer) Floor(gap *Gap) int {
	p.need = Need{}
	for i, rest := 0, gap.Lanes; rest != 0; i, rest = i+1, rest&(rest-1) {
		number := first(p.numbers[first(rest)])
		p.need.Open |= 1 << number
		p.need.Missing[number] = gap.Missing[i]
	}
	unavoidable := int(gap.Slots) * p.stock.minCost
	return unavoidable + p.finder.Cheapest(&p.need, int(gap.Slots), int(gap.Budget)-unavoidable)
}

// FloorIsExact reports whether a pricer's floor within the gap's budget is the cost of a filling.
func (s *Stock) FloorIsExact(gap *Gap) bool {
	return gap.Slots == 0 || len(s.items) > 0 && !s.limited && gap.MinMatches == 0 && gap.Taken[0] == 0
}

// CheapestFrom is [Builder.Cheapest] for a gap that has no filling below the floor. The
// answer is mostly near it, and a low budget admits few items, so it tries one first.
func (s *Stock) CheapestFrom(ctx context.Context, gap *Gap, floor int) (int, error) {
	builder := s.Builder()
	defer builder.Release()
	tight := *gap
	tight.Budget = min(gap.Budget, int32(floor+floor/4+2))
	cost, err := builder.Cheapest(ctx, &tight)
	if err != nil || cost <= int(tight.Budget) || tight.Budget == gap.Budget {
		return cost, err
	}
	return builder.Cheapest(ctx, gap)
}
