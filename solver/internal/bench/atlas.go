package main

import (
	"errors"
	"fmt"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

// sampledRows is how many rows of an atlas HiGHS is asked for.
const sampledRows = 20

type atlasJSON struct {
	Rows []struct {
		Cost   int
		Levels map[string]int
	}
}

func benchAtlas(set *dataset.Set, random fixture.Random) error {
	owned := solver.NewQuery()
	owned.Collection = random.Collection(set.Find(dataset.Filter{}), ownedCards)
	fmt.Printf("\n| Atlas of | Rows | `atlas` | HiGHS, %d rows | Rows that HiGHS does meanwhile | Memory, MiB |\n", sampledRows)
	fmt.Println("| --- | --: | --: | --: | --: | --: |")
	return errors.Join(
		benchOneAtlas("every card", set, solver.NewQuery(), random),
		benchOneAtlas(fmt.Sprint(ownedCards, " owned cards"), set, owned, random))
}

func benchOneAtlas(name string, set *dataset.Set, q solver.Query, random fixture.Random) error {
	run, atlas, err := runCommand[atlasJSON]([]string{"atlas", "--data=" + realSource(set).folder}, q, 3)
	if err != nil {
		return err
	}
	sample := random.Perm(len(atlas.Rows))[:sampledRows]
	var models []string
	for _, row := range sample {
		exact := q
		for skill, level := range atlas.Rows[row].Levels {
			exact = exact.WithLevel(skill, level)
		}
		models = append(models, bestProgram(set, exact))
	}
	outcomes, err := solveWithHiGHS(models)
	if err != nil {
		return err
	}
	var highs float64
	for i, outcome := range outcomes {
		highs += outcome.Milliseconds
		if row := atlas.Rows[sample[i]]; outcome.Cheapest != strconv.Itoa(row.Cost) {
			return fmt.Errorf("the atlas has the row %v, but HiGHS finds cost %q", row, outcome.Cheapest)
		}
	}
	fmt.Printf("| %s | %d | %.0f | %.0f | %.1f | %.0f |\n", name, len(atlas.Rows), run.milliseconds, highs, sampledRows*run.milliseconds/highs, run.mebibytes)
	return nil
}
