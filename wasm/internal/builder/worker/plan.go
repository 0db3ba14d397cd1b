package worker

import (
	"time"

	"supportdeck/solver"
	"supportdeck/wasm/internal/web/jobs"
)

func (w *worker) plan(job *jobs.Job[Plan], request PlanRequest) error {
	set, query, err := w.load(request.Search)
	if err != nil {
		return err
	}
	start := time.Now()
	deck, err := solver.Plan(job, set, query, request.Prices, solver.WithProgress(job.Progress))
	if err != nil {
		return err
	}
	err = job.Send(Plan{Query: request.Query, Deck: deck, Milliseconds: millisecondsSince(start)})
	if deck != nil || err != nil {
		return err
	}
	diagnosis, err := solver.DiagnosePlan(job, set, query)
	if err != nil {
		return err
	}
	return job.Send(Plan{Diagnosis: new(newDiagnosis(diagnosis))})
}

func (w *worker) better(job *jobs.Job[BetterDecks], request BetterRequest) error {
	set, query, err := w.load(request.Search)
	if err != nil {
		return err
	}
	for index, given := range request.Decks {
		job.Progress(float64(index) / float64(len(request.Decks)))
		given.Query.Collection = query.Collection
		better, err := solver.Better(job, set, given.Query, given.Cards)
		if err != nil {
			return err
		}
		if better == nil {
			continue
		}
		if err := job.Send(BetterDecks{Found: map[int]Cards{index: better.Cards}}); err != nil {
			return err
		}
	}
	return nil
}
