package main

import (
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/bench/workload"
	"supportdeck/solver/internal/fixture"
)

const freshQueries = 600

// randomQuery has 2 to 7 skills, by turns.
func randomQuery(set *dataset.Set, random fixture.Random, turn int) solver.Query {
	return solver.NewQuery(random.Goals(set, 2+turn%(solver.MaxSize-1))...)
}

// benchFresh answers random queries natively, each once, one after the other.
func benchFresh(set *dataset.Set, random fixture.Random) error {
	request := workload.Request{Job: workload.Answer, Set: set, Runs: 1}
	for i := range freshQueries {
		request.Queries = append(request.Queries, randomQuery(set, random, i))
	}
	t, err := buildTimer()
	if err != nil {
		return err
	}
	took, err := t.run(request)
	if err != nil {
		return err
	}
	fmt.Println("\n| Natively | All | KB allocated for each |\n| --- | --: | --: |")
	fmt.Printf("| %d random queries of 2 to 7 skills | %s | %s |\n", freshQueries, figure(took.Milliseconds), figure(took.Kilobytes/freshQueries))
	return nil
}
