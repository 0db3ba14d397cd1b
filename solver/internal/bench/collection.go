package main

import (
	"fmt"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/solver"
	"supportdeck/solver/internal/bench/workload"
	"supportdeck/solver/internal/fixture"
)

const (
	everyCardQuery = "skills=HP,Prep,BRC,Prox&max-cost=120"
	// drawnCollections is how many random collections follow every-card.csv.
	drawnCollections = 8
)

// benchCollection times capped searches in collections of every card. Each job has a
// process of its own, so it includes the preparing of the cards.
func benchCollection(set *dataset.Set, random fixture.Random) error {
	listed, err := everyCardCase(set)
	if err != nil {
		return err
	}
	t, err := buildTimer()
	if err != nil {
		return err
	}
	queries := []solver.Query{listed}
	for i := range drawnCollections {
		q := solver.NewQuery(random.Goals(set, 2+i%4)...)
		q.MaxCost, q.Collection = 60+random.IntN(91), random.EveryCard(set)
		queries = append(queries, q)
	}
	fmt.Println("\n| Every card owned | Answer | Advice |\n| --- | --: | --: |")
	for _, q := range queries {
		var times []string
		for _, job := range []workload.Job{workload.Answer, workload.Advice} {
			took, err := t.run(workload.Request{Job: job, Set: set, Queries: []solver.Query{q}, Runs: 1})
			if err != nil {
				return err
			}
			times = append(times, figure(took.Milliseconds))
		}
		fmt.Printf("| %s | %s | %s |\n", queryName(q), times[0], times[1])
	}
	return nil
}

func everyCardCase(set *dataset.Set) (solver.Query, error) {
	q, err := parseQuery(set, everyCardQuery)
	if err != nil {
		return q, err
	}
	imported, err := userfile.OpenCollection(set, fixture.RealPath("..", "cases", "every-card.csv"))
	q.Collection = &imported.Collection
	return q, err
}
