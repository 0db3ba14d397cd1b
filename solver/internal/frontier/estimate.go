package frontier

import (
	"math"
	"math/rand/v2"
)

// farMoreChoicesThan reports whether a sample shows, beyond doubt, that more than
// that many choices have a deck. It refuses in a moment what a walk would take long
// to count. The seed is fixed, so one problem always gets one answer.
func (w *walk) farMoreChoicesThan(limit int) bool {
	s := sampler{walk: w, ways: countWays(w.optional), random: rand.New(rand.NewPCG(1, 1))}
	// Each choice of the optional skills goes with each level of the others.
	levels := 1.0
	for _, seat := range w.seats {
		levels *= float64(seat.top - seat.lowest + 1)
	}
	atLeast := 0.0
	for skills := range min(len(w.optional), w.mostSkills()-len(w.seats)) + 1 {
		choices := levels * s.ways[0][skills]
		if choices < float64(limit)/2 {
			continue // too few to decide it
		}
		share, found := s.leastShare(skills, (float64(limit)-atLeast)/choices)
		atLeast += share * choices
		if !found || atLeast > float64(limit) {
			break
		}
	}
	return atLeast > float64(limit)
}

// countWays returns, by i and n, the number of choices that have n of the skills from i on.
func countWays(skills []skill) [][]float64 {
	ways := make([][]float64, len(skills)+1)
	for i := len(skills); i >= 0; i-- {
		ways[i] = make([]float64, len(skills)+1)
		ways[i][0] = 1
		for n := 1; n <= len(skills)-i; n++ {
			ways[i][n] = ways[i+1][n] + float64(skills[i].maxLevel)*ways[i+1][n-1]
		}
	}
	return ways
}

// A sampler draws choices, each as likely as any other with as many skills.
type sampler struct {
	*walk
	ways   [][]float64
	random *rand.Rand
}

// leastShare returns a share of the choices with that many optional skills that surely
// have a deck, and whether it found any. It stops once the share is enough. The
// smaller that is, the more draws it takes to tell.
func (s *sampler) leastShare(skills int, enough float64) (share float64, found bool) {
	const fewest, most, perHit = 2_000, 20_000, 200
	hits, draws := 0.0, min(max(fewest, perHit/enough), most)
	for drawn := 1.0; drawn <= draws && share <= enough && !s.stopped(); drawn++ {
		if s.hasDeck(skills) {
			hits++
		}
		// The hits deviate by about their root, so this is five deviations low.
		share = max(0, hits-5*math.Sqrt(hits)) / drawn
	}
	return share, hits > 0
}

// hasDeck draws a choice with that many of the optional skills, and tries it.
func (s *sampler) hasDeck(skills int) bool {
	required := len(s.seats)
	for i := 0; skills > 0; i++ {
		if s.random.Float64()*s.ways[i][skills] >= s.ways[i+1][skills] {
			s.addSeat(&s.optional[i], 1+s.random.IntN(s.optional[i].maxLevel))
			s.listOpenings()
			skills--
		}
	}
	for n := range required {
		seat := &s.seats[n]
		seat.level += s.random.IntN(seat.top - seat.lowest + 1)
	}
	s.spare = append(s.spare[:0], s.openings().bounds...)
	_, found := s.cheapest(s.spare, s.budget)
	s.seats = s.seats[:required]
	for n := range s.seats {
		s.seats[n].level = s.seats[n].lowest
	}
	return found
}
