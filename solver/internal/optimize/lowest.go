package optimize

// A measure is the part of a rank that a search keeps low before all else.
type measure struct {
	of func(rank) int
	// upTo returns the limit that the decks of that measure or less beat.
	upTo func(int) rank
}

var (
	byEffort = measure{rank.effort, upToEffort}
	// byCost is for a search in which nothing takes effort.
	byCost = measure{rank.cost, upToCost}
)

// threshold is the objective of [Plan], [Upgrades] and [CapRises]. Of the decks that reach some score, it
// keeps the one of the lowest measure, then the highest score, then the lowest rank.
type threshold struct {
	*search
	measure
	score int
	// floor is a measure that no such deck is below, and limit is that of the pass.
	floor int
	limit rank
	deck  *found
}

func (t *threshold) demand(_ []openSkill, ceiling int) demand {
	d := demand{score: t.score, limit: t.limit}
	switch {
	case t.deck == nil:
		return d
	case t.completion.anyDeck:
		return demand{limit: noRank}
	case ceiling > t.deck.score:
		d.limit = t.upTo(t.of(t.deck.rank))
	case ceiling == t.deck.score:
		d.limit = t.deck.rank
	default:
		d.limit = t.upTo(t.of(t.deck.rank) - 1)
	}
	if t.of(t.deck.rank) == t.floor {
		d.score = t.deck.score
	}
	return d
}

func (t *threshold) visit(n *node, limit rank) {
	if deck := t.complete(n, limit); deck != nil {
		t.deck = deck
	}
}

// anyDeck returns the first deck that it meets which reaches a score and beats a limit, or
// nil. The deck has no rank.
func (s *search) anyDeck(score int, limit rank) *found {
	t := &threshold{search: s, score: score, limit: limit}
	s.completion.anyDeck = true
	s.run(t, 0, passShare)
	s.completion.anyDeck = false
	return t.deck
}

// lowest returns the deck that a [threshold] keeps, or nil if none reaches the score. It
// takes a measure that none is below.
//
// Once it knows that there is a deck, it allows an ever higher measure until it finds one. The
// first deck that a search with no limit met could be far from the best, and would rule out little.
func (s *search) lowest(m measure, score, floor int) *found {
	if s.anyDeck(score, anyRank) == nil {
		return nil
	}
	t := &threshold{search: s, measure: m, score: score, limit: anyRank}
	start := s.start(t)
	first := max(floor, m.of(s.path[0].spent+start.owed))
	t.floor = first
	for most, left := first, 1-passShare; t.deck == nil && s.err == nil; left *= 1 - passShare {
		t.limit = m.upTo(most)
		s.run(t, 1-left, left*passShare)
		t.floor, most = most+1, most+1+(most-first)/4
	}
	return t.deck
}
