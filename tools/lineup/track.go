package lineup

import (
	"cmp"
	"slices"
)

// A track holds what can be worked out before the opponent is known. Points and
// victory scores both favour the faster car of a group, so speed alone decides.
type track struct {
	scoring
	times []lapTime // by row
	// sorted has every row's time, also of those that the player lacks.
	sorted []lapTime
	// fastest has each group's fastest row of each RQ, by rising RQ, and beaten their victory scores.
	fastest []int32
	beaten  []int
	// contenders are the only rows that a hand of different cars can need.
	contenders []int32
}

func (s *Solver) newTrack(times []lapTime, scoring scoring) *track {
	t := &track{scoring: scoring, times: times, sorted: slices.Clone(times)}
	slices.Sort(t.sorted)
	for _, group := range t.groups(s.allowed) {
		survivors := s.fastestOfEachClass(group, times)
		t.contenders = append(t.contenders, s.cars.skyband(survivors, humility)...)
		var seen [MaxCarRQ + 1]bool
		for _, number := range survivors {
			if rq := s.cars.rows[number].rq; !seen[rq] {
				seen[rq] = true
				t.fastest = append(t.fastest, number)
			}
		}
	}
	slices.SortStableFunc(t.fastest, func(a, b int32) int { return cmp.Compare(s.cars.rows[a].rq, s.cars.rows[b].rq) })
	for _, number := range t.fastest {
		t.beaten = append(t.beaten, t.victory(number))
	}
	return t
}

// groups parts rows so that within a group the faster never scores less. With no
// top score, a slow car can lose more than one that does not finish.
func (t *track) groups(rows []int32) [][]int32 {
	if t.top <= noFinishPoints {
		return [][]int32{rows}
	}
	var finishers, others []int32
	for _, row := range rows {
		if t.times[row] == noFinish {
			others = append(others, row)
		} else {
			finishers = append(finishers, row)
		}
	}
	return [][]int32{finishers, others}
}

// fastestOfEachClass keeps five cars of each rarity, upgrades and RQ, and sorts them
// by speed. It is linear, and leaves few rows for the quadratic skyband.
func (s *Solver) fastestOfEachClass(rows []int32, times []lapTime) []int32 {
	classes := make([][]int32, (MaxRarity+1)*(MaxUpgrades+1)*(MaxCarRQ+1))
	for _, number := range rows {
		row := s.cars.rows[number]
		class := &classes[(int(row.rarity)*(MaxUpgrades+1)+int(row.upgrades))*(MaxCarRQ+1)+int(row.rq)]
		*class = s.admit(*class, number, times)
	}
	survivors := slices.Concat(classes...)
	slices.SortStableFunc(survivors, func(a, b int32) int { return cmp.Compare(times[a], times[b]) })
	return survivors
}

// admit keeps the fastest row of each of the five fastest cars, fastest first.
func (s *Solver) admit(class []int32, number int32, times []lapTime) []int32 {
	at := len(class)
	for at > 0 && times[number] < times[class[at-1]] {
		at--
	}
	if at == Races {
		return class
	}
	switch same := slices.IndexFunc(class, func(other int32) bool { return s.cars.rows[other].car == s.cars.rows[number].car }); {
	case same >= at:
		class = slices.Delete(class, same, same+1)
	case same >= 0:
		return class
	}
	class = slices.Insert(class, at, number)
	return class[:min(len(class), Races)]
}

// victory returns the number of rows that one beats.
func (t *track) victory(row int32) int {
	if t.times[row] == noFinish {
		return 0
	}
	notSlower, _ := slices.BinarySearch(t.sorted, t.times[row]+1)
	return len(t.sorted) - notSlower
}

// A rank orders rows, and sums of rows, by something other than speed and RQ. Lower is better.
type rank func(row) int

const perRarity = Races*MaxUpgrades + 1

func unranked(row) int   { return 0 }
func rarity(r row) int   { return int(r.rarity) }
func humility(r row) int { return int(r.rarity)*perRarity + int(r.upgrades) }

// skyband takes rows from best to worst. It drops one if an earlier row of its
// own car is no worse in RQ and rank, or if rows of five cars are. The other
// races use only four cars, so one of those can always take its place.
func (c *Cars) skyband(rows []int32, rank rank) []int32 {
	type keptRow struct {
		row
		rank int
	}
	var numbers []int32
	var kept []keptRow
rows:
	for _, number := range rows {
		candidate := keptRow{c.rows[number], rank(c.rows[number])}
		better := make([]int32, 0, Races)
		for _, other := range slices.Backward(kept) {
			if other.rq > candidate.rq || other.rank > candidate.rank || slices.Contains(better, other.car) {
				continue
			}
			better = append(better, other.car)
			if other.car == candidate.car || len(better) == Races {
				continue rows
			}
		}
		numbers, kept = append(numbers, number), append(kept, candidate)
	}
	return numbers
}
