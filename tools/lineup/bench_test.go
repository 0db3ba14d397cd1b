package lineup

import (
	"bytes"
	"errors"
	"testing"
)

// studioVictory is the peer: the best row for each RQ in each race, a search of
// three races and one of two, and a join. It returns the victory score and the RQ.
func studioVictory(h *heat) (victory, rq int) {
	type option struct{ rq, worth int }
	var options [Races][]option
	for race, track := range h.tracks {
		for i, number := range track.fastest {
			rq := int(h.cars.rows[number].rq)
			options[race] = append(options[race], option{rq, 1 + track.beaten[i]<<tieBits + rq})
		}
	}
	three, two := make([]int, h.limit+1), make([]int, h.limit+1)
	for _, a := range options[0] {
		for _, b := range options[1] {
			for _, c := range options[2] {
				rq := a.rq + b.rq + c.rq
				if rq > h.limit {
					break
				}
				three[rq] = max(three[rq], a.worth+b.worth+c.worth)
			}
		}
	}
	for _, d := range options[3] {
		for _, e := range options[4] {
			if rq := d.rq + e.rq; rq <= h.limit {
				two[rq] = max(two[rq], d.worth+e.worth)
			}
		}
	}
	best, bestTwo := 0, 0
	for rq := range two {
		bestTwo = max(bestTwo, two[rq])
		if bestTwo > 0 && three[h.limit-rq] > 0 {
			best = max(best, bestTwo+three[h.limit-rq]-Races)
		}
	}
	return best >> tieBits, best % (1 << tieBits)
}

// BenchmarkRound times one round after loading, on average over the sample's thirty.
func BenchmarkRound(b *testing.B) {
	sample := Sample{Cars: 3000, States: 3, Seed: 1}
	var carsText, challengeText, tracksText bytes.Buffer
	if err := errors.Join(sample.WriteCars(&carsText), sample.WriteChallenge(&challengeText), sample.WriteTracks(&tracksText)); err != nil {
		b.Fatal(err)
	}
	cars, err := ReadCars("cars.csv", &carsText)
	if err != nil {
		b.Fatal(err)
	}
	rounds, challengeErr := cars.ReadChallenge("challenge.csv", &challengeText)
	withTracks, tracksErr := cars.ReadTracks("tracks.csv", &tracksText)
	if err := errors.Join(challengeErr, tracksErr); err != nil {
		b.Fatal(err)
	}
	b.Run("default", func(b *testing.B) { benchmarkRounds(b, cars, rounds) })
	b.Run("tracks", func(b *testing.B) { benchmarkRounds(b, withTracks, rounds) })
}

func benchmarkRounds(b *testing.B, cars *Cars, rounds []Round) {
	solver, err := NewSolver(cars, Filter{})
	if err != nil {
		b.Fatal(err)
	}
	var heats []*heat
	for _, round := range rounds {
		h, err := solver.heat(round)
		if err != nil {
			b.Fatal(err)
		}
		ours := h.hand(h.victory())
		if victory, rq := studioVictory(h); victory != ours.Victory || rq != ours.RQ {
			b.Fatalf("round %s: the studio's search gives %d and %d, and ours %+v", round.Name, victory, rq, ours)
		}
		heats = append(heats, h)
	}
	run := func(name string, solve func(round int)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for round := range rounds {
					solve(round)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(rounds)), "ms/round")
		})
	}
	run("studio", func(round int) { studioVictory(heats[round]) })
	run("victory", func(round int) { heats[round].victory() })
	run("best", func(round int) { heats[round].best() })
	run("hands", func(round int) { _, _ = solver.Hands(b.Context(), rounds[round]) })
	run("counts", func(round int) { _, _ = solver.Count(b.Context(), rounds[round]) })
}
