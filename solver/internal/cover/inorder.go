package cover

import (
	"context"
	"iter"

	"supportdeck/solver/internal/circuit"
)

// InOrder yields each filling of the gap as a list of item indexes that never
// falls, in lexicographic order. A list is good until the next. The gap must
// not be hopeless.
//
// The circuit sorts items into layers, which loses their order. So this search
// has its own memo. It says what a state costs to finish from each item on, and
// with that the listing never enters a dead end.
func (s *Stock) InOrder(ctx context.Context, gap *Gap) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		l := newLister(ctx, s, gap)
		emit := func(filling []int) bool { return l.err == nil && yield(filling, nil) }
		l.list(make([]int, 0, gap.Slots), 0, l.packing.missing, int(gap.Slots), int(gap.Budget), emit)
		if l.err != nil {
			yield(nil, l.err)
		}
	}
}

type lister struct {
	packing    packing
	reach      reach
	candidates []candidate
	// memo leads to a state's steps. Their candidates and costs both fall, up
	// to a step whose candidate is -1.
	memo  memo
	steps []step

	ctx context.Context
	err error
}

// A candidate is an admitted item.
type candidate struct {
	adds               vector
	item, cost, copies int
}

// A step is the lowest cost of finishing with no candidate before this one.
type step struct{ candidate, cost int32 }

func newLister(ctx context.Context, stock *Stock, gap *Gap) *lister {
	l := &lister{ctx: ctx, err: ctx.Err()}
	l.memo.reset()
	l.packing.reset(stock, gap)
	admission := stock.admission(gap)
	for i, item := range stock.items {
		if gap.Slots == 0 || !admission.admits(item.Affiliations, int32(item.Cost)) {
			continue
		}
		// Without a budget, equal costs let a state stop at its first way out.
		if gap.Budget == NoBudget {
			item.Cost = 0
		}
		ones := l.packing.ones(l.packing.patternOf(item.Affiliations))
		adds := ones.times(min(int(item.Value), l.packing.maxValue))
		l.candidates = append(l.candidates, candidate{adds, i, item.Cost, gap.copies(int32(i), item.Copies)})
		l.packing.extend(&l.reach, ones, int(item.Value), int(gap.Slots))
	}
	return l
}

// list emits the fillings that start with chosen and go on from candidate first.
// It returns false once it is told to stop.
func (l *lister) list(chosen []int, first int, missing vector, slots, budget int, emit func([]int) bool) bool {
	if slots == 0 {
		return emit(chosen)
	}
	for i, last := first, l.lastStart(missing, slots, budget); i <= last; i++ {
		candidate := &l.candidates[i]
		var after [MaxSlots + 1]vector
		after[0] = missing
		most := min(slots, candidate.copies)
		for used := 1; used <= most; used++ {
			after[used] = l.packing.minus(after[used-1], candidate.adds)
		}
		for used := most; used > 0; used-- {
			left := budget - used*candidate.cost
			if !l.packing.within(after[used], l.reach[slots-used]) || l.cheapest(i+1, after[used], slots-used) > left {
				continue
			}
			longer := chosen
			for range used {
				longer = append(longer, candidate.item)
			}
			if !l.list(longer, i+1, after[used], slots-used, left, emit) {
				return false
			}
		}
	}
	return l.err == nil
}

// lastStart returns the last candidate from which the state can be finished
// within the budget, or -1.
func (l *lister) lastStart(missing vector, slots, budget int) int {
	for _, step := range l.stepsOf(missing, slots) {
		if int(step.cost) <= budget || step.candidate < 0 {
			return int(step.candidate)
		}
	}
	return -1
}

// cheapest returns the lowest cost of finishing from candidate first on. What
// is missing must be within reach.
func (l *lister) cheapest(first int, missing vector, slots int) int {
	if slots == 0 {
		return 0
	}
	cost := int32(circuit.Unreachable)
	for _, step := range l.stepsOf(missing, slots) {
		if int(step.candidate) < first {
			break
		}
		cost = step.cost
	}
	return int(cost)
}

// stepsOf returns a state's steps, followed by those of other states.
func (l *lister) stepsOf(missing vector, slots int) []step {
	if position := *l.memo.find(missing, slots); position != unset {
		return l.steps[position:]
	}
	const perStep = 8
	switch {
	case l.err != nil:
	case l.memo.bytes()+perStep*len(l.steps) > circuit.MaxBytes:
		l.err = circuit.ErrTooLarge
	default:
		l.err = l.ctx.Err()
	}
	steps := make([]step, 0, 16)
	best := circuit.Unreachable
	for i := len(l.candidates) - 1; i >= 0 && best > 0 && l.err == nil; i-- {
		candidate, after, before := &l.candidates[i], missing, best
		for used := 1; used <= min(slots, candidate.copies) && used*candidate.cost < best; used++ {
			after = l.packing.minus(after, candidate.adds)
			if !l.packing.within(after, l.reach[slots-used]) {
				break
			}
			best = min(best, used*candidate.cost+l.cheapest(i+1, after, slots-used))
		}
		if best < before {
			steps = append(steps, step{int32(i), int32(best)})
		}
	}
	position := len(l.steps)
	l.steps = append(append(l.steps, steps...), step{candidate: -1})
	*l.memo.find(missing, slots) = int32(position)
	return l.steps[position:]
}
