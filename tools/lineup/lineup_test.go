package lineup_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"supportdeck/tools/lineup"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

type testRow struct {
	lineup.Entry
	rq, rarity, upgrades int
	times                [3]int // 0 for no finish
}

// A rule is a track's row in the tracks file. The zero rule stands for no file.
type rule struct {
	factor     int
	higherWins bool
}

func (r rule) score(own, other int) int {
	switch {
	case own == other:
		return 0
	case own == 0:
		return -250
	case other == 0:
		return 250
	}
	low, high := min(own, other), max(own, other)
	points := max(50, r.factor*(high-low)/high)
	if r.factor == 0 {
		points = max(50, min(250, 500*(high-low)/high))
	}
	if (own == high) == r.higherWins {
		return points
	}
	return -points
}

// A game is a small random round, with what the brute force needs to know of it.
type game struct {
	rows, allowed []testRow
	filter        lineup.Filter
	round         lineup.Round
	rules         [3]rule
	tracks        [lineup.Races]int
	opponents     [lineup.Races]testRow
}

func randomGame(seed uint64) game {
	var g game
	random := rand.New(rand.NewPCG(seed, 0))
	// Narrow ranges make ties, and let five cars outdo a sixth.
	rqs, times, ranks := 1+random.IntN(3)*random.IntN(100), 2+random.IntN(2)*3000, 1+random.IntN(3)
	for i := range 7 + random.IntN(6) {
		row := testRow{Entry: lineup.Entry{Car: fmt.Sprint("Car ", random.IntN(11)), State: fmt.Sprint("S", i)}}
		row.rq, row.rarity, row.upgrades = random.IntN(rqs+1), random.IntN(ranks), 15*random.IntN(ranks)
		for track := range row.times {
			row.times[track] = min(1, random.IntN(9)) * (1000 + random.IntN(times))
		}
		g.rows = append(g.rows, row)
	}
	if random.IntN(4) == 0 {
		g.filter = lineup.Filter{Garage: []lineup.Entry{}, MaxRarity: new(1), MaxUpgrades: new(15)}
	}
	for _, row := range g.rows {
		owned := g.filter.Garage == nil || random.IntN(6) > 0
		if owned && g.filter.Garage != nil {
			g.filter.Garage = append(g.filter.Garage, row.Entry)
		}
		if owned && (g.filter.Garage == nil || row.rarity <= 1 && row.upgrades <= 15) {
			g.allowed = append(g.allowed, row)
		}
	}
	g.round.MaxRQ = min(lineup.MaxHandRQ, rqs+random.IntN(4*rqs+1))
	for race := range lineup.Races {
		g.tracks[race], g.opponents[race] = random.IntN(3), g.rows[random.IntN(len(g.rows))]
		g.round.Races[race] = lineup.Race{Track: fmt.Sprint("T", g.tracks[race]), Opponent: g.opponents[race].Entry}
	}
	if seed%2 == 1 {
		for track := range g.rules {
			g.rules[track] = rule{[]int{2, 280, 1000, 1320, lineup.MaxFactor}[random.IntN(5)], random.IntN(3) == 0}
		}
	}
	return g
}

func (g *game) cars(t *testing.T) *lineup.Cars {
	cars, err := lineup.ReadCars("cars.csv", strings.NewReader(g.csv()))
	check(t, err)
	if g.rules[0] == (rule{}) {
		return cars
	}
	tracks := "track,factor,higher_wins\n"
	for track, rule := range g.rules {
		tracks += fmt.Sprintf("T%d,%d,%t\n", track, rule.factor, rule.higherWins)
	}
	cars, err = cars.ReadTracks("tracks.csv", strings.NewReader(tracks))
	check(t, err)
	return cars
}

func (g *game) csv() string {
	lines := []string{"car,state,rq,rarity,upgrades,T0,T1,T2"}
	for _, row := range g.rows {
		cells := []string{row.Car, row.State, fmt.Sprint(row.rq), fmt.Sprint(row.rarity), fmt.Sprint(row.upgrades)}
		for _, time := range row.times {
			cells = append(cells, strings.TrimPrefix(fmt.Sprintf("%d.%03d", time/1000, time%1000), "0.000"))
		}
		lines = append(lines, strings.Join(cells, ","))
	}
	return strings.Join(lines, "\n")
}

func (g *game) add(hand lineup.Hand, race int, row testRow) lineup.Hand {
	time, score := row.times[g.tracks[race]], g.rules[g.tracks[race]].score
	for _, other := range g.rows {
		if score(time, other.times[g.tracks[race]]) > 0 {
			hand.Victory++
		}
	}
	hand.Cars[race], hand.Points = row.Entry, hand.Points+score(time, g.opponents[race].times[g.tracks[race]])
	hand.RQ, hand.Rarity, hand.Upgrades = hand.RQ+row.rq, hand.Rarity+row.rarity, hand.Upgrades+row.upgrades
	return hand
}

