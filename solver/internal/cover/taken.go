package cover

import "supportdeck/solver/internal/circuit"

// A term is the fillings of a gap that hold certain items, with a sign.
//
// A batch's circuit has every copy of each item, though each gap's carriers have taken
// some. Inclusion and exclusion make up for that. Write x for an item that has c copies,
// so that it brings a factor of (1 − xᶜ⁺¹) ÷ (1 − x) to the multisets. Taking one copy
// multiplies them by
//
//	(1 − xᶜ) ÷ (1 − xᶜ⁺¹) = 1 − xᶜ + xᶜ⁺¹ − x²ᶜ⁺¹ + x²ᶜ⁺² − …
//
// And the fillings that go with xⁿ are those of the gap that n of the item leave, which
// is one more state of the same circuit.
type term struct {
	// cheapest is the lowest cost of such a filling.
	cheapest int32
	negative bool
}

// A take is one copy of an admitted item that a gap may not use.
type take struct {
	adds vector
	cost int32
	// copies is how many there are before this take, and after those that follow it.
	copies int
}

// A remainder is what a term's items leave of a gap.
type remainder struct {
	missing       vector
	slots         int
	spent, budget int32
	negative      bool
}

// addTerms adds those of a gap to the batch, unless it has no filling even with every copy.
func (b *Builder) addTerms(gap *Gap) {
	whole := remainder{missing: b.packing.pack(gap), slots: int(gap.Slots), budget: gap.Budget}
	if b.addRemainder(whole) && gap.Taken[0] != 0 {
		var takes [len(gap.Taken)]take
		b.expand(whole, b.appendTakes(takes[:0], gap))
	}
}

func (b *Builder) appendTakes(takes []take, gap *Gap) []take {
	for i, taken := range gap.Taken {
		if taken == 0 {
			break
		}
		item := &b.stock.items[taken-1]
		copies := item.Copies
		for _, later := range gap.Taken[i+1:] {
			if later == taken {
				copies--
			}
		}
		if copies <= int(gap.Slots) && b.admission.admits(item.Affiliations, int32(item.Cost)) {
			ones := b.packing.ones(b.packing.patternOf(item.Affiliations))
			takes = append(takes, take{ones.times(min(int(item.Value), b.packing.maxValue)), int32(item.Cost), copies})
		}
	}
	return takes
}

// expand adds each term that has the remainder's items and some of those taken.
//
// A remainder with no filling is not expanded. Its terms would add up to its fillings
// without the later takes' copies, which are none.
func (b *Builder) expand(from remainder, takes []take) {
	for i, take := range takes {
		left := from
		for used := 1; used <= from.slots; used++ {
			left.missing = b.packing.minus(left.missing, take.adds)
			left.slots--
			left.spent += take.cost
			switch used % (take.copies + 1) {
			case take.copies:
				left.negative = !from.negative
			case 0:
				left.negative = from.negative
			default:
				continue
			}
			if b.addRemainder(left) {
				b.expand(left, takes[i+1:])
			}
		}
	}
}

// addRemainder adds a term, if it has a filling within the budget.
func (b *Builder) addRemainder(r remainder) (added bool) {
	node := b.root(r.missing, r.slots)
	if node == circuit.None {
		return false
	}
	cheapest := r.spent + int32(b.Circuit.Cheapest(node))
	if cheapest > r.budget {
		return false
	}
	b.batch.terms = append(b.batch.terms, term{cheapest, r.negative})
	b.batch.roots = append(b.batch.roots, circuit.Root{Node: node, Budget: r.budget - r.spent})
	return true
}
