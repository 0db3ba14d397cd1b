package worker

import (
	"context"
	"errors"
	"slices"
	"time"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/jobs"
)

// atlasPartBytes takes the page a few milliseconds to read.
const atlasPartBytes = 48 << 10

func (w *worker) best(job *jobs.Job[Best], request BestRequest) error {
	set, query, err := w.load(request.Search)
	if err != nil {
		return err
	}
	start := time.Now()
	found, err := solver.Best(job, set, query, 1, solver.WithProgress(job.Progress))
	if err != nil {
		return err
	}
	first := Best{Query: request.Query, Decks: bestDecks(found), Milliseconds: millisecondsSince(start)}
	if request.Limit == OnlyTheBest {
		return job.Send(first)
	}
	if len(found) > 0 {
		if err := job.Send(first); err != nil {
			return err
		}
		job.GiveWay()
		found, err = solver.Best(job, set, query, request.Limit+1, solver.WithProgress(job.Progress))
		if err != nil {
			return err
		}
	}
	whole := first
	whole.Decks, whole.More, whole.Whole = bestDecks(found[:min(len(found), request.Limit)]), len(found) > request.Limit, true
	whole.Missing, err = solver.MissingSkills(job, set, query, found)
	if err != nil {
		return err
	}
	return job.Send(whole)
}

func bestDecks(found []solver.BestDeck) []Deck {
	var decks []Deck
	for _, deck := range found {
		decks = append(decks, NewDeck(deck.Build))
	}
	return decks
}

func (w *worker) atlas(job *jobs.Job[Atlas], search Search) error {
	set, query, err := w.load(search)
	if err != nil {
		return err
	}
	rows, err := solver.Atlas(job, set, query, solver.WithProgress(job.Progress))
	if err != nil {
		return err
	}
	for number, part := range slices.Collect(slices.Chunk(cards.PackAtlas(set, rows), atlasPartBytes)) {
		if err := job.Send(Atlas{Parts: map[int][]byte{number: part}}); err != nil {
			return err
		}
	}
	return job.Send(Atlas{Whole: true})
}

// highRows sends those of an atlas's unbeaten rows that have the most levels, packed. They
// are the best decks at equal weights, and so take a fraction of the atlas's time.
func (w *worker) highRows(job *jobs.Job[[]byte], search Search) error {
	const fitTheTable = 16
	set, query, err := w.load(search)
	if err != nil {
		return err
	}
	query.Wants = set.EqualWants()
	decks, err := solver.Best(job, set, query, fitTheTable)
	if err != nil {
		return err
	}
	rows := make([]solver.AtlasRow, len(decks))
	for i, deck := range decks {
		rows[i] = solver.AtlasRow{RatedBuild: deck.RatedBuild, Maximal: true}
	}
	lists.SortBy(rows, func(a, b solver.AtlasRow) int { return a.Cost - b.Cost })
	return job.Send(cards.PackAtlas(set, rows))
}

type diagnoseFunc func(context.Context, *dataset.Set, solver.Query) (*solver.Diagnosis, error)

func (w *worker) diagnosing(diagnose diagnoseFunc) func(*jobs.Job[Diagnosis], Search) error {
	return func(job *jobs.Job[Diagnosis], search Search) error {
		set, query, err := w.load(search)
		if err != nil {
			return err
		}
		diagnosis, err := diagnose(job, set, query)
		if err != nil {
			return err
		}
		if diagnosis == nil {
			return errors.New("this search has decks")
		}
		return job.Send(newDiagnosis(diagnosis))
	}
}
