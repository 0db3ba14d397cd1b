package main

import (
	"context"
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

const randomPlans = 40

func benchPlan(set *dataset.Set, random fixture.Random) error {
	plans, err := fixture.ReadPlans()
	if err != nil {
		return err
	}
	cards := realSource(set)
	var listed []*race
	for _, known := range plans {
		q, err := parseQuery(set, known.Query)
		if err != nil {
			return err
		}
		listed = append(listed, cards.plan(q))
	}
	drawn, err := cards.drawPlans(random, randomPlans, 4)
	if err != nil {
		return err
	}
	return runRaces("Plans", raceGroup{"listed, from nothing", listed}, raceGroup{fmt.Sprint("random, from 0 to ", ownedCards, " owned cards"), drawn})
}

func (s source) plan(q solver.Query) *race { return &race{source: s, command: "plan", query: q} }

// drawPlans invents queries of two or more skills that some deck reaches. Half have a cap,
// and the sizes of their collections are evenly spread.
func (s source) drawPlans(random fixture.Random, count, mostSkills int) ([]*race, error) {
	var races []*race
	for len(races) < count {
		q := solver.NewQuery(random.Goals(s.set, 2+random.IntN(mostSkills-1))...)
		if random.IntN(2) == 0 {
			q.MaxCost = 30 + random.IntN(101)
		}
		q.Collection = random.Collection(s.set.Find(dataset.Filter{}), len(races)*ownedCards/(count-1))
		plan, err := solver.Plan(context.Background(), s.set, q, solver.DefaultPrices())
		if err != nil {
			return nil, err
		}
		if plan != nil {
			races = append(races, s.plan(q))
		}
	}
	return races, nil
}
