package lineup

import (
	"cmp"
	"context"
	"math"
	"slices"
)

// distinctHands makes up to three sweeps, each with a finer rank. Each tells the
// next what the open races can still score, which drops most partial hands.
func (h *heat) distinctHands(ctx context.Context) (distinct, humblest *pick) {
	plain := h.sweep(ctx, unranked, false, func(int, *partial) bool { return true })
	strongest, found := plain.strongest()
	if !found {
		return nil, nil
	}
	if strongest.points <= 0 {
		return &strongest.rows, nil
	}
	byRarity := h.sweep(ctx, rarity, true, func(raced int, p *partial) bool {
		return p.points+plain.bound(allRaces&^raced, 0, h.limit-p.rq) > 0
	})
	byHumility := h.sweep(ctx, humility, true, func(raced int, p *partial) bool {
		return p.points+byRarity.bound(allRaces&^raced, byRarity.winner.rank-p.rank/perRarity, h.limit-p.rq) > 0
	})
	return &strongest.rows, &byHumility.winner.rows
}

const (
	allRaces = 1<<Races - 1
	// hopeless is further below 0 than five races of MaxFactor points can make up.
	hopeless = math.MinInt16
)

// A partial is rows of different cars for some of the races, and their sums.
type partial struct {
	rank, rq, points int
	rows             pick
}

// A sweep goes through the cars, and lets each join every partial hand in at
// most one race. Its time is polynomial even if one car is the best everywhere.
type sweep struct {
	limit int
	// partials are by the set of races filled. One is dropped once another of its
	// rank has as many points for no more RQ.
	partials [allRaces + 1][]partial
	// stairs[races][rank][rq] is the most points for at most that RQ.
	stairs [allRaces + 1][][]int16
	// winner is the winning hand of the lowest rank, and then RQ.
	winner partial
}

// A move puts a row in a race.
type move struct {
	race, rank, rq, points int
	row                    int32
}

// sweep keeps the partial hands that are promising. If it seeks only the winner,
// it also drops those that can no longer beat the one found so far.
func (h *heat) sweep(ctx context.Context, rank rank, onlyWinner bool, promising func(raced int, p *partial) bool) *sweep {
	s := &sweep{limit: h.limit, winner: partial{rank: math.MaxInt32}}
	s.offer(0, &partial{})
	cars, lowest := h.movesByCar(rank)
	for _, moves := range cars {
		if ctx.Err() != nil {
			break
		}
		// Going down, a partial hand that this car has joined is not met again.
		for raced := allRaces - 1; raced >= 0; raced-- {
			s.dropBeaten(raced)
			for _, m := range moves {
				next := raced | 1<<m.race
				for i := 0; i < len(s.partials[raced]) && next != raced; i++ {
					from := &s.partials[raced][i]
					rank, rq := from.rank+m.rank, from.rq+m.rq
					if rq > s.limit || onlyWinner && rank+lowest[allRaces&^next] > s.winner.rank || s.beats(next, rank, rq, from.points+m.points) {
						continue
					}
					p := partial{rank, rq, from.points + m.points, from.rows}
					p.rows[m.race] = m.row
					if promising(next, &p) {
						s.offer(next, &p)
					}
				}
			}
		}
	}
	return s
}

// movesByCar puts the lowest ranks first, so that a good winner comes early. It
// also returns the lowest rank that each set of races can have.
func (h *heat) movesByCar(rank rank) (cars [][]move, lowest [allRaces + 1]int) {
	positions := map[int32]int{}
	for race, track := range h.tracks {
		// Against this opponent many times score alike, so fewer rows are left.
		rows := slices.SortedStableFunc(slices.Values(track.contenders), func(a, b int32) int {
			rowA, rowB := h.cars.rows[a], h.cars.rows[b]
			return cmp.Or(h.points(race, b)-h.points(race, a), rank(rowA)-rank(rowB), int(rowA.rq)-int(rowB.rq))
		})
		lowestHere := math.MaxInt16
		for _, number := range h.cars.skyband(rows, rank) {
			row := h.cars.rows[number]
			if _, known := positions[row.car]; !known {
				positions[row.car], cars = len(cars), append(cars, nil)
			}
			cars[positions[row.car]] = append(cars[positions[row.car]], move{race, rank(row), int(row.rq), h.points(race, number), number})
			lowestHere = min(lowestHere, rank(row))
		}
		for races := range lowest {
			lowest[races] += lowestHere * (races >> race & 1)
		}
	}
	slices.SortStableFunc(cars, func(a, b []move) int { return a[0].rank - b[0].rank })
	return cars, lowest
}

// beats reports whether a partial hand of that rank has as many points for no more RQ.
func (s *sweep) beats(raced, rank, rq, points int) bool {
	stairs := s.stairs[raced]
	return rank < len(stairs) && stairs[rank] != nil && int(stairs[rank][rq]) >= points
}

func (s *sweep) offer(raced int, p *partial) {
	for len(s.stairs[raced]) <= p.rank {
		s.stairs[raced] = append(s.stairs[raced], nil)
	}
	if s.stairs[raced][p.rank] == nil {
		s.stairs[raced][p.rank] = slices.Repeat([]int16{hopeless}, s.limit+1)
	}
	stair := s.stairs[raced][p.rank]
	for rq := p.rq; rq <= s.limit && int(stair[rq]) < p.points; rq++ {
		stair[rq] = int16(p.points)
	}
	s.partials[raced] = append(s.partials[raced], *p)
	if raced == allRaces && p.points > 0 && cmp.Or(p.rank-s.winner.rank, p.rq-s.winner.rq) < 0 {
		s.winner = *p
	}
}

func (s *sweep) dropBeaten(raced int) {
	kept := s.partials[raced][:0]
	for i := range s.partials[raced] {
		p := &s.partials[raced][i]
		if stair := s.stairs[raced][p.rank]; int(stair[p.rq]) == p.points && (p.rq == 0 || int(stair[p.rq-1]) < p.points) {
			kept = append(kept, *p)
		}
	}
	s.partials[raced] = kept
}

// bound returns the most points of those races within a rank and an RQ. The
// sweep dropped only what no wanted hand holds, so for such a hand it is a true bound.
func (s *sweep) bound(races, rank, rq int) int {
	most := hopeless
	for _, stair := range s.stairs[races][:max(0, min(rank+1, len(s.stairs[races])))] {
		if stair != nil {
			most = max(most, int(stair[rq]))
		}
	}
	return most
}

// strongest returns the whole hand with the most points, and then the lowest RQ.
func (s *sweep) strongest() (strongest partial, found bool) {
	if len(s.partials[allRaces]) == 0 {
		return partial{}, false
	}
	return slices.MinFunc(s.partials[allRaces], func(a, b partial) int { return cmp.Or(b.points-a.points, a.rq-b.rq) }), true
}
