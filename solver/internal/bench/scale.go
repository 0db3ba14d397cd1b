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
	t, err := buildTimer()
	if err != nil {
		return err
	}
	fmt.Printf("\n| Set | Cards | Profiles | All %d | ÷ the real set | Memory, MiB |\n| --- | --: | --: | --: | --: | --: |\n", len(listed))
	var unscaled timing
	for i, scaled := range scaledSets(set, random) {
		request.Set = scaled.Set
		took, err := t.run(request)
		if err != nil {
			return err
		}
		if i == 0 {
			unscaled = took
		}
		fmt.Printf("| %s | %d | %d | %s | %s | %.0f |\n", scaled.name, len(scaled.Cards), len(scaled.Profiles()),
			figure(took.Milliseconds), figure(took.Milliseconds/unscaled.Milliseconds), took.mebibytes)
	}
	return nil
}
