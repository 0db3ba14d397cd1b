package optimize

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
)

// A tabulator is the objective of [Atlas]. It fills a table.
//
// No score rules anything out here, so the search gives it each choice of carriers once,
// and it walks their levels itself. A deck for some levels serves all lower ones, so what it
// learns of the cost of one choice of levels is a floor for all higher ones.
type tabulator struct {
	*search
	table

	// The node in hand. Its choices are in the order of the table.
	node   *node
	sorted []*choice
	// reached has the level of each that takes no filler.
	reached []int
	// hopeful has each choice of levels that may beat its entry: the levels, and then a floor.
	hopeful []int
	// needs and floors are scratch for raise.
	needs  []cover.Need
	floors [][]levelFloors
}

// maxHopeful bounds that list, for one choice of carriers may have millions of choices of levels.
const maxHopeful = 1 << 12

// levelFloors has a cost for each level of one choice, that no deck is below.
type levelFloors [dataset.MaxLevels + 1]int32

func newTabulator(s *search) *tabulator {
	s.oneLevel = true
	t := &tabulator{search: s, table: newTable(s.maxCost), needs: make([]cover.Need, len(s.skills))}
	for range len(s.skills) + 1 {
		t.floors = append(t.floors, make([]levelFloors, len(s.skills)))
	}
	return t
}

func (t *tabulator) demand([]openSkill, int) demand { return demand{limit: anyRank} }

func (t *tabulator) visit(n *node, _ rank) {
	t.node, t.sorted = n, t.sorted[:0]
	for i := range t.chosen {
		at := i
		t.sorted = append(t.sorted, nil)
		for ; at > 0 && t.chosen[i].skill.before(t.sorted[at-1].skill); at-- {
			t.sorted[at] = t.sorted[at-1]
		}
		t.sorted[at] = &t.chosen[i]
	}
	t.reached = t.reached[:0]
	for _, c := range t.sorted {
		t.reached = append(t.reached, n.reached(c))
	}
	floors := t.floors[len(t.skills)][:len(t.sorted)]
	clear(floors)
	t.raise(0, t.roots[skillsOf(t.sorted)], &n.need, floors, int32(n.spent.cost()))
	if len(t.hopeful) > 0 {
		t.completeHopeful()
	}
}

// before puts the skills with the most levels last, where a step of the walk costs least.
func (s *skill) before(other *skill) bool {
	return s.top < other.top || s.top == other.top && s.index < other.index
}

// raise walks the levels of the choices from i on, below that cell of the table. It takes a
// floor for the lowest of them, and returns a tighter one. floors[j][level] is a floor for the
// levels in hand with only choice j raised, and so for all higher ones. It tightens those too.
func (t *tabulator) raise(i int, cell int32, need *cover.Need, floors []levelFloors, floor int32) (lowest int32) {
	if i == len(t.sorted) {
		return t.try(int(t.budgets[cell]), need, floor)
	}
	c, own, run := t.sorted[i], &floors[i], t.cells[cell]
	least, reached, budgets := c.level, t.reached[i], t.budgets[run:][:c.skill.top+1]
	if floor <= budgets[reached] {
		c.level = reached
		floor = t.raise(i+1, run+int32(reached), need, floors, floor)
	}
	lowest = floor
	for level := reached + 1; level < len(budgets); level++ {
		floor = max(floor, own[level])
		if floor > budgets[level] {
			continue
		}
		// What holds from the first raise on does not hold for the caller, so it goes into copies.
		if need != &t.needs[i] {
			t.needs[i] = *need
			copy(t.floors[i][i+1:], floors[i+1:])
			need, floors = &t.needs[i], t.floors[i][:len(floors)]
		}
		need.Require(c.carrier.needs, c.carrier.thresholds[level], &t.node.totals)
		floor = max(floor, int32(t.node.spent.cost()+t.costs.Bound(need, t.node.slots)))
		if floor <= budgets[level] {
			c.level = level
			floor = t.raise(i+1, run+int32(level), need, floors, floor)
		}
		own[level] = floor
	}
	c.level = least
	return lowest
}

// try notes the levels in hand as hopeful, if a deck may be within their budget. It returns a tighter floor.
func (t *tabulator) try(budget int, need *cover.Need, floor int32) int32 {
	if t.stopped() {
		return cover.Unreachable
	}
	spent, slots := t.node.spent.cost(), t.node.slots
	floor = max(floor, int32(spent+t.costs.Cheapest(need, slots, t.lookAhead(budget, slots)-spent)))
	if int(floor) <= budget {
		for _, c := range t.sorted {
			t.hopeful = append(t.hopeful, c.level)
		}
		t.hopeful = append(t.hopeful, int(floor))
	}
	if len(t.hopeful) > maxHopeful {
		t.completeHopeful()
	}
	return floor
}

// completeHopeful takes the highest levels first, for their decks often settle the lower ones.
func (t *tabulator) completeHopeful() {
	inHand := make([]int, 0, query.MaxSize)
	for _, c := range t.sorted {
		inHand = append(inHand, c.level)
	}
	for len(t.hopeful) > 0 && t.err == nil {
		start := len(t.hopeful) - len(t.sorted) - 1
		t.setLevels(t.hopeful[start:])
		floor, cell := t.hopeful[len(t.hopeful)-1], t.find(t.roots[skillsOf(t.sorted)], t.sorted)
		t.hopeful = t.hopeful[:start]
		if floor <= int(t.budgets[cell]) && t.completion.run(floor, t.limitAt(cell)) {
			t.enter(t.sorted, t.completion.found())
		}
		if len(t.entries) > MaxAtlasChoices {
			t.err = ErrAtlasTooLarge
		}
	}
	t.setLevels(inHand)
}

func (t *tabulator) setLevels(levels []int) {
	for i, c := range t.sorted {
		c.level = levels[i]
	}
}

// lookAhead returns how far past a budget to look. A higher floor spares the higher
// levels a search, and is cheap to get where the slots are few.
func (t *tabulator) lookAhead(budget, slots int) int {
	if slots <= 2 {
		return t.maxCost
	}
	return min(t.maxCost, budget+budget/(2*slots))
}
