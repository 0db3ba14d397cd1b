package lineup

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"supportdeck/dataset/usertext"
	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/jobs"
)

// maxCompletions is how many names of each kind the page offers.
const maxCompletions = 3000

// A sample writes the files that stand in for the user's.
type sample interface {
	WriteCars(io.Writer) error
	WriteChallenge(io.Writer) error
}

// A worker keeps the latest cars, and the solver with its tables.
type worker struct {
	sample sample
	cars   tools.Memo[string, *lineup.Cars]
	solver tools.Memo[solverKey, *lineup.Solver]
}

type solverKey struct {
	files  string
	filter filter
}

// NewWorker returns the page's worker.
func NewWorker() jobs.Server { return newWorker(pageSample) }

func newWorker(sample sample) jobs.Server {
	w, contents := &worker{sample: sample}, tools.Contents{}
	return contents.Serve(
		tools.Handle(contents, readTask, w.readChallenge),
		tools.Handle(contents, handsTask, eachRound(w, (*lineup.Solver).Hands)),
		tools.Handle(contents, countTask, eachRound(w, (*lineup.Solver).Count)))
}

// read reads an input's file, or else what writeSample writes.
func read[T any](
	job tools.Job, files tools.Set, input tools.Input, writeSample func(io.Writer) error, parse func(name string, text io.Reader) (T, error),
) (parsed T, err error) {
	if file, given := files.First(input); given {
		return parse(file.Name, usertext.NewReader(file.Reader(job)))
	}
	var text bytes.Buffer
	if err := writeSample(&text); err != nil {
		return parsed, err
	}
	return parse("the sample", &text)
}

func (w *worker) readCars(job tools.Job, files tools.Set) (*lineup.Cars, error) {
	return w.cars.Get(job, files.Of(carsInput).Key(), func() (*lineup.Cars, error) {
		return read(job, files, carsInput, w.sample.WriteCars, lineup.ReadCars)
	})
}

func (w *worker) readChallenge(job *jobs.Job[challenge], files tools.Set, _ struct{}) error {
	cars, err := w.readCars(job, files)
	if err != nil {
		return err
	}
	rounds, err := read(job, files, challengeInput, w.sample.WriteChallenge, cars.ListRounds)
	if err != nil {
		return err
	}
	names, states := cars.Names()
	return job.Send(challenge{
		Rounds: rounds, Tracks: cars.Tracks(), Rows: cars.Len(),
		Cars: names[:min(len(names), maxCompletions)], States: states[:min(len(states), maxCompletions)],
	})
}

func (w *worker) solverFor(job tools.Job, files tools.Set, chosen filter) (*lineup.Solver, error) {
	return w.solver.Get(job, solverKey{files.Of(carsInput, tracksInput, garageInput).Key(), chosen}, func() (*lineup.Solver, error) {
		cars, err := w.readCars(job, files)
		if err != nil {
			return nil, err
		}
		if tracks, given := files.First(tracksInput); given {
			cars, err = cars.ReadTracks(tracks.Name, usertext.NewReader(tracks.Reader(job)))
			if err != nil {
				return nil, err
			}
		}
		allowed := lineup.Filter{MaxRarity: limit(chosen.MaxRarity), MaxUpgrades: limit(chosen.MaxUpgrades)}
		if garage, given := files.First(garageInput); given {
			allowed.Garage, err = cars.ReadGarage(garage.Name, usertext.NewReader(garage.Reader(job)))
			if err != nil {
				return nil, err
			}
		}
		return lineup.NewSolver(cars, allowed)
	})
}

func limit(value int) *int {
	if value == noLimit {
		return nil
	}
	return &value
}

// eachRound returns the function that does a [roundsTask]. A round with a
// half-typed name does not hold up the others.
func eachRound[Result any](
	w *worker, solve func(*lineup.Solver, context.Context, lineup.Round) (Result, error),
) func(*jobs.Job[outcomes[Result]], tools.Set, roundsSettings) error {
	return func(job *jobs.Job[outcomes[Result]], files tools.Set, settings roundsSettings) error {
		solver, err := w.solverFor(job, files, settings.Filter)
		if err != nil {
			return err
		}
		for i, round := range settings.Rounds {
			job.Progress(float64(i) / float64(len(settings.Rounds)))
			result, err := solve(solver, job, round)
			done := outcome[Result]{Result: &result}
			if err != nil {
				done = outcome[Result]{Faults: raceFaults(job, solver, round)}
				if !done.faulty() {
					return err
				}
			}
			if err := job.Send(outcomes[Result]{round.Name: done}); err != nil {
				return err
			}
		}
		return nil
	}
}

// raceFaults tries each race alone, since the solver names only the first bad one, and only in words.
func raceFaults(ctx context.Context, solver *lineup.Solver, round lineup.Round) (faults [lineup.Races]string) {
	for i, race := range round.Races {
		// With a limit of 0 there is next to nothing to count.
		alone := lineup.Round{Races: [lineup.Races]lineup.Race{race, race, race, race, race}}
		if _, err := solver.Count(ctx, alone); err != nil {
			faults[i] = cmp.Or(errors.Unwrap(err), err).Error()
		}
	}
	return faults
}
