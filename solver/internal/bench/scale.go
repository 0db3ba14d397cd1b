package main

import (
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver/internal/bench/workload"
	"supportdeck/solver/internal/fixture"
)

type namedSet struct {
	name string
	*dataset.Set
}

// scaledSets starts with the real set. The time goes by profiles and not by cards, so
// there are three ways for the copies to differ.
func scaledSets(set *dataset.Set, random fixture.Random) []namedSet {
	return []namedSet{
		{"The real set", set},
		{"Copies of other costs", fixture.Tenfold(set, func(card *dataset.Card) { card.Cost += random.IntN(7) })},
		{"Copies of any rarity", fixture.Tenfold(set, func(card *dataset.Card) { card.Rarity = 1 + random.IntN(dataset.MaxRarity) })},
		{"Copies with one affiliation flipped", fixture.Tenfold(set, func(card *dataset.Card) { card.Affiliations ^= 1 << random.IntN(len(set.Affiliations)) })},
	}
}

// benchScale times the listed queries on ten times the cards.
func benchScale(set *dataset.Set, random fixture.Random) error {
	listed, err := listedTrials(set)
	if err != nil {
		return err
	}
	request := workload.Request{Job: workload.Answer, Runs: 5}
	for _, t := range listed {
		request.Queries = append(request.Queries, t.query)
	}
	t, err := buildTimers()
	if err != nil {
		return err
	}
	fmt.Printf("\n| Set | Cards | Profiles | All %d | Released | Ratio | ÷ the real set | Released | Memory, MiB |\n", len(listed))
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: | --: |")
	var unscaled comparison
	for i, scaled := range scaledSets(set, random) {
		request.Set = scaled.Set
		c, err := t.compare(request)
		if err != nil {
			return err
		}
		if i == 0 {
			unscaled = c
		}
		growth := c.current.milliseconds() / unscaled.current.milliseconds()
		releasedGrowth := c.released.milliseconds() / unscaled.released.milliseconds()
		fmt.Printf("| %s | %d | %d | %s | %s | %s | %.0f |\n",
			scaled.name, len(scaled.Cards), len(scaled.Profiles()), c, figure(growth), figure(releasedGrowth), c.current.mebibytes)
	}
	return nil
}
