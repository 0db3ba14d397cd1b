// Package worker answers the page's requests with the solver.
package worker

import (
	"fmt"
	"time"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/jobs"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/saved"
)

// New returns the solver's worker. Between jobs it keeps parsed input, and no result.
func New() jobs.Server {
	return jobs.Serve(new(worker).handle)
}

type worker struct {
	sets protocol.SetCache
	// collection is mine, parsed.
	mine       string
	collection *dataset.Collection
}

// A job is a request with its input loaded.
type job struct {
	*jobs.Job[protocol.Reply]
	protocol.Request
	set *dataset.Set
}

func (w *worker) handle(running *jobs.Job[protocol.Reply], request protocol.Request) error {
	set, err := w.sets.Load(request.Set)
	if err != nil {
		return err
	}
	request.Query.Collection, err = w.loadCollection(request.Mine)
	if err != nil {
		return err
	}
	j := job{running, request, set}
	if j.Task == protocol.Welcome {
		return j.welcome()
	}
	start := time.Now()
	result, err := solver.Solve(j, set, j.Query, solver.WithProgress(j.Progress))
	if err != nil {
		return err
	}
	j.Progress(0)
	switch j.Task {
	case protocol.Solve:
		return j.answer(result, start)
	case protocol.List:
		decks, err := j.list(result)
		return j.send(protocol.Reply{Decks: decks}, err)
	case protocol.Advise:
		return j.advise(result)
	case protocol.Download:
		return j.download(result)
	}
	return fmt.Errorf("unknown task %q", j.Task)
}

func (w *worker) loadCollection(mine string) (*dataset.Collection, error) {
	if mine == "" {
		return nil, nil
	}
	if mine != w.mine {
		holdings, err := saved.Collection.Decode(mine)
		if err != nil {
			return nil, err
		}
		w.mine, w.collection = mine, &dataset.Collection{Holdings: holdings}
	}
	return w.collection, nil
}

// send sends the reply, unless working it out failed.
func (j job) send(reply protocol.Reply, err error) error {
	if err != nil {
		return err
	}
	return j.Send(reply)
}

func (j job) answer(result *solver.Result, start time.Time) error {
	cheapestBuild, err := result.CheapestBuild(j)
	if err != nil {
		return err
	}
	decks, err := j.list(result)
	if err == nil && j.Order == "" && len(decks.Decks) > 0 && decks.Decks[0].Cost > cheapestBuild {
		err = j.leadWith(cheapestBuild, result, decks)
	}
	summary := &protocol.Summary{
		Count: result.Count, BaseCount: result.BaseCount,
		Cheapest: result.Cheapest, CheapestBuild: cheapestBuild, Carriers: result.Carriers(),
		Milliseconds: time.Since(start).Seconds() * 1000,
	}
	if err == nil {
		summary.Files, err = j.filesWithDecks(result, protocol.DefaultDownload)
	}
	return j.send(protocol.Reply{Summary: summary, Decks: decks}, err)
}
