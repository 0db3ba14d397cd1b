package cover

import (
	"slices"

	"supportdeck/dataset"
)

// A costTable says what it takes to make up one affiliation, if no other matters.
type costTable struct {
	// cheapest is by slots and then by what is missing. A row ends where that
	// many slots cannot make it up.
	cheapest [MaxSlots + 1][]int32
	// fewest is the least number of items, by what is missing.
	fewest []int8
	// partners are the affiliations that share an item with this one.
	partners dataset.Affiliations
	maxValue int16
}

// tabulate fills the tables from the affiliation's options, which rise in cost, as far
// as that much is missing.
func (a *costTable) tabulate(options []option, most int) {
	var rising []option
	var maxValue int
	for _, o := range options {
		if int(o.value) > maxValue {
			rising, maxValue = append(rising, o), int(o.value)
		}
	}
	a.cheapest[0], a.fewest = []int32{0}, []int8{0}
	for slots := 1; slots <= MaxSlots; slots++ {
		fewer := a.cheapest[slots-1]
		row := slices.Repeat([]int32{Unreachable}, min(slots*maxValue, most)+1)
		row[0] = 0
		// Only the highest sum of each cost is worth adding to, for it makes up all lower ones.
		for sum, cost := range fewer {
			if sum+1 < len(fewer) && fewer[sum+1] == cost {
				continue
			}
			for _, o := range rising {
				reached := min(sum+int(o.value), most)
				row[reached] = min(row[reached], cost+o.cost)
			}
		}
		for missing := len(row) - 2; missing > 0; missing-- {
			row[missing] = min(row[missing], row[missing+1])
		}
		a.cheapest[slots] = row
		for len(a.fewest) < len(row) {
			a.fewest = append(a.fewest, int8(slots))
		}
	}
}

// Bound returns a cost that no way to meet the need in that many slots is below.
// It is exact for one slot or none.
//
// Each affiliation costs at least what it would alone. Affiliations that share
// no item need theirs separately, so their costs and their slots add up. And no
// item helps more affiliations than the widest has.
func (f *Finder) Bound(need *Need, slots int) int {
	switch {
	case need.Open == 0:
		return 0
	case slots == 0:
		return Unreachable
	case slots == 1:
		return f.single(need.Open, need.Highest())
	}
	var dearest, sum int32
	var items, helps int
	apart := need.Open
	for rest := need.Open; rest != 0; rest &= rest - 1 {
		a := first(rest)
		table, missing := &f.tables[a], int(need.Missing[a])
		row := table.cheapest[slots]
		if missing >= len(row) {
			return Unreachable
		}
		dearest = max(dearest, row[missing])
		helps += int(table.fewest[missing])
		if apart>>a&1 != 0 {
			sum += row[missing]
			items += int(table.fewest[missing])
			apart &^= table.partners
		}
	}
	if items > slots || helps > slots*f.widest {
		return Unreachable
	}
	return int(max(dearest, sum))
}

// MayReach reports whether that many items could have all those affiliations
// between them. It is the quickest bound, and only false proves anything.
func (f *Finder) MayReach(affiliations dataset.Affiliations, slots int) bool {
	if affiliations.Len() > slots*f.widest {
		return false
	}
	for ; slots > 0 && affiliations != 0; slots-- {
		affiliations &^= f.tables[first(affiliations)].partners
	}
	return affiliations == 0
}
