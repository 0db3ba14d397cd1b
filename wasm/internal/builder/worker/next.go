package worker

import (
	"time"

	"supportdeck/solver"
	"supportdeck/wasm/internal/web/jobs"
)

func (w *worker) next(job *jobs.Job[Growth], request GrowthRequest) error {
	set, query, err := w.load(request.Search)
	if err != nil {
		return err
	}
	start, first := time.Now(), Growth{Query: request.Query}
	if request.Upgrades > 0 {
		first.Now, first.Upgrades, err = solver.Upgrades(job, set, query, request.Prices, request.Upgrades, solver.WithProgress(job.Progress))
	} else {
		var decks []solver.BestDeck
		decks, err = solver.Best(job, set, query, 1)
		if len(decks) > 0 {
			first.Now = &decks[0]
		}
	}
	if err != nil {
		return err
	}
	first.Milliseconds = millisecondsSince(start)
	if err := job.Send(first); err != nil {
		return err
	}
	caps, err := arrived(solver.CapRises(job, set, query, request.Caps))
	if err != nil {
		return err
	}
	if err := job.Send(Growth{Caps: caps}); err != nil || !request.Cards {
		return err
	}
	cards, err := arrived(solver.LuckyCards(job, set, query, solver.WithProgress(job.Progress)))
	if err != nil {
		return err
	}
	for i := range cards {
		// The page shows only their levels, and there may be hundreds.
		cards[i].Cards = nil
	}
	return job.Send(Growth{Cards: cards})
}

func (w *worker) keep(job *jobs.Job[solver.Sorted], request KeepRequest) error {
	set, query, err := w.load(request.Search)
	if err != nil {
		return err
	}
	need := solver.Need{Upgrades: query, Prices: request.Prices, Limit: solver.DefaultUpgrades, Decks: request.Decks}
	if goal := request.Goal; len(goal.Skills) > 0 {
		goal.Collection = query.Collection
		plan, err := solver.Plan(job, set, goal, request.Prices)
		if err != nil {
			return err
		}
		if plan != nil {
			need.Decks = append(need.Decks, plan.Uses())
		}
	}
	// A cap and musts change, and the cards for the next ones should still be there.
	query.MaxCost, query.Skills = solver.NoCap, nil
	sorted, err := solver.Keep(job, set, query, need, solver.WithProgress(job.Progress))
	if err != nil {
		return err
	}
	return job.Send(*sorted)
}
