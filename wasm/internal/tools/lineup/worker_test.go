package lineup

import (
	"bytes"
	"reflect"
	"testing"

	"supportdeck/tools/lineup"
	"supportdeck/wasm/internal/tools"
	"supportdeck/wasm/internal/web/pagetest"
)

func TestCancelledReadingIsDoneAgain(t *testing.T) {
	g := newGame(t)
	var tracks bytes.Buffer
	if err := pageSample.WriteTracks(&tracks); err != nil {
		t.Fatal(err)
	}
	files := tools.Set{
		{Input: carsInput.Key, Name: g.cars.Name, Content: g.cars.Content},
		{Input: tracksInput.Key, Name: "tracks.csv", Content: tracks.Bytes()},
		{Input: garageInput.Key, Name: g.garage.Name, Content: g.garage.Content},
	}
	hands := func(w *worker, job tools.Job) (lineup.Hands, error) {
		solver, err := w.solverFor(job, files, blankForm().Filter)
		if err != nil {
			return lineup.Hands{}, err
		}
		return solver.Hands(job, g.rounds[0])
	}
	want, err := hands(&worker{sample: g}, pagetest.NewJob(t))
	if err != nil {
		t.Fatal(err)
	}

	for polls := 0; ; polls++ {
		w := &worker{sample: g}
		if _, err := hands(w, pagetest.CancelledAfter(t, polls)); err == nil {
			break
		}
		if got, err := hands(w, pagetest.NewJob(t)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("after a cancel at poll %d, the hands are %v, with the error %v", polls, got, err)
		}
	}
}
