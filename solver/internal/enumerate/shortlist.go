package enumerate

import (
	"context"
	"sort"

	"supportdeck/solver/internal/circuit"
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
	// cursor is set once its decks are being listed. The floor is then the cost of the next.
	cursor *cursor
}

// key puts groups of one floor in the classic order.
func (g group) key() pqueue.Key {
	key := pqueue.Key{Cost: int(g.floor)}
	for _, candidate := range g.choice {
		key.Tie = key.Tie<<8 | uint64(candidate)
	}
	return key
}

// A shortlist keeps the first few of the groups added to it, by floor.
type shortlist struct {
	length int
	// after, if set, is the key of the last group of the shortlist before this one.
	after  *pqueue.Key
	groups []group
	// cut is set once a group was left out. Then the first length of groups are in order.
	cut bool
}

func (s *shortlist) add(g group) {
	if key := g.key(); s.after != nil && !s.after.Before(key) || s.cut && s.last().Before(key) {
		return
	}
	s.groups = append(s.groups, g)
	if len(s.groups) == 2*s.length {
		s.settle()
	}
}

// last returns the key that a group must come before to join a list that is cut.
func (s *shortlist) last() pqueue.Key { return s.groups[s.length-1].key() }

func (s *shortlist) settle() {
	sort.Slice(s.groups, func(i, j int) bool { return s.groups[i].key().Before(s.groups[j].key()) })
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

// only returns the source of one group.
func (p *Problem) only(g group) groupSource {
	return groupSource{Problem: p, first: &shortlist{groups: []group{g}}}
}

// groupsByFloor yields every group. When a shortlist that was cut runs out, another pass
// over the carrier choices draws up a longer one.
func (l *listing) groupsByFloor(yield func(group) bool) {
	const firstLength, growth = 64, 8
	list, next := l.first, &shortlist{length: min(firstLength, Limits.Shortlist)}
	for {
		if list == nil {
			list = next
			l.fail(l.drawUp(l.ctx, list))
			list.settle()
		}
		for _, group := range list.groups {
			if l.err != nil || !yield(group) {
				return
			}
		}
		if !list.cut {
			return
		}
		list, next = nil, &shortlist{length: min(growth*list.length, Limits.Shortlist), after: new(list.last())}
	}
}

// groupsByCost yields each group that has a deck, with an exact floor, cheapest first.
func (l *listing) groupsByCost(yield func(group) bool) {
	var waiting pqueue.Queue[group]
	for g := range waiting.Merge(l.groupsByFloor, group.key) {
		switch {
		case l.err != nil:
			return
		case !g.exact:
			l.pushAtExactFloor(&waiting, g)
		case !yield(g):
			return
		}
	}
}

// pushAtExactFloor drops a group that has no deck.
func (l *listing) pushAtExactFloor(waiting *pqueue.Queue[group], g group) {
	l.walk.setGap(g.choice)
	cost, err := l.walk.stock.CheapestFrom(l.ctx, &l.walk.gap, int(g.floor)-l.walk.spent)
	l.fail(err)
	if cost <= int(l.walk.gap.Budget) {
		g.floor, g.exact = int32(l.walk.spent+cost), true
		waiting.Push(g.key(), g)
	}
}
