package frontier

import (
	"slices"

	"supportdeck/solver/internal/circuit"
)

// maxSpare keeps the bounds of all series within the memory limit.
const maxSpare = circuit.Room << 22

// A series is the choices that differ in one seat alone, from its level in hand up
// to the last that may have a deck.
//
// The walk keeps a series for each seat whose level is not settled, as the Eclat
// algorithm keeps a list for each item. Raising one seat then gives new series
// whose choices take their bounds from two lower ones, and no series ever grows.
type series []choice

// chooseAllLevels walks the levels of the seats in hand, which are at their lowest.
func (w *walk) chooseAllLevels(lowest choice) {
	if len(w.seats) == 0 {
		w.visitor.finish(lowest)
		return
	}
	all := make([]series, len(w.seats))
	for n, seat := range w.seats {
		all[n] = slices.Repeat(series{lowest}, seat.maxLevel-seat.level+1)
	}
	w.spare = w.spare[:0]
	w.refresh(all, 0, lowest)
	w.chooseLevels(all)
}

// chooseLevels walks the levels of the last seats, which have these series.
func (w *walk) chooseLevels(unsettled []series) {
	w.setTops(unsettled)
	if !w.wanted() {
		return
	}
	own := unsettled[0]
	if len(own) > 1 {
		seat, used := &w.seats[len(w.seats)-len(unsettled)], len(w.spare)
		seat.level++
		raised := slices.Clone(unsettled)
		raised[0] = own[1:]
		w.refresh(raised, 1, own[1])
		w.chooseLevels(raised)
		seat.level--
		w.spare = w.spare[:used]
	}
	if len(unsettled) > 1 {
		w.chooseLevels(unsettled[1:])
		return
	}
	w.setTops(nil)
	w.visitor.finish(own[0])
}

func (w *walk) wanted() bool { return !w.stopped() && w.visitor.budgetFor(nil) >= 0 }

// setTops ends each seat's levels where its series does. A settled seat has one level.
func (w *walk) setTops(unsettled []series) {
	settled := len(w.seats) - len(unsettled)
	for n := range w.seats {
		seat := &w.seats[n]
		seat.top = seat.level
		if n >= settled {
			seat.top += len(unsettled[n-settled]) - 1
		}
	}
}

// refresh replaces each series from one on by the one that starts at the choice
// in hand. It gives up once they are too short to be wanted.
func (w *walk) refresh(unsettled []series, from int, start choice) {
	seats := w.seats[len(w.seats)-len(unsettled):]
	for i := from; i < len(unsettled); i++ {
		w.setTops(unsettled)
		if !w.wanted() {
			return
		}
		unsettled[i] = w.raise(&seats[i], start, unsettled[i])
	}
}

// raise returns a seat's series from the choice in hand, given a lower series.
func (w *walk) raise(seat *seat, start choice, lower series) series {
	raised := append(make(series, 0, len(lower)), start)
	for step := 1; step < len(lower); step++ {
		seat.level++
		next := choice{bounds: w.higherOf(raised[step-1].bounds, lower[step].bounds)}
		if !w.visitor.assess(&next) {
			break
		}
		raised = append(raised, next)
	}
	seat.level = seat.lowest
	return raised
}

// higherOf returns the higher bound for each opening, in spare memory.
func (w *walk) higherOf(a, b bounds) bounds {
	used := len(w.spare)
	if used > maxSpare {
		w.err = circuit.ErrTooLarge
	}
	w.spare = append(withRoom(w.spare, len(a)), a...)
	higher := w.spare[used:]
	for i, bound := range b[:len(higher)] {
		higher[i] = max(higher[i], bound)
	}
	return higher
}
