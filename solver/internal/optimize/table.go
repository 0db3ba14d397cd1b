package optimize

import (
	"slices"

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
	// budgets has, for each cell, the most that a deck may cost to beat any entry that it leads
	// to. That is the budget of the one with every later skill at its top.
	budgets []int32
	entries []entry
}

// An entry is what is known of one choice of levels.
type entry struct {
	cost int32
	// beaten is set if a higher choice has a deck.
	beaten bool
	// deck is nil if a higher choice is as cheap.
	deck *found
}

func newTable(maxCost int) table {
	const run = dataset.MaxLevels + 1
	return table{map[uint64]int32{}, make([]int32, run), slices.Repeat([]int32{int32(maxCost)}, run), []entry{{}}}
}

// limitAt returns the rank that a deck must beat for the entry of a cell.
func (t *table) limitAt(cell int32) rank {
	if deck := t.entries[t.cells[cell]].deck; deck != nil {
		return deck.rank
	}
	return upToCost(int(t.budgets[cell]))
}

// find returns the cell of some choices, whose skills are always in one order. Level 0 leaves a skill out.
func (t *table) find(root int32, choices []*choice) int32 {
	cell := root
	for _, c := range choices {
		if c.level > 0 {
			cell = t.cells[cell] + int32(c.level)
		}
	}
	return cell
}

// enter keeps a deck that beats the entry of some choices.
func (t *table) enter(choices []*choice, deck *found) {
	root, cost := t.addRoot(choices), int32(deck.rank.cost())
	index := t.add(root, choices, cost)
	t.entries[index].deck = deck
	t.lower(root, choices, index, cost)
}

// lower sets an entry's cost, and tells the lower choices. Only a cheaper deck then makes one
// of those a row. It gives up once the table is too large.
func (t *table) lower(root int32, choices []*choice, index, cost int32) {
	if t.entries[index].cost == cost || len(t.entries) > MaxAtlasChoices {
		return
	}
	t.entries[index].cost = cost
	for _, c := range choices {
		if c.level == c.skill.least {
			continue
		}
		c.level--
		root := root
		if c.level == 0 {
			root = t.addRoot(choices)
		}
		cell := t.find(root, choices)
		below := t.cells[cell]
		if t.budgets[cell] >= cost {
			below = t.add(root, choices, cost-1)
			t.entries[below].deck = nil
			t.lower(root, choices, below, cost)
		}
		t.entries[below].beaten = true
		c.level++
	}
}

// add sets the budget of some choices, and returns the index of their entry. The cells on the
// way take that budget too, from where all later skills are at their top or left out.
func (t *table) add(cell int32, choices []*choice, budget int32) int32 {
	atTop := 0
	for i, c := range choices {
		if 0 < c.level && c.level < c.skill.top {
			atTop = i + 1
		}
	}
	for i, c := range choices {
		if c.level == 0 {
			continue
		}
		if i >= atTop {
			t.budgets[cell] = budget
		}
		if t.cells[cell] == 0 {
			run := t.newRun(c.skill.top + 1)
			t.cells[cell] = run
		}
		cell = t.cells[cell] + int32(c.level)
	}
	t.budgets[cell] = budget
	if t.cells[cell] == 0 {
		t.cells[cell] = int32(len(t.entries))
		t.entries = append(t.entries, entry{cost: cover.Unreachable})
	}
	return t.cells[cell]
}

func (t *table) addRoot(choices []*choice) int32 {
	skills := skillsOf(choices)
	root := t.roots[skills]
	if root == 0 {
		root = t.newRun(1)
		t.roots[skills] = root
	}
	return root
}

func (t *table) newRun(length int) int32 {
	t.cells, t.budgets = append(t.cells, t.cells[:length]...), append(t.budgets, t.budgets[:length]...)
	return int32(len(t.cells) - length)
}

func skillsOf(choices []*choice) (skills uint64) {
	for _, c := range choices {
		skills |= uint64(min(c.level, 1)) << c.skill.index
	}
	return skills
}
