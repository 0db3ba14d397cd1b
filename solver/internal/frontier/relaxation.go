package frontier

import (
	"sort"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// A relaxation bounds effort and cost at once, by a weighted sum of the two. Fillers
// that keep to a limit on each keep to that sum of the limits, so no weights lose a
// deck. Its finder takes each copy of a card for the first, which only lowers the sum.
type relaxation struct {
	perEffort, perCost int
	finder             *cover.Finder
}

func newRelaxation(forms []*form, perEffort, perCost int) relaxation {
	r := relaxation{perEffort: perEffort, perCost: perCost}
	items := make([]cover.Item, len(forms))
	for i, f := range forms {
		items[i] = cover.Item{Affiliations: f.affiliations, Value: dataset.Tenths(f.value), Cost: r.sum(f.first.effort(), f.cost)}
	}
	sort.SliceStable(items, func(i, j int) bool { return items[i].Cost < items[j].Cost })
	r.finder = cover.NewFinder(items)
	return r
}

func (r *relaxation) sum(effort, cost int) int { return r.perEffort*effort + r.perCost*cost }

// allows reports whether the need may be met within that effort and that cost. Only
// false proves anything.
func (r *relaxation) allows(need *cover.Need, slots, effort, cost int) bool {
	budget := r.sum(effort, cost)
	return budget >= cover.NoBudget || r.finder.Cheapest(need, slots, budget) <= budget
}
