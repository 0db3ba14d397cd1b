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
	t, err := buildTimers()
	if err != nil {
		return err
	}
	c, err := t.compare(request)
	if err != nil {
		return err
	}
	fmt.Println("\n| Natively | All | Released | Ratio | KB allocated for each | Released |\n| --- | --: | --: | --: | --: | --: |")
	fmt.Printf("| %d random queries of 2 to 7 skills | %s | %s | %s |\n",
		freshQueries, c, figure(c.current.kilobytes()/freshQueries), figure(c.released.kilobytes()/freshQueries))
	return nil
}
