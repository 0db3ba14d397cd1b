package optimize

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// A table holds the best deck so far for every choice of levels that has one.
//
// Each set of skills has a trie, with one step for each skill's level. Its nodes are runs of
// plain numbers, so that the millions of look-ups stay within the processor's cache.
type table struct {
	// roots has the cell that leads to the trie of each set of skills, by their indexes as bits.
	roots map[uint64]int32
	// cells lead to the run of the next skill's levels, and the last skill's to an entry.
	// They are 0 where no deck is known. The first run is all 0, and so leads to itself.
	cells []int32
	// budgets has the most that a deck may cost to beat each entry. The first of each stands for no deck.
	budgets []int32
	entries []entry
}

// An entry is what is known of one choice of levels.
type entry struct {
	cost int32
	// deck is nil if a higher choice is as cheap.
	deck *found
	// beaten is set if a higher choice has a deck.
	beaten bool
}

func newTable(maxCost int) table {
	return table{roots: map[uint64]int32{}, cells: make([]int32, dataset.MaxLevels+1), budgets: []int32{int32(maxCost)}, entries: []entry{{}}}
}

// limitAt returns the rank that a deck must beat for an entry.
func (t *table) limitAt(index int32) rank {
	if deck := t.entries[index].deck; deck != nil {
		return deck.rank
	}
	return upToCost(int(t.budgets[index]))
}

// enter keeps a deck that beats the entry of some choices.
func (t *table) enter(choices []*choice, deck *found) {
	index, cost := t.add(choices), int32(deck.rank.cost())
	t.entries[index].deck, t.budgets[index] = deck, cost
	t.lower(choices, index, cost)
}

// lower sets an entry's cost, and tells the lower choices. Only a cheaper deck then makes one
// of those a row. It gives up once the table is too large.
func (t *table) lower(choices []*choice, index, cost int32) {
	if t.entries[index].cost == cost || len(t.entries) > MaxAtlasChoices {
		return
	}
	t.entries[index].cost = cost
	for _, c := range choices {
		if c.level == c.skill.least {
			continue
		}
		c.level--
		below := t.add(choices)
		t.entries[below].beaten = true
		if t.budgets[below] >= cost {
			t.entries[below].deck, t.budgets[below] = nil, cost-1
			t.lower(choices, below, cost)
		}
		c.level++
	}
}

// find is add, but returns 0 if there is no entry.
func (t *table) find(choices []*choice) int32 {
	next := t.cells[t.roots[skillsOf(choices)]]
	for _, c := range choices {
		next = t.cells[int(next)+c.level]
	}
	return next
}

// add returns the index of the entry for some choices, whose skills are always in one order.
// Level 0 leaves a skill out.
func (t *table) add(choices []*choice) int32 {
	skills := skillsOf(choices)
	cell := t.roots[skills]
	if cell == 0 {
		cell = t.newRun(1)
		t.roots[skills] = cell
	}
	for _, c := range choices {
		if c.level == 0 {
			continue
		}
		if t.cells[cell] == 0 {
			run := t.newRun(c.skill.top + 1)
			t.cells[cell] = run
		}
		cell = t.cells[cell] + int32(c.level)
	}
	if t.cells[cell] == 0 {
		t.cells[cell] = int32(len(t.entries))
		t.budgets, t.entries = append(t.budgets, t.budgets[0]), append(t.entries, entry{cost: cover.Unreachable})
	}
	return t.cells[cell]
}

func (t *table) newRun(length int) int32 {
	t.cells = append(t.cells, make([]int32, length)...)
	return int32(len(t.cells) - length)
}

func skillsOf(choices []*choice) (skills uint64) {
	for _, c := range choices {
		skills |= uint64(min(c.level, 1)) << c.skill.index
	}
	return skills
}
