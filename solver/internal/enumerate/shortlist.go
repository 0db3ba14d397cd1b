package enumerate

import (
	"context"
	"iter"
	"sort"

	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/pqueue"
)

// A group is all decks with one carrier choice.
type group struct {
	choice carrierChoice
	// floor is a cost that none of its decks is below. If it is exact, some deck has it.
	exact bool
	floor int32
	// count is zero if the decks were not counted. Then there may be none.
	count circuit.Count
}

func (g group) compare(other group) int {
	if g.floor != other.floor {
		return int(g.floor - other.floor)
	}
	for n, candidate := range g.choice {
		if candidate != other.choice[n] {
			return int(candidate) - int(other.choice[n])
		}
	}
	return 0
}

// A shortlist keeps the first few of the groups added to it, by floor.
type shortlist struct {
	length int
	// after, if set, is the last group of the shortlist before this one.
	after  *group
	groups []group
	// cut is set once a group was left out. Then the first length of groups are in order.
	cut bool
}

func (s *shortlist) add(g group) {
	if s.after != nil && g.compare(*s.after) <= 0 || s.cut && g.compare(s.last()) > 0 {
		return
	}
	s.groups = append(s.groups, g)
	if len(s.groups) == 2*s.length {
		s.settle()
	}
}

// last returns the group that another must come before to join a list that is cut.
func (s *shortlist) last() group { return s.groups[s.length-1] }

func (s *shortlist) settle() {
	sortGroups(s.groups)
	if len(s.groups) > s.length {
		s.groups, s.cut = s.groups[:s.length], true
	}
}

// A groupSource gives a problem's groups by cost, and holds only a shortlist of them.
type groupSource struct {
	*Problem
	// first is the first shortlist, if that has been drawn up.
	first *shortlist
	// drawUp adds to a shortlist each group that belongs on it, always at the same floor.
	drawUp func(context.Context, *shortlist) error
}

// byFloor yields every group. When a shortlist that was cut runs out, another pass
// over the carrier choices draws up a longer one.
func (s groupSource) byFloor(ctx context.Context) iter.Seq2[group, error] {
	const firstLength, growth = 64, 8
	return func(yield func(group, error) bool) {
		list, next := s.first, &shortlist{length: min(firstLength, Limits.Shortlist)}
		for {
			if list == nil {
				if err := s.drawUp(ctx, next); err != nil {
					yield(group{}, err)
					return
				}
				list = next
				list.settle()
			}
			for _, group := range list.groups {
				if !yield(group, nil) {
					return
				}
			}
			if !list.cut {
				return
			}
			list, next = nil, &shortlist{length: min(growth*list.length, Limits.Shortlist), after: new(list.last())}
		}
	}
}

// byCost yields each group that has a deck, with an exact floor, cheapest first. A group
// whose cost is above its floor waits until the list by floor has passed that cost.
func (s groupSource) byCost(ctx context.Context) iter.Seq2[group, error] {
	return func(yield func(group, error) bool) {
		var waiting waitingGroups
		walk := s.choiceWalk(model.ValuationOf(&s.Query))
		for g, err := range s.byFloor(ctx) {
			if err == nil && !waiting.yieldBefore(g, yield) {
				return
			}
			floor := g.floor
			if err == nil && !g.exact {
				g, err = walk.withExactFloor(ctx, g)
			}
			switch {
			case err != nil:
				yield(group{}, err)
				return
			case !g.exact:
			case g.floor > floor:
				waiting.add(g)
			case !yield(g, nil):
				return
			}
		}
		waiting.yieldBefore(group{floor: circuit.Unreachable}, yield)
	}
}

// withExactFloor makes a group's floor exact, unless it has no deck.
func (w *choiceWalk) withExactFloor(ctx context.Context, g group) (group, error) {
	w.setGap(g.choice)
	cost, err := w.stock.CheapestFrom(ctx, &w.gap, int(g.floor)-w.spent)
	g.floor, g.exact = int32(w.spent+cost), cost <= int(w.gap.Budget)
	return g, err
}

// waitingGroups gives groups back in their order.
type waitingGroups struct {
	later pqueue.Queue[group]
	// due are those of the lowest floor, in order. No other group can join them, for
	// they are taken out only once the list has reached that floor.
	due []group
}

func (w *waitingGroups) add(g group) { w.later.Push(int(g.floor), g) }

// yieldBefore returns false once it is told to stop.
func (w *waitingGroups) yieldBefore(next group, yield func(group, error) bool) bool {
	for {
		if len(w.due) == 0 && w.later.Due(int(next.floor)) {
			w.takeDue()
		}
		if len(w.due) == 0 || w.due[0].compare(next) > 0 {
			return true
		}
		if !yield(w.due[0], nil) {
			return false
		}
		w.due = w.due[1:]
	}
}

func (w *waitingGroups) takeDue() {
	floor, first := w.later.Pop()
	w.due = append(w.due, first)
	for w.later.Due(floor) {
		_, g := w.later.Pop()
		w.due = append(w.due, g)
	}
	sortGroups(w.due)
}

func sortGroups(groups []group) {
	sort.Slice(groups, func(i, j int) bool { return groups[i].compare(groups[j]) < 0 })
}
