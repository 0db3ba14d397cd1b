// Package cover solves the problem that is left once a deck's carriers are
// fixed: fill the free slots with items, so that their values make up what
// each affiliation still misses.
//
// A [Builder] compiles every way to do so into a circuit, which gives counts,
// costs and the order by cost. [Stock.InOrder] gives the order by item. A
// [Finder] gives the lowest cost alone, and much sooner. A [Pricer] asks it about gaps.
package cover

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

const (
	// MaxSlots is the size of a full deck, less the one carrier that it must have.
	MaxSlots = circuit.MaxSize
	// Unlimited is a number of copies that can fill every slot.
	Unlimited = MaxSlots
	// NoBudget is a budget that nothing passes.
	NoBudget = math.MaxInt32 / 8
)

// Threshold returns whole points as tenths. It keeps them in 16 bits by stopping at
// a number that is above any deck's total.
func Threshold(points int) int16 {
	const outOfReach = 100
	return int16(dataset.Whole(min(points, outOfReach)))
}

// An Item can fill slots. It adds its value to each of its affiliations.
type Item struct {
	Affiliations dataset.Affiliations
	Value        dataset.Tenths
	Cost         int
	Copies       int
}

// A Gap is what a choice of carriers leaves to be done. Choices that leave
// equal gaps have the same fillings.
type Gap struct {
	// The open affiliations of the Need are the gap's lanes, and the others miss exactly 0. A
	// carrier takes a slot and brings at most three, so there are at most 3 × (7 − Slots).
	Need
	// An item must have MinMatches of Matching.
	Matching dataset.Affiliations
	// Budget is the most that a filling may cost.
	Budget int32
	// Taken holds 1 + the index of an item, once for each copy that is gone.
	Taken      [MaxSlots + 1]int32
	Slots      int16
	MinMatches int16
}

// A Stock is a fixed list of items, prepared for many gaps. It is read-only.
type Stock struct {
	items []Item
	costs []int32
	// byValue lists the items by value, then cost.
	byValue []indexedItem
	// worth has, for each value, the items of that value or more.
	worth            [maxValue + 2]itemMask
	minCost, maxCost int
	// limited is set if some item has too few copies for every slot.
	limited bool
	lanes   [dataset.MaxAffiliations]supply

	bonuses    func() []*bonusTable // by affiliation
	idlePricer atomic.Pointer[Pricer]
}

type indexedItem struct {
	affiliations  dataset.Affiliations
	index, cost   int32
	value, copies int16
}

// A supply sums up the items that have one affiliation.
type supply struct {
	items    int
	maxValue int16
	// partners are the affiliations that share an item with this one.
	partners dataset.Affiliations
	// values has bit 2ⁿ for each value n.
	values  uint64
	sums    *possibleSums
	holders itemMask
}

// NewStock prepares the items. Fillings name them by their index here.
func NewStock(items []Item) *Stock {
	s := &Stock{items: items, costs: make([]int32, len(items)), byValue: make([]indexedItem, len(items))}
	// Plain numbers sort several times quicker than structs do.
	order := make([]uint64, len(items))
	for i, item := range items {
		s.costs[i], order[i] = int32(item.Cost), uint64(item.Value)<<56|uint64(item.Cost)<<32|uint64(i)
		s.limited = s.limited || item.Copies < Unlimited
		for affiliation := range item.Affiliations.All() {
			lane := &s.lanes[affiliation]
			lane.items++
			lane.maxValue = max(lane.maxValue, int16(item.Value))
			lane.values |= 1 << item.Value
			lane.partners |= item.Affiliations
		}
	}
	slices.Sort(order)
	for position, key := range order {
		item := &items[uint32(key)]
		s.byValue[position] = indexedItem{item.Affiliations, int32(uint32(key)), int32(item.Cost), int16(item.Value), int16(min(item.Copies, len(Gap{}.Taken)+Unlimited))}
	}
	if len(items) > 0 {
		s.minCost, s.maxCost = int(slices.Min(s.costs)), int(slices.Max(s.costs))
	}
	for affiliation := range s.lanes {
		if lane := &s.lanes[affiliation]; lane.items > 0 {
			lane.sums = newPossibleSums(lane.values)
			lane.holders = make(itemMask, len(items)/itemsPerWord+1)
		}
	}
	for position, item := range s.byValue {
		for affiliation := range item.affiliations.All() {
			s.lanes[affiliation].holders[position/itemsPerWord] |= 1 << (position % itemsPerWord)
		}
	}
	for value := range s.worth {
		lower, _ := slices.BinarySearch(order, uint64(value)<<56)
		s.worth[value] = maskFrom(lower, len(items))
	}
	s.bonuses = sync.OnceValue(s.tabulateBonuses)
	return s
}

// copies returns how many of an item's copies the gap may use.
func (g *Gap) copies(item int32, copies int) int {
	if g.Taken[0] != 0 {
		for _, taken := range g.Taken {
			if taken == item+1 {
				copies--
			}
		}
	}
	return copies
}

// Budget returns what is left of a cap after spending that much. A negative cap is none.
func Budget(maxCost, spent int) int32 {
	if maxCost < 0 || maxCost >= NoBudget {
		return NoBudget
	}
	return int32(maxCost - spent)
}
