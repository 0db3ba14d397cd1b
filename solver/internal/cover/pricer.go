package cover

import (
	"context"
	"math"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// A Pricer finds the lowest costs of gaps, mostly without a circuit. It asks a finder, which lets
// slots stay empty where a gap does not. So that has each cost less the lowest, which a gap pays
// for every slot.
type Pricer struct {
	stock   *Stock
	finder  *Finder
	numbers *Numbering
	need    Need
}

// Pricer returns a pricer for the stock's items. Release it after use.
func (s *Stock) Pricer() *Pricer {
	if p := s.idlePricer.Swap(nil); p != nil {
		return p
	}
	var holders dataset.Totals
	for _, item := range s.items {
		holders.Add(item.Affiliations, 1)
	}
	numbers := RarestFirst(math.MaxUint64, &holders)
	items := lists.Map(s.items, func(item Item) Item {
		return Item{Affiliations: numbers.Of(item.Affiliations), Value: item.Value, Cost: item.Cost - s.minCost}
	})
	return &Pricer{stock: s, finder: NewFinder(items, maxSum), numbers: numbers}
}

// Release hands the pricer on to a later search.
func (p *Pricer) Release() { p.stock.idlePricer.Store(p) }

// Floor returns a cost that no filling of the gap is below. It pays no heed to
// copies or matches. If it is within the gap's budget, it is the same for any budget.
func (p *Pricer) Floor(gap *Gap) int {
	p.need = Need{Open: p.numbers.Of(gap.Open)}
	for lane := range gap.Open.All() {
		p.need.Missing[first(p.numbers[lane])] = gap.Missing[lane]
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
