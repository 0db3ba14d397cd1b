package advise

import (
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// A Tradeoff is a choice of levels that has a deck, and in which no level can be raised.
type Tradeoff struct {
	// Skills are the query's, at the levels chosen.
	Skills   []query.Goal
	Cheapest int
}

// Tradeoffs is described at solver.Tradeoffs.
func Tradeoffs(ctx context.Context, set *dataset.Set, q query.Query) ([]Tradeoff, error) {
	a, err := newAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	search := tradeoffSearch{advisor: a}
	var tradeoffs []Tradeoff
	for _, peak := range search.peaks() {
		q := search.query(peak)
		cheapest, _ := a.cheapest(q, 0)
		tradeoffs = append(tradeoffs, Tradeoff{q.Skills, cheapest})
	}
	return advice(a, tradeoffs)
}

// levels holds a level for each of the query's skills, and 0 past the last.
type levels [query.MaxSize]int

func (l levels) covers(other levels) bool {
	for n := range l {
		if l[n] < other[n] {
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
	for n := range s.asked.Skills {
		lowest[n] = 1
	}
	for open := []levels{lowest}; len(open) > 0; {
		if !s.fits(open[0]) {
			open = open[1:]
			continue
		}
		peak := s.climb(open[0])
		peaks, open = append(peaks, peak), s.escape(open, peak)
	}
	lists.SortBy(peaks, func(a, b levels) int { return slices.Compare(a[:], b[:]) })
	return peaks
}

func (s *tradeoffSearch) climb(choice levels) levels {
	for n := range s.asked.Skills {
		for higher := choice; ; choice = higher {
			higher[n]++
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
		for n, skill := range s.asked.Skills {
			higher := choice
			higher[n] = peak[n] + 1
			if higher[n] <= skill.MaxLevel && !slices.ContainsFunc(kept, higher.covers) {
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

func (s *tradeoffSearch) query(choice levels) query.Query {
	q := s.asked.Query
	q.Skills = slices.Clone(q.Skills)
	for n := range q.Skills {
		q.Skills[n].Level = choice[n]
	}
	return q
}
