package resultfile

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A Naming is one of the original's two ways to name the files.
type Naming string

const (
	// Short gives Null_HP_5_BASE.txt and Null_HP_5.txt, in the query's order.
	Short Naming = "short"
	// Sized gives 7_card_HP_5_Null.txt and 7_card_HP_5_Null_EMAX.txt, in the data's order.
	Sized Naming = "sized"
)

// ParseNaming reads "short" or "sized".
func ParseNaming(text string) (Naming, error) {
	if naming := Naming(strings.ToLower(text)); naming == Short || naming == Sized {
		return naming, nil
	}
	return "", fmt.Errorf("the names are %s or %s, not %q", Short, Sized, text)
}

// Names returns the names of a result's two files. Whatever the nicknames hold,
// each is a plain file name on Linux, macOS and Windows.
func Names(result *solver.Result, naming Naming) (base, emax string) {
	skills, goals := result.Set().Skills, slices.Clone(result.Query().Skills)
	position := func(goal solver.Goal) int {
		return slices.IndexFunc(skills, func(skill dataset.Skill) bool { return skill.Nickname == goal.Skill })
	}
	if naming == Sized {
		sort.SliceStable(goals, func(i, j int) bool { return position(goals[i]) < position(goals[j]) })
	}
	showLevels := slices.ContainsFunc(goals, func(goal solver.Goal) bool { return goal.Level > 1 })
	var parts []string
	for _, goal := range goals {
		parts = append(parts, goal.Skill)
		if showLevels && skills[position(goal)].MaxLevel > 1 {
			parts = append(parts, strconv.Itoa(goal.Level))
		}
	}
	stem := dataset.FileStem(parts...)
	if naming == Sized {
		stem = fmt.Sprintf("%d_card_%s", result.Query().Size, stem)
		return stem + ".txt", stem + "_EMAX.txt"
	}
	return stem + "_BASE.txt", stem + ".txt"
}
