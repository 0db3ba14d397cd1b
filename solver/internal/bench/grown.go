package main

import (
	"fmt"
	"os"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

// There are few of each, for HiGHS can take minutes over one.
const grownWishes, grownPlans = 5, 10

// benchGrown runs on sets that have invented carriers or skills beside the real ones.
func benchGrown(set *dataset.Set, random fixture.Random) error {
	folder, err := os.MkdirTemp("", "supportdeck-grown")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	var groups []raceGroup
	for _, grown := range []namedSet{{"5× the carriers", random.Grown(set, 5, 1)}, {"3× the skills", random.Grown(set, 1, 3)}} {
		cards, err := saved(grown.Set, folder)
		if err != nil {
			return err
		}
		var wishes []*race
		for range grownWishes {
			wishes = append(wishes, cards.best(randomWish(cards.set, random), 1))
		}
		plans, err := cards.drawPlans(random, grownPlans, 6)
		if err != nil {
			return err
		}
		groups = append(groups, raceGroup{"plans, " + grown.name, plans}, raceGroup{"wishes, " + grown.name, wishes})
	}
	if err := runRaces("Grown sets", groups...); err != nil {
		return err
	}
	return benchGrownAtlas(folder, namedSet{"The real carriers", random.Grown(set, 1, 1)}, namedSet{"2× the carriers", random.Grown(set, 2, 1)})
}

// benchGrownAtlas compares the time for a row with that of the first set.
func benchGrownAtlas(folder string, sets ...namedSet) error {
	fmt.Println("\n| Atlas of | Rows | `atlas` | Microseconds a row | ÷ the real set | Memory, MiB |")
	fmt.Println("| --- | --: | --: | --: | --: | --: |")
	var perRow []float64
	for i, named := range sets {
		cards, err := saved(named.Set, folder)
		if err != nil {
			return err
		}
		run, atlas, err := runCommand[atlasJSON]([]string{"atlas", "--data=" + cards.folder}, solver.NewQuery(), 1)
		if err != nil {
			return err
		}
		perRow = append(perRow, 1000*run.milliseconds/float64(len(atlas.Rows)))
		fmt.Printf("| %s | %d | %.0f | %.0f | %.1f | %.0f |\n", named.name, len(atlas.Rows), run.milliseconds, perRow[i], perRow[i]/perRow[0], run.mebibytes)
	}
	return nil
}

// saved writes a set's files to a new folder within another.
func saved(set *dataset.Set, parent string) (source, error) {
	files, err := userfile.ExportFolder(set)
	if err != nil {
		return source{}, err
	}
	folder, err := os.MkdirTemp(parent, "")
	if err != nil {
		return source{}, err
	}
	return source{set, folder}, os.CopyFS(folder, userfile.Folder(files))
}
