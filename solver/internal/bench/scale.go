package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"supportdeck/dataset"
	"supportdeck/solver/internal/fixture"
)

// A scaledRun is the native engine's total for the listed queries on one set.
type scaledRun struct {
	name            string
	cards, profiles int
	milliseconds    float64
	// megabytes is all that the process holds after the run.
	megabytes uint64
}

// runScaled tries ten times the cards. The time goes by profiles and not by
// cards, so it tries three ways for the copies to differ.
func runScaled(set *dataset.Set, listed []*trial, random fixture.Random) ([]scaledRun, error) {
	// What the other parts of the benchmark took must not count here.
	debug.FreeOSMemory()
	var runs []scaledRun
	for _, variant := range []struct {
		name string
		set  *dataset.Set
	}{
		{"The real set", set},
		{"Copies of other costs", fixture.Tenfold(set, func(card *dataset.Card) { card.Cost += random.IntN(7) })},
		{"Copies of any rarity", fixture.Tenfold(set, func(card *dataset.Card) { card.Rarity = 1 + random.IntN(dataset.MaxRarity) })},
		{"Copies with one affiliation flipped", fixture.Tenfold(set, func(card *dataset.Card) { card.Affiliations ^= 1 << random.IntN(len(set.Affiliations)) })},
	} {
		run := scaledRun{name: variant.name, cards: len(variant.set.Cards), profiles: len(variant.set.Profiles())}
		for _, original := range listed {
			t := &trial{query: original.query}
			if err := runNative(variant.set, []*trial{t}); err != nil {
				return nil, err
			}
			run.milliseconds += t.native.Milliseconds
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		run.megabytes = (memory.Sys - memory.HeapReleased) / 1e6
		runs = append(runs, run)
	}
	return runs, nil
}

func reportScaled(runs []scaledRun) {
	fmt.Println("\n| Set | Cards | Profiles | Native, all 14 | Ratio | Memory, MB |\n| --- | --: | --: | --: | --: | --: |")
	for _, run := range runs {
		fmt.Printf("| %s | %d | %d | %.0f | %.1f | %d |\n", run.name, run.cards, run.profiles, run.milliseconds, run.milliseconds/runs[0].milliseconds, run.megabytes)
	}
}
