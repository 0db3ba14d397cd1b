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
	t, err := buildTimers()
	if err != nil {
		return err
	}
	fmt.Println("\n| Every card owned | First decks | Answer | Released | Ratio | Advice | Released | Ratio |")
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: |")
	if _, _, err := t.compareJobs(set, listed); err != nil {
		return err
	}
	var answers, advice comparison
	for i := range drawnCollections {
		q := solver.NewQuery(random.Goals(set, 2+i%4)...)
		q.MaxCost, q.Collection = 60+random.IntN(91), random.EveryCard(set)
		answer, advised, err := t.compareJobs(set, q)
		if err != nil {
			return err
		}
		answers.add(answer)
		advice.add(advised)
	}
	fmt.Printf("| The %d random ones | | %s | %s |\n", drawnCollections, answers, advice)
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

// compareJobs prints the row of one query.
func (t timers) compareJobs(set *dataset.Set, q solver.Query) (answer, advice comparison, err error) {
	request := func(job workload.Job) workload.Request {
		return workload.Request{Job: job, Set: set, Queries: []solver.Query{q}, Runs: 1}
	}
	first, err := t.current.run(request(workload.FirstDecks))
	if err != nil {
		return answer, advice, err
	}
	answer, err = t.compare(request(workload.Answer))
	if err != nil {
		return answer, advice, err
	}
	advice, err = t.compare(request(workload.Advice))
	if err != nil {
		return answer, advice, err
	}
	fmt.Printf("| %s | %s | %s | %s |\n", queryName(q), figure(first.milliseconds()), answer, advice)
	return answer, advice, nil
}
