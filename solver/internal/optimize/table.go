package optimize

import (
	"slices"

	"supportdeck/solver/internal/cover"
)

// A table is the objective of [Atlas]. It keeps the best deck so far for every choice of levels.
//
// No score rules anything out here, so the search gives it each choice of carriers once,
// and it walks their levels itself. That lets it hand each bound on to the higher levels.
type table struct {
	*search
	// root is the entry with no skill.
	root entry
	// room is the number of entries that may still get a deck.
	room int

	// The node in hand. Its choices are in the set's order of skills.
	node   *node
	sorted []*choice
	// reached has the level of each that takes no filler, and needs what the earlier ones miss.
	reached []int
	needs   []cover.Need
}

// An entry is one choice of levels. The entries form a trie, by skill and then level.
type entry struct {
	// limit is the rank that a deck must beat, or noRank if there is none yet.
	limit rank
	// cards are those of the best deck. They are nil if a higher choice is as cheap.
	cards []pick
	// beaten is set if a higher choice has a deck.
	beaten bool
	later  []branch
}

// A branch has the entries that add one skill to another, by its level.
type branch struct {
	skill   int
	byLevel []*entry
}

func (t *table) leastScore() int             { return 0 }
func (t *table) limit([]openSkill, int) rank { return anyRank }

func (t *table) visit(n *node, _ rank) {
	t.node, t.sorted, t.reached = n, t.sorted[:0], t.reached[:0]
	var spread int16
	for i := range t.chosen {
		at := i
		t.sorted = append(t.sorted, nil)
		for ; at > 0 && t.sorted[at-1].skill.index > t.chosen[i].skill.index; at-- {
			t.sorted[at] = t.sorted[at-1]
		}
		t.sorted[at] = &t.chosen[i]
		spread += t.chosen[i].carrier.spread
	}
	for _, c := range t.sorted {
		t.reached = append(t.reached, c.reachedBy(&n.totals, spread))
	}
	t.raise(0, &t.root, &n.need, n.spent.cost())
}

// reachedBy returns the level that the totals give, even if they are less by the spread. Any deck
// for a lower level has this one too, so the lower ones need no search.
func (c *choice) reachedBy(totals *cover.Totals, spread int16) int {
	lowest := int16(1 << 14)
	for affiliation := range c.carrier.needs.All() {
		lowest = min(lowest, totals[affiliation]-spread)
	}
	level := c.level
	for level < c.skill.top && c.carrier.thresholds[level+1] <= lowest {
		level++
	}
	return level
}

// raise walks the levels of the choices from i on, below an entry that may be nil. It takes a cost
// that no deck for the lowest of them is below, and returns a tighter one.
func (t *table) raise(i int, e *entry, need *cover.Need, floor int) int {
	if i == len(t.sorted) {
		return t.try(e, need, floor)
	}
	c := t.sorted[i]
	least, byLevel := c.level, e.branch(c.skill.index)
	lowestFloor := floor
	for c.level = t.reached[i]; c.level <= c.skill.top && floor <= t.maxCost; c.level++ {
		if c.level == t.reached[i]+1 {
			t.needs[i] = *need
			need = &t.needs[i]
		}
		if c.level > t.reached[i] {
			need.Require(c.carrier.needs, c.carrier.thresholds[c.level], &t.node.totals)
		}
		var next *entry
		if byLevel != nil {
			next = byLevel[c.level]
		}
		floor = t.raise(i+1, next, need, floor)
		if c.level == t.reached[i] {
			lowestFloor = floor
		}
	}
	c.level = least
	return lowestFloor
}

func (e *entry) branch(skill int) []*entry {
	if e != nil {
		for i := range e.later {
			if e.later[i].skill == skill {
				return e.later[i].byLevel
			}
		}
	}
	return nil
}

// try looks for a deck that beats the entry of the levels in hand. It returns a tighter floor.
func (t *table) try(e *entry, need *cover.Need, floor int) int {
	limit := upToCost(t.maxCost)
	if e != nil && e.limit != noRank {
		limit = e.limit
	}
	budget, spent, slots := (limit - 1).cost(), t.node.spent.cost(), t.node.slots
	if floor > budget {
		return floor
	}
	floor = max(floor, spent+t.costs.Cheapest(need, slots, t.lookAhead(budget, slots)-spent))
	if floor > budget {
		return floor
	}
	if !t.completion.run(floor, limit) {
		return max(floor, limit.cost())
	}
	t.keep()
	return t.completion.limit.cost()
}

// lookAhead returns how far past a budget to look. A higher floor spares the higher
// levels a search, and is cheap to get where the slots are few.
func (t *table) lookAhead(budget, slots int) int {
	if slots <= 2 {
		return t.maxCost
	}
	return min(t.maxCost, budget+budget/(3*slots))
}

// keep enters the deck that the completion has found.
func (t *table) keep() {
	e := t.entry()
	e.limit, e.cards = t.completion.limit, append(e.cards[:0], t.completion.picks...)
	t.handDown(e.limit.cost())
}

// handDown tells the lower choices that a higher one has a deck of that cost. Only a
// cheaper deck then makes one of them a row.
func (t *table) handDown(cost int) {
	for _, c := range t.sorted {
		if c.level == c.skill.least || t.err != nil {
			continue
		}
		c.level--
		e := t.entry()
		e.beaten = true
		known := e.limit.cost()
		if known >= cost {
			e.limit, e.cards = max(upToCost(cost-1), noRank+1), nil
		}
		if known > cost {
			t.handDown(cost)
		}
		c.level++
	}
}

// entry returns that of the levels in hand, which have a deck.
func (t *table) entry() *entry {
	e := &t.root
	for _, c := range t.sorted {
		if c.level == 0 {
			continue
		}
		byLevel := e.branch(c.skill.index)
		if byLevel == nil {
			byLevel = make([]*entry, c.skill.top+1)
			e.later = append(e.later, branch{c.skill.index, byLevel})
		}
		if byLevel[c.level] == nil {
			byLevel[c.level] = new(entry)
		}
		e = byLevel[c.level]
	}
	if e.limit == noRank {
		e.limit = anyRank
		t.room--
	}
	if t.room < 0 {
		t.err = ErrAtlasTooLarge
	}
	return e
}

// A row is a deck that no higher choice is as cheap as.
type row struct {
	found
	maximal bool
}

// appendRows appends those at and below an entry, which has those levels.
func (e *entry) appendRows(rows []*row, levels []uint8) []*row {
	if e.cards != nil {
		rows = append(rows, &row{found{levels: slices.Clone(levels), rank: e.limit, cards: e.cards}, !e.beaten})
	}
	for _, b := range e.later {
		for level, next := range b.byLevel {
			if next != nil {
				levels[b.skill] = uint8(level)
				rows = next.appendRows(rows, levels)
			}
		}
		levels[b.skill] = 0
	}
	return rows
}
