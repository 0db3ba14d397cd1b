// Package lineuppage is the page of the racing lineup tool: its state, its view and its worker.
package lineuppage

import (
	"bytes"
	"errors"
	"io"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/companion"
	"supportdeck/wasm/internal/jobs"
)

// Binary is the name of the page's binary.
const Binary = "lineup"

var sample = lineup.Sample{Cars: 200, States: 3, Seed: 1}

// A request asks for the hands or the counts of some rounds, or with no rounds for the challenge.
type request struct {
	// Edition changes whenever Inputs or the filters do.
	Edition                int
	Inputs                 companion.Inputs
	MaxRarity, MaxUpgrades *int
	Rounds                 []lineup.Round
	Count                  bool
}

// A reply is the challenge, or one round's hands or counts.
type reply struct {
	Challenge *challenge
	Round     string
	Hands     *lineup.Hands
	Counts    *lineup.Counts
}

type challenge struct {
	Rounds []lineup.Round
	Tracks []string
	Rows   int
	// Names has the first few thousand cars and states, to complete what is typed.
	Names map[string][]string
}

// NewWorker returns the page's worker. It keeps the latest cars and their tables.
func NewWorker() jobs.Server {
	var loaded *game
	return jobs.Serve(func(job *jobs.Job[reply], r request) (err error) {
		if loaded == nil || loaded.edition != r.Edition {
			loaded, err = load(job, r)
			if err != nil {
				return err
			}
		}
		if len(r.Rounds) == 0 {
			return job.Send(reply{Challenge: &loaded.challenge})
		}
		for i, round := range r.Rounds {
			job.Progress(float64(i) / float64(len(r.Rounds)))
			answer := reply{Round: round.Name}
			if r.Count {
				answer.Counts = new(lineup.Counts)
				*answer.Counts, err = loaded.solver.Count(job, round)
			} else {
				answer.Hands = new(lineup.Hands)
				*answer.Hands, err = loaded.solver.Hands(job, round)
			}
			if err != nil {
				return err
			}
			if err := job.Send(answer); err != nil {
				return err
			}
		}
		return nil
	})
}

type game struct {
	edition   int
	challenge challenge
	solver    *lineup.Solver
}

// A watchedReader polls the job, which keeps a long read from passing for a dead worker.
type watchedReader struct {
	io.Reader
	job *jobs.Job[reply]
}

func (w watchedReader) Read(buffer []byte) (int, error) {
	if err := w.job.Err(); err != nil {
		return 0, err
	}
	return w.Reader.Read(buffer)
}

func load(job *jobs.Job[reply], r request) (*game, error) {
	var sampleCars, sampleChallenge bytes.Buffer
	if len(r.Inputs) == 0 {
		if err := errors.Join(sample.WriteCars(&sampleCars), sample.WriteChallenge(&sampleChallenge)); err != nil {
			return nil, err
		}
	}
	open := func(key string, fallback io.Reader) (string, io.Reader) {
		if files := r.Inputs[key]; files != nil {
			return files[0].Name, watchedReader{companion.Text(files[0]), job}
		}
		return "the sample", fallback
	}
	cars, err := lineup.ReadCars(open(carsInput, &sampleCars))
	if err != nil {
		return nil, err
	}
	rounds, err := cars.ReadChallenge(open(challengeInput, &sampleChallenge))
	filter := lineup.Filter{MaxRarity: r.MaxRarity, MaxUpgrades: r.MaxUpgrades}
	if err == nil && r.Inputs[garageInput] != nil {
		filter.Garage, err = cars.ReadGarage(open(garageInput, nil))
	}
	if err != nil {
		return nil, err
	}
	solver, err := lineup.NewSolver(cars, filter)
	const offered = 3000
	carNames, states := cars.Names()
	names := map[string][]string{"car": carNames[:min(len(carNames), offered)], "state": states[:min(len(states), offered)]}
	return &game{r.Edition, challenge{rounds, cars.Tracks(), cars.Len(), names}, solver}, err
}
