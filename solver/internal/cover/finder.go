package cover

import (
	"math/bits"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

// Unreachable is the cost of a need that no items meet.
const Unreachable = circuit.Unreachable

// maxRemembered keeps a finder's memo within the processor's cache.
const maxRemembered = 1 << 15

// A Finder gives the lowest cost of meeting a need, by branch and bound. It counts
// nothing and builds no circuit, so it suits millions of small questions. It lets
// slots stay empty and items repeat freely. Where copies are limited, its costs
// are lower bounds.
//
// Some item must have the lowest open affiliation, so the search tries only
// those. It is quickest if the rarest affiliations have the lowest numbers.
type Finder struct {
	// options lists the items that have each affiliation, by rising cost. They
	// leave out the lower affiliations, which are met by the time they are tried.
	options [dataset.MaxAffiliations][]option
	indexes [dataset.MaxAffiliations]optionIndex
	tables  [dataset.MaxAffiliations]costTable
	// widest is the most affiliations that an item has, and maxValue the highest value.
	widest   int
	maxValue int16
	// memo holds a need's findings.
	memo memo
	// after and tried are scratch for branch, by the slots left.
	after [MaxSlots]Need
	tried [MaxSlots][]option
}

type option struct {
	affiliations dataset.Affiliations
	cost         int32
	value        int16
}

// NewFinder pays no heed to the items' copies. No need may miss more than the most that is
// given, unless no items could make that up.
func NewFinder(items []Item, most int) *Finder {
	f := &Finder{}
	f.memo.reset()
	// Of equally cheap items the higher value comes first, and rules out more.
	order := make([]uint64, len(items))
	for i, item := range items {
		order[i] = uint64(item.Cost)<<32 | uint64(^uint8(item.Value))<<24 | uint64(i)
	}
	slices.Sort(order)
	for _, key := range order {
		item := &items[key%(1<<24)]
		f.widest, f.maxValue = max(f.widest, item.Affiliations.Len()), max(f.maxValue, int16(item.Value))
		for rest := item.Affiliations; rest != 0; rest &= rest - 1 {
			a, o := first(rest), option{rest, int32(item.Cost), int16(item.Value)}
			f.tables[a].partners |= item.Affiliations
			f.tables[a].maxValue = max(f.tables[a].maxValue, o.value)
			if !o.dominatedBy(f.options[a]) {
				f.options[a] = append(f.options[a], o)
			}
		}
	}
	for a, options := range f.options {
		if len(options) > 0 {
			f.tables[a].tabulate(options, most)
			f.indexes[a] = newOptionIndex(options)
		}
	}
	return f
}

// dominatedBy reports whether one of those options adds as much to each affiliation.
// If that one is no dearer, it can take this one's place in any filling.
func (o option) dominatedBy(cheaper []option) bool {
	for i := range cheaper {
		if (Gain{cheaper[i].affiliations, cheaper[i].value}).Covers(Gain{o.affiliations, o.value}) {
			return true
		}
	}
	return false
}

// Cheapest returns the lowest cost of meeting the need in at most that many slots,
// if that is within the budget. If not, it returns a lower bound above the budget.
func (f *Finder) Cheapest(need *Need, slots, budget int) int {
	return f.search(need, slots, budget, false)
}

// Fits reports whether the need can be met within a budget. It stops at the first way.
func (f *Finder) Fits(need *Need, slots, budget int) bool {
	return f.search(need, slots, budget, true) <= budget
}

// search is Cheapest, unless any cost within the budget will do.
func (f *Finder) search(need *Need, slots, budget int, anyWillDo bool) int {
	bound := f.Bound(need, slots)
	if bound > budget || slots <= 1 || need.Open == 0 {
		return bound
	}
	if slots == 2 {
		return f.pair(need, budget, anyWillDo)
	}
	key, fits := need.key()
	if !fits {
		return f.branch(need, slots, budget, anyWillDo)
	}
	if f.memo.used > maxRemembered {
		f.memo.reset()
	}
	if known := finding(*f.memo.find(key, slots)); known != unset && known.answers(budget, anyWillDo) {
		return known.cost()
	}
	cost := f.branch(need, slots, budget, anyWillDo)
	*f.memo.find(key, slots) = int32(newFinding(cost, budget, anyWillDo))
	return cost
}

// A finding is what is known of a need's lowest cost, packed for the memo. It is a cost, and
// whether the lowest is at least that, at most that, or both.
type finding int32

const atLeast, atMost finding = 1, 2

func newFinding(cost, budget int, anyWillDo bool) finding {
	packed := finding(min(cost, Unreachable) << 2)
	switch {
	case cost > budget:
		return packed | atLeast
	case anyWillDo:
		return packed | atMost
	}
	return packed | atLeast | atMost
}

func (f finding) cost() int { return int(f >> 2) }

// answers reports whether a search may return the finding's cost.
func (f finding) answers(budget int, anyWillDo bool) bool {
	if f.cost() > budget {
		return f&atLeast != 0
	}
	return f&atMost != 0 && (anyWillDo || f&atLeast != 0)
}

// branch tries each option for the first slot.
func (f *Finder) branch(need *Need, slots, budget int, anyWillDo bool) int {
	lowest, highest, after := Unreachable, need.Highest(), &f.after[slots-1]
	tried := &f.tried[slots-1]
	*tried = (*tried)[:0]
	// No option leaves less to the other slots than one with every affiliation and the highest value.
	after.SetAfter(need, need.Open, f.maxValue)
	others := f.Bound(after, slots-1)
	for _, o := range f.options[first(need.Open)] {
		if int(o.cost)+others > budget {
			return min(lowest, int(o.cost)+others)
		}
		// What an item adds past the need does not set it apart.
		o.affiliations &= need.Open
		o.value = min(o.value, highest)
		if !f.MayReach(need.Open&^o.affiliations, slots-1) || o.dominatedBy(*tried) {
			continue
		}
		*tried = append(*tried, o)
		after.SetAfter(need, o.affiliations, o.value)
		lowest = min(lowest, int(o.cost)+f.search(after, slots-1, budget-int(o.cost), anyWillDo))
		if anyWillDo && lowest <= budget {
			return lowest
		}
		budget = min(budget, lowest-1)
	}
	return lowest
}

// pair is branch for two slots, where most of the time goes. It copies nothing.
func (f *Finder) pair(need *Need, budget int, anyWillDo bool) int {
	// One item cannot make these up, so both must have them.
	var both dataset.Affiliations
	for rest := need.Open; rest != 0; rest &= rest - 1 {
		both |= isPositive(need.Missing[first(rest)]-f.tables[first(rest)].maxValue) << first(rest)
	}
	head := first(need.Open)
	// If both have the head, both are among its options, and the cheaper one is tried first.
	likeItems := 1 + int(both>>head&1)
	lowest, leastValue, highestTried := Unreachable, need.Highest()-f.maxValue, int16(0)
	for block := range f.indexes[head] {
		for rest := f.indexes[head][block].having(both, max(0, leastValue)); rest != 0; rest &= rest - 1 {
			o := f.options[head][block*blockSize+bits.TrailingZeros64(rest)]
			if least := int(o.cost) * likeItems; least > budget {
				return min(lowest, least)
			}
			// Many options help only the head, and one that was tried dominates them.
			if o.affiliations&need.Open == 1<<head && o.value <= highestTried {
				continue
			}
			highestTried = max(highestTried, o.value)
			if f.MayReach(need.Open&^o.affiliations|both|isPositive(need.Missing[head]-o.value)<<head, 1) {
				lowest = min(lowest, int(o.cost)+f.second(need, o))
				if anyWillDo && lowest <= budget {
					return lowest
				}
				budget = min(budget, lowest-1)
			}
		}
	}
	return lowest
}

// second returns the lowest cost of meeting the need with one more item after that one.
func (f *Finder) second(need *Need, o option) int {
	var open dataset.Affiliations
	var highest int16
	for rest := need.Open; rest != 0; rest &= rest - 1 {
		a := first(rest)
		missing := need.Missing[a] - o.value*int16(o.affiliations>>a&1)
		open |= isPositive(missing) << a
		highest = max(highest, missing)
	}
	if open == 0 {
		return 0
	}
	return f.single(open, highest)
}

// single returns the lowest cost of one item with those affiliations and that value.
func (f *Finder) single(affiliations dataset.Affiliations, value int16) int {
	if value > f.maxValue {
		return Unreachable
	}
	a := first(affiliations)
	for block := range f.indexes[a] {
		if fitting := f.indexes[a][block].having(affiliations, value); fitting != 0 {
			return int(f.options[a][block*blockSize+bits.TrailingZeros64(fitting)].cost)
		}
	}
	return Unreachable
}