// merits returns how a hand ranks for each of the four answers. Higher is
// better, and zero means that it does not qualify.
func merits(hand *lineup.Hand) (merits [4][4]int) {
	merits[0], merits[1] = [4]int{1, hand.Victory, hand.RQ}, [4]int{1, hand.Points, -hand.RQ}
	for race, entry := range hand.Cars {
		if slices.ContainsFunc(hand.Cars[:race], func(other lineup.Entry) bool { return other.Car == entry.Car }) {
			return merits
		}
	}
	merits[2] = merits[1]
	if hand.Points > 0 {
		merits[3] = [4]int{1, -hand.Rarity, -hand.Upgrades, -hand.RQ}
	}
	return merits
}

func (g *game) bruteForce() (best [4][4]int, counts lineup.Counts) {
	legal, winning := 0, 0
	var fill func(hand lineup.Hand, race int)
	fill = func(hand lineup.Hand, race int) {
		switch {
		case hand.RQ > g.round.MaxRQ:
		case race < lineup.Races:
			for _, row := range g.allowed {
				fill(g.add(hand, race, row), race+1)
			}
		default:
			legal, winning = legal+1, winning+max(0, min(1, hand.Points))
			for i, merit := range merits(&hand) {
				if slices.Compare(merit[:], best[i][:]) > 0 {
					best[i] = merit
				}
			}
		}
	}
	fill(lineup.Hand{}, 0)
	return best, lineup.Counts{Legal: fmt.Sprint(legal), Winning: fmt.Sprint(winning)}
}

func TestEveryAnswerMatchesBruteForce(t *testing.T) {
	for seed := range uint64(240) {
		g := randomGame(seed)
		solver, err := lineup.NewSolver(g.cars(t), g.filter)
		check(t, err)
		hands, err := solver.Hands(t.Context(), g.round)
		check(t, err)
		want, wantCounts := g.bruteForce()
		var got [4][4]int
		for i, hand := range []*lineup.Hand{hands.Victory, hands.Best, hands.Distinct, hands.Humblest} {
			if hand == nil {
				continue
			}
			var recounted lineup.Hand
			for race, entry := range hand.Cars {
				recounted = g.add(recounted, race, g.allowed[slices.IndexFunc(g.allowed, func(row testRow) bool { return row.Entry == entry })])
			}
			got[i] = merits(hand)[i]
			if recounted != *hand || hand.RQ > g.round.MaxRQ {
				t.Errorf("seed %d: %+v is really %+v", seed, hand, recounted)
			}
		}
		if got != want {
			t.Errorf("seed %d: the hands rank %v, want %v", seed, got, want)
		}
		if seed%3 == 0 {
			if counts, err := solver.Count(t.Context(), g.round); err != nil || counts != wantCounts {
				t.Errorf("seed %d: got %v, %v, want %v", seed, counts, err, wantCounts)
			}
		}
	}
}

// A third of the rows win their race and the rest lose it by as much, so a hand
// wins with three winners or more.
func TestCountsPassSixtyFourBits(t *testing.T) {
	const third = 20_000
	var text strings.Builder
	text.WriteString("car,state,rq,rarity,upgrades,T\nRival,stock,200,1,0,10\n")
	for i := range 3 * third {
		fmt.Fprintf(&text, "C%d,stock,10,1,0,%d\n", i, []int{1, 99, 99}[i%3])
	}
	cars, err := lineup.ReadCars("cars.csv", strings.NewReader(text.String()))
	check(t, err)
	solver, err := lineup.NewSolver(cars, lineup.Filter{})
	check(t, err)
	race := lineup.Race{Track: "T", Opponent: cars.Entry(0)}
	counts, err := solver.Count(t.Context(), lineup.Round{MaxRQ: 50, Races: [5]lineup.Race{race, race, race, race, race}})
	times := func(ways int64) string {
		hands := new(big.Int).Exp(big.NewInt(third), big.NewInt(5), nil)
		return hands.Mul(hands, big.NewInt(ways)).String()
	}
	if want := (lineup.Counts{Legal: times(243), Winning: times(1 + 5*2 + 10*4)}); err != nil || counts != want {
		t.Errorf("got %v, %v, want %v", counts, err, want)
	}
}

func TestPercent(t *testing.T) {
	for counts, want := range map[lineup.Counts]string{
		{Legal: "0", Winning: "0"}:                                         "0%",
		{Legal: "3", Winning: "1"}:                                         "33.3%",
		{Legal: "8000", Winning: "1"}:                                      "0.0125%",
		{Legal: "143000000", Winning: "1"}:                                 "under 0.01%",
		{Legal: "7", Winning: "7"}:                                         "100%",
		{Legal: "100000000000000000001", Winning: "100000000000000000000"}: "over 99.9%",
	} {
		if got := counts.Percent(); got != want {
			t.Errorf("%v reads %q, want %q", counts, got, want)
		}
	}
}
