package optimize

import (
	"bytes"
	"math"
	"slices"

	"supportdeck/dataset"
)

// leaders is the objective of [Best]. It keeps the first few decks that none beats.
type leaders struct {
	*search
	most int
	// decks are by falling score, then rising rank, then falling levels.
	decks []*found
	// floor is the lowest score that this pass looks for.
	floor int
	// settled is a score from which on the earlier passes have proven the list.
	settled int
	// bar is a deck that a new one must come before. It was the last of a full list.
	bar *found
}

// lead returns the first decks that none beats, at most that many.
//
// It looks for high scores first, and lowers its floor from pass to pass. A search with no
// floor would spend most of its time on decks that are far from the best.
func (s *search) lead(most int) ([]*found, error) {
	l := &leaders{search: s, most: most, settled: math.MaxInt}
	ceiling := s.start(l).ceiling
	step, work := 1+ceiling/32, 0
	l.floor = max(0, ceiling-step)
	for left := 1.0; s.err == nil; left *= 1 - passShare {
		l.bar = nil
		l.raiseBar()
		before := s.steps
		s.run(l, 1-left, left*passShare)
		if l.isComplete() {
			break
		}
		// With a bar the pass is made again, for some decks that it kept out may now join.
		if l.bar == nil {
			step *= growth(work, s.steps-before)
			work = s.steps - before
			l.settled, l.floor = l.floor, max(0, l.floor-step)
		}
	}
	return l.decks, s.finish()
}

// isComplete reports whether a pass has kept out no deck that belongs on the list. Its bar
// may have, if a later deck beat several leaders and so made the list shorter.
func (l *leaders) isComplete() bool {
	if l.bar == nil {
		return l.floor == 0
	}
	return len(l.decks) == l.most && !comesBefore(l.bar, l.decks[l.most-1])
}

// growth returns the factor for the next step down, given the work of two passes. Each pass
// repeats the one before, so it should take at least twice as long.
func growth(before, latest int) int {
	const negligible = 100
	switch {
	case latest < before*5/4+negligible:
		return 4
	case latest < before*2+negligible:
		return 2
	}
	return 1
}

// passShare is the part of what is left that a pass reports as progress, for nothing tells how
// many passes there will be.
const passShare = 0.25

// comesBefore leaves no tie to the order of the search, which depends on the length of the list.
func comesBefore(a, b *found) bool {
	if a.score != b.score {
		return a.score > b.score
	}
	return a.rank < b.rank || a.rank == b.rank && bytes.Compare(a.levels, b.levels) > 0
}

func (l *leaders) demand(open []openSkill, ceiling int) demand {
	d := demand{score: l.floor, limit: anyRank}
	if l.bar != nil {
		d.score = l.bar.score
	}
	if l.bar != nil && ceiling == l.bar.score {
		d.limit = l.bar.rank
		if l.mayWinTie(open) {
			d.limit++
		}
	}
	fewest := 3 // a rival that more skills could pass is no guide
	for _, deck := range l.decks {
		if deck.score < d.score || ceiling < d.score {
			break
		}
		switch ways := l.waysPast(deck, open); {
		case ways == 0 && deck.score >= l.settled:
			return demand{limit: noRank}
		case ways == 0:
			// It beats all other levels, so only a better deck with its own is of use.
			return demand{score: deck.score, limit: deck.rank}
		case ways < fewest && deck.score > d.score:
			d.rival, fewest = deck.levels, ways
		}
	}
	return d
}

// mayWinTie reports whether the choices in hand, with the open skills, could come before the bar by their levels.
func (l *leaders) mayWinTie(open []openSkill) bool {
	var highest [dataset.MaxSkills]uint8
	for _, c := range l.chosen {
		highest[c.skill.index] = uint8(c.level)
	}
	for i := range open {
		highest[open[i].index] = uint8(open[i].highest)
	}
	return bytes.Compare(highest[:l.setSkills], l.bar.levels) > 0
}

// waysPast returns the number of open skills that could pass a deck's levels, or a very
// large one if the choices in hand do.
func (l *leaders) waysPast(deck *found, open []openSkill) (ways int) {
	for _, c := range l.chosen {
		if c.level > int(deck.levels[c.skill.index]) {
			return math.MaxInt
		}
	}
	for i := range open {
		if open[i].highest > int(deck.levels[open[i].index]) {
			ways++
		}
	}
	return ways
}

func (l *leaders) visit(n *node, limit rank) {
	deck := l.complete(n, limit)
	if deck == nil {
		return
	}
	l.decks = slices.DeleteFunc(l.decks, func(other *found) bool { return asHigh(deck.levels, other.levels) })
	place := 0
	for place < len(l.decks) && !comesBefore(deck, l.decks[place]) {
		place++
	}
	l.decks = slices.Insert(l.decks, place, deck)
	l.decks = l.decks[:min(len(l.decks), l.most)]
	l.raiseBar()
}

func (l *leaders) raiseBar() {
	if len(l.decks) == l.most && (l.bar == nil || comesBefore(l.decks[l.most-1], l.bar)) {
		l.bar = l.decks[l.most-1]
	}
}

func asHigh(levels, others []uint8) bool {
	for i, level := range levels {
		if level < others[i] {
			return false
		}
	}
	return true
}
