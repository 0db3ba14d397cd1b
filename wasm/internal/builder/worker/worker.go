package worker

import (
	"time"

	"supportdeck/dataset"
	"supportdeck/dataset/stats"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
)

// New returns the worker. Between jobs it keeps parsed input, and no result.
func New() jobs.Server {
	w := &worker{}
	return jobs.Serve(
		jobs.Handle(FindBest, w.best),
		jobs.Handle(FindAtlas, w.atlas),
		jobs.Handle(FindHighRows, w.highRows),
		jobs.Handle(DiagnoseBest, w.diagnosing(solver.DiagnoseBest)),
		jobs.Handle(DiagnoseAtlas, w.diagnosing(solver.DiagnoseAtlas)),
		jobs.Handle(FindPlan, w.plan),
		jobs.Handle(FindGrowth, w.next),
		jobs.Handle(SortCopies, w.keep),
		jobs.Handle(FindBetter, w.better),
		jobs.Handle(Solve, w.answer),
		jobs.Handle(List, w.list),
		jobs.Handle(Advise, w.advise),
		jobs.Handle(ListFiles, w.listFiles),
		jobs.Handle(WriteResult, w.writeResult),
		jobs.Handle(CountCards, w.countCards))
}

type worker struct {
	sets cards.SetCache
	// collection is mine, parsed.
	mine       string
	collection *dataset.Collection
}

// load returns a search's set, and its query with the collection in it.
func (w *worker) load(search Search) (*dataset.Set, solver.Query, error) {
	set, err := w.sets.Load(search.Set)
	if err != nil || search.Mine == "" {
		return set, search.Query, err
	}
	if search.Mine != w.mine {
		holdings, err := cards.CollectionFormat.Decode(search.Mine)
		if err != nil {
			return nil, search.Query, err
		}
		w.mine, w.collection = search.Mine, &dataset.Collection{Holdings: holdings}
	}
	search.Query.Collection = w.collection
	return set, search.Query, nil
}

func millisecondsSince(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }

// solve also returns when the work began, after the input was loaded.
func (w *worker) solve(job *jobs.Work, search Search) (result *solver.Result, start time.Time, err error) {
	set, query, err := w.load(search)
	if err != nil {
		return nil, start, err
	}
	start = time.Now()
	result, err = solver.Solve(job, set, query, solver.WithProgress(job.Progress))
	job.Progress(0)
	return result, start, err
}

func (w *worker) answer(job *jobs.Job[Answer], request ListRequest) error {
	result, start, err := w.solve(job.Work, request.Search)
	if err != nil {
		return err
	}
	answer, err := listJob{job, request}.answer(result, start)
	if err != nil {
		return err
	}
	return job.Send(answer)
}

func (w *worker) list(job *jobs.Job[Decks], request ListRequest) error {
	result, _, err := w.solve(job.Work, request.Search)
	if err != nil {
		return err
	}
	decks, err := listJob{job, request}.list(result)
	if err != nil {
		return err
	}
	return job.Send(*decks)
}

func (w *worker) countCards(job *jobs.Job[Stats], request StatsRequest) error {
	set, err := w.sets.Load(request.Set)
	if err != nil {
		return err
	}
	answer := Stats{Summary: stats.Summarize(set), With: stats.With(set, dataset.AffiliationsOf(request.With...))}
	for _, file := range stats.Files(set, request.With) {
		answer.Paths = append(answer.Paths, file.Path)
	}
	return job.Send(answer)
}
