package main

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

type nextJSON struct {
	Now      struct{ Score float64 }
	Upgrades []struct {
		Effort int
		Score  float64
	}
}

func benchNext(set *dataset.Set, random fixture.Random) error {
	fmt.Println("\n| Owned cards | Cap | `next` | HiGHS | HiGHS ÷ `next` | `keep` | `atlas` | (`keep` − `next`) ÷ `atlas` | Memory, MiB |")
	fmt.Println("| --: | --: | --: | --: | --: | --: | --: | --: | --: |")
	for _, cards := range []int{40, 100, 200, 300} {
		q, err := drawGrowing(set, random, cards)
		if err != nil {
			return err
		}
		if err := benchOneCollection(realSource(set), q); err != nil {
			return err
		}
	}
	return nil
}

// drawGrowing invents a collection and a cap that leave room for an upgrade.
func drawGrowing(set *dataset.Set, random fixture.Random, cards int) (solver.Query, error) {
	for {
		q := solver.NewQuery()
		q.Wants, q.MaxCost = set.Presets()[0].Wants, 40+random.IntN(81)
		q.Collection = random.Collection(set.Find(dataset.Filter{}), cards)
		_, upgrades, err := solver.Upgrades(context.Background(), set, q, solver.DefaultPrices(), 1)
		if len(upgrades) > 0 || err != nil {
			return q, err
		}
	}
}

// benchOneCollection runs keep and the atlas without the cap, as the page does, for that is the harder case.
func benchOneCollection(cards source, q solver.Query) error {
	const runs = 3
	data := "--data=" + cards.folder
	next, growth, err := runCommand[nextJSON]([]string{"next", data}, q, runs)
	if err != nil {
		return err
	}
	highs, err := proveUpgrades(cards.set, q, growth)
	if err != nil {
		return err
	}
	uncapped := q
	uncapped.MaxCost, uncapped.Wants = solver.NoCap, nil
	var all [3]commandRun
	for i, command := range []string{"keep", "next", "atlas"} {
		all[i], _, err = runCommand[struct{}]([]string{command, data}, uncapped, runs)
		if err != nil {
			return err
		}
	}
	keep, itsNext, atlas := all[0].milliseconds, all[1].milliseconds, all[2].milliseconds
	fmt.Printf("| %d | %d | %.0f | %.0f | %.0f | %.0f | %.0f | %.1f | %.0f |\n", len(q.Collection.Holdings), q.MaxCost,
		next.milliseconds, highs, highs/next.milliseconds, keep, atlas, max(0, keep-itsNext)/atlas, max(next.mebibytes, all[0].mebibytes))
	return nil
}

// proveUpgrades has HiGHS find the highest score at each upgrade's effort and at one below, and returns its time.
func proveUpgrades(set *dataset.Set, q solver.Query, growth nextJSON) (milliseconds float64, err error) {
	var models []string
	var scores []float64
	before := growth.Now.Score
	for _, upgrade := range growth.Upgrades {
		models, scores = append(models, upgradeProgram(set, q, solver.DefaultPrices(), upgrade.Effort)), append(scores, upgrade.Score)
		if upgrade.Effort > 0 {
			models, scores = append(models, upgradeProgram(set, q, solver.DefaultPrices(), upgrade.Effort-1)), append(scores, before)
		}
		before = upgrade.Score
	}
	outcomes, err := solveWithHiGHS(models)
	if err != nil {
		return 0, err
	}
	for i, outcome := range outcomes {
		milliseconds += outcome.Milliseconds
		if want := strconv.Itoa(-int(math.Round(perScore * scores[i]))); outcome.Cheapest != want {
			return 0, fmt.Errorf("%v: the objective of run %d is %s, but %q for HiGHS", q.Settings(), i+1, want, outcome.Cheapest)
		}
	}
	return milliseconds, nil
}
