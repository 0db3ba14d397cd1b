package solver

import (
	"context"
	"slices"

	"supportdeck/dataset"
)

// A Tradeoff is a choice of levels that has a deck, and in which no level can be raised.
type Tradeoff struct {
	// Skills are the query's, at the levels chosen.
	Skills   []Goal
	Cheapest int
}

// Tradeoffs returns every best choice of levels for the query's skills, whatever
// levels it asks for, under its options. They are in the order of their levels.
func Tradeoffs(ctx context.Context, set *dataset.Set, q Query) ([]Tradeoff, error) {
	a, err := newAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	search := tradeoffSearch{advisor: a}
	var tradeoffs []Tradeoff
	for _, peak := range search.peaks() {
		q := search.query(peak)
		cheapest, _ := a.cheapest(q)
		tradeoffs = append(tradeoffs, Tradeoff{q.Skills, cheapest})
	}
	return advice(a, tradeoffs)
}

// levels holds a level for each seat, and 0 past the last.
type levels [MaxSize]int

func (l levels) covers(other levels) bool {
	for seat := range l {
		if l[seat] < other[seat] {
			return false
		}
	}
	return true
}

// A tradeoffSearch uses that lowering a level never loses a deck. So a choice
// that fits settles all below it, and one that does not settles all above.
type tradeoffSearch struct {
	*advisor
	misses []levels
}

// peaks keeps the lowest choices that no peak found so far covers. Any other
// peak is at or above one of those, so the work ends when none of them fits.
func (s *tradeoffSearch) peaks() []levels {
	var peaks []levels
	var lowest levels
	for seat := range s.asked.seats {
		lowest[seat] = 1
	}
	for open := []levels{lowest}; len(open) > 0; {
		if !s.fits(open[0]) {
			open = open[1:]
			continue
		}
		peak := s.climb(open[0])
		peaks, open = append(peaks, peak), s.escape(open, peak)
	}
	sortBy(peaks, func(a, b levels) int { return slices.Compare(a[:], b[:]) })
	return peaks
}

func (s *tradeoffSearch) climb(choice levels) levels {
	for seat := range s.asked.seats {
		for higher := choice; ; choice = higher {
			higher[seat]++
			if !s.fits(higher) {
				break
			}
		}
	}
	return choice
}

// escape replaces each open choice under the peak by the lowest ones above it
// that pass the peak in one level.
func (s *tradeoffSearch) escape(open []levels, peak levels) []levels {
	kept := slices.DeleteFunc(slices.Clone(open), peak.covers)
	for _, choice := range open {
		if !peak.covers(choice) {
			continue
		}
		for n, seat := range s.asked.seats {
			higher := choice
			higher[n] = peak[n] + 1
			if higher[n] <= seat.skill.MaxLevel && !slices.ContainsFunc(kept, higher.covers) {
				kept = append(kept, higher)
			}
		}
	}
	return kept
}

func (s *tradeoffSearch) fits(choice levels) bool {
	if slices.ContainsFunc(s.misses, choice.covers) {
		return false
	}
	if !s.hasDeck(s.query(choice)) {
		s.misses = append(s.misses, choice)
		return false
	}
	return true
}

func (s *tradeoffSearch) query(choice levels) Query {
	q := s.asked.query
	q.Skills = slices.Clone(q.Skills)
	for seat := range q.Skills {
		q.Skills[seat].Level = choice[seat]
	}
	return q
}
