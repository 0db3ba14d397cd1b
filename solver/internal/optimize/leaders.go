package optimize

import "slices"

// leaders is the objective of [Best]. It keeps the first few decks that none beats.
type leaders struct {
	*search
	most int
	// decks are by falling score and then rising rank.
	decks []*found
	// floor is the lowest score that this pass looks for.
	floor int
	// bar is a deck that a new one must come before. It was the last of a full list.
	bar *found
}

// lead returns the first decks that none beats, at most that many.
//
// It looks for high scores first, and lowers its floor from pass to pass. A search with no
// floor would spend most of its time on decks that are far from the best.
func (s *search) lead(most int) ([]*found, error) {
	l := &leaders{search: s, most: most}
	s.objective = l
	var start outlook
	s.assess(s.root(), &start)
	step := 1 + start.ceiling/32
	l.floor = max(0, start.ceiling-step)
	for left := 1.0; s.err == nil; left *= 1 - passShare {
		l.bar = nil
		l.raiseBar()
		s.run(l, 1-left, left*passShare)
		if l.bar == nil && l.floor == 0 || len(l.decks) == most && !comesBefore(l.bar, l.decks[most-1]) {
			break
		}
		// If there is a bar, a deck has beaten several leaders, and those that it kept out may now join.
		if l.bar == nil {
			step += step / 2
			l.floor = max(0, l.floor-step)
		}
	}
	return l.decks, s.finish()
}

// passShare is the part of what is left that a pass reports as progress, for nothing tells how
// many passes there will be.
const passShare = 0.25

func comesBefore(a, b *found) bool { return a.score > b.score || a.score == b.score && a.rank < b.rank }

func (l *leaders) leastScore() int {
	if l.bar != nil {
		return l.bar.score
	}
	return l.floor
}

func (l *leaders) limit(open []openSkill, ceiling int) rank {
	limit := anyRank
	if l.bar != nil && ceiling == l.bar.score {
		limit = l.bar.rank
	}
	for _, deck := range l.decks {
		switch {
		case deck.score < ceiling:
			return limit
		case !l.reaches(deck, open):
		case deck.score > ceiling:
			return noRank
		default:
			// Any other levels are beaten, so this is a search for a better deck with the same.
			return deck.rank
		}
	}
	return limit
}

// reaches reports whether a deck has the levels in hand, and the tops of the open skills.
func (l *leaders) reaches(deck *found, open []openSkill) bool {
	for _, c := range l.chosen {
		if int(deck.levels[c.skill.index]) < c.level {
			return false
		}
	}
	return !slices.ContainsFunc(open, func(s openSkill) bool { return int(deck.levels[s.index]) < s.top })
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
