package frontier

import (
	"cmp"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// A layout is a problem, prepared for the search. It keeps only the affiliations
// that some carrier needs, and numbers them from the rarest up, as a
// [cover.Finder] likes them.
type layout struct {
	cards  []card
	skills []skill
	// pinned is the opening that holds the pins alone.
	pinned opening
	// fillers lists the cards worth trying for each affiliation, by rising full cost.
	fillers [dataset.MaxAffiliations][]*card
	finder  *cover.Finder
}

type card struct {
	affiliations dataset.Affiliations
	// A flexible card's value is from low to high. Full cost and state go with low.
	low, high int16
	fullCost  fullCost
	state     dataset.State
	// free is the number of copies that the deck in hand leaves.
	free int
	// skills is the number that it carries, if it is a carrier's first form.
	skills int
	// index is that in [Problem.Cards].
	index int
	Opposition
}

type skill struct {
	// index is that in [Problem.Skills].
	index                      int
	minLevel, maxLevel, weight int
	carriers                   []carrier
}

type carrier struct {
	needs dataset.Affiliations
	// lacks are the needs that other cards must help with at every level.
	lacks dataset.Affiliations
	// thresholds are in tenths, by level.
	thresholds [dataset.MaxLevels + 1]int16
	// forms are by rising full cost. A pin has none.
	forms []*card
	// These have the merits of all forms at once. A pin's are zero.
	affiliations dataset.Affiliations
	value        int16
	cost         int
	Opposition
}

func newLayout(p *Problem) *layout {
	renumber := rarestFirst(p)
	l := &layout{cards: make([]card, len(p.Cards))}
	for i, given := range p.Cards {
		l.cards[i] = newCard(i, given, renumber)
	}
	l.pinned.slots = p.Size - len(p.Pins)
	for _, pin := range p.Pins {
		l.pinned.add(renumber(pin.Affiliations), int16(pin.Value), pin.Cost)
	}
	for i, given := range p.Skills {
		s := skill{index: i, minLevel: given.MinLevel, maxLevel: given.MaxLevel, weight: given.Weight}
		for _, c := range given.Carriers {
			s.carriers = append(s.carriers, l.newCarrier(c, renumber))
		}
		l.skills = append(l.skills, s)
	}
	l.listFillers()
	return l
}

// A renumbering turns a set of the data's affiliations into one of the layout's.
type renumbering func(dataset.Affiliations) dataset.Affiliations

func rarestFirst(p *Problem) renumbering {
	var needed dataset.Affiliations
	for _, skill := range p.Skills {
		for _, carrier := range skill.Carriers {
			needed |= dataset.AffiliationsOf(carrier.Needs...)
		}
	}
	var cards [dataset.MaxAffiliations]int
	for _, card := range p.Cards {
		for affiliation := range card.Affiliations.All() {
			cards[affiliation]++
		}
	}
	byRarity := func(a, b dataset.Affiliation) int { return cards[a] - cards[b] }
	var renumbered [dataset.MaxAffiliations]dataset.Affiliations
	for number, affiliation := range slices.SortedStableFunc(needed.All(), byRarity) {
		renumbered[affiliation] = 1 << number
	}
	return func(set dataset.Affiliations) (result dataset.Affiliations) {
		for affiliation := range set.All() {
			result |= renumbered[affiliation]
		}
		return result
	}
}

func newCard(index int, given Card, renumber renumbering) card {
	lowest := given.State
	if given.Flexible {
		lowest = dataset.Base
	}
	return card{
		affiliations: renumber(given.Affiliations),
		low:          int16(given.Value) - int16(given.State-lowest),
		high:         int16(given.Value),
		fullCost:     fullCostOf(given.Cost, lowest),
		state:        lowest,
		free:         min(given.Copies, MaxSize),
		index:        index,
		Opposition:   given.Opposition,
	}
}

// carrierIn returns a carrier that needs nothing, in those of the problem's cards.
func (l *layout) carrierIn(forms []int) carrier {
	var c carrier
	for _, index := range forms {
		form := &l.cards[index]
		c.forms = append(c.forms, form)
		c.affiliations, c.value = form.affiliations, max(c.value, form.high)
	}
	if len(c.forms) > 0 {
		slices.SortFunc(c.forms, byFullCost)
		c.cost, c.Opposition = c.forms[0].fullCost.cost(), c.forms[0].Opposition
	}
	return c
}

func (l *layout) newCarrier(given Carrier, renumber renumbering) carrier {
	c := l.carrierIn(given.Forms)
	c.needs = renumber(dataset.AffiliationsOf(given.Needs...))
	for i, threshold := range given.Thresholds {
		c.thresholds[i+1] = cover.Threshold(threshold)
	}
	if len(c.forms) > 0 {
		c.forms[0].skills++
	}
	if c.thresholds[1] > 0 {
		c.lacks = c.needs &^ c.affiliations
	}
	return c
}

// byFullCost also puts a card after each one of its full cost that serves for it.
func byFullCost(a, b *card) int {
	if a.fullCost != b.fullCost {
		return int(a.fullCost - b.fullCost)
	}
	return cmp.Or(int(b.high-a.high), b.affiliations.Len()-a.affiliations.Len(), cmp.Compare(a.Carries, b.Carries), a.index-b.index)
}

// servesFor reports whether the card adds as much as another to those affiliations, and
// bars no more. If its full cost is no higher, it can then take the other's place in any deck.
func (c *card) servesFor(other *card, affiliations dataset.Affiliations) bool {
	return other.affiliations&affiliations&^c.affiliations == 0 && c.high >= other.high && c.asFreeAs(other.Opposition)
}

// listFillers drops a card if earlier ones serve for it, and have a copy for every
// slot. Any deck with that card then has one of those copies to spare.
func (l *layout) listFillers() {
	var useful, kept []*card
	for i := range l.cards {
		if l.cards[i].affiliations != 0 {
			useful = append(useful, &l.cards[i])
		}
	}
	slices.SortFunc(useful, byFullCost)
	var items []cover.Item
	for _, c := range useful {
		if c.replaceable(kept, l.pinned.slots) {
			continue
		}
		kept = append(kept, c)
		for affiliation := range c.affiliations.All() {
			l.fillers[affiliation] = append(l.fillers[affiliation], c)
		}
		items = append(items, cover.Item{Affiliations: c.affiliations, Value: dataset.Tenths(c.high), Cost: c.fullCost.cost()})
	}
	l.finder = cover.NewFinder(items)
}

// replaceable reports whether those that serve for the card have that many copies.
func (c *card) replaceable(others []*card, copies int) bool {
	for _, other := range others {
		if !other.servesFor(c, c.affiliations) {
			continue
		}
		copies -= other.free
		if copies <= 0 {
			return true
		}
	}
	return false
}

// mostSkills returns a number of skills that no deck passes. Those of the pins take no
// slot, and a card may carry several.
func (l *layout) mostSkills() int {
	most := 0
	for _, skill := range l.skills {
		if slices.ContainsFunc(skill.carriers, func(c carrier) bool { return len(c.forms) == 0 }) {
			most++
		}
	}
	var counts []int
	for i := range l.cards {
		if count := l.cards[i].skills; count > 0 {
			counts = append(counts, count)
		}
	}
	slices.Sort(counts)
	for _, count := range counts[max(0, len(counts)-l.pinned.slots):] {
		most += count
	}
	return most
}
