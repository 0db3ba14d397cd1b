package names

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// suggestions is how many names are offered for an unknown one.
const suggestions = 3

// Affordable reports whether one more unknown name of a file should get
// suggestions. Each compares with every known name, and a refusal must be quick.
func Affordable(suggested, known int) bool { return suggested*known < 200_000 }

// Nearest returns the few known things whose names are nearest to an unknown one,
// however far that is. Nothing is near a name without a letter or digit.
func Nearest[T comparable](unknown string, known []T, name func(T) string) []T {
	wanted := Letters(clip(unknown))
	if wanted == "" {
		return nil
	}
	type candidate struct{ index, distance int }
	candidates := make([]candidate, len(known))
	for i, thing := range known {
		candidates[i] = candidate{i, distance(wanted, Fold(clip(name(thing))))}
	}
	sort.SliceStable(candidates, func(i, j int) bool { return candidates[i].distance < candidates[j].distance })

	var nearest []T
	for _, candidate := range candidates {
		if len(nearest) == suggestions {
			break
		}
		if thing := known[candidate.index]; !slices.Contains(nearest, thing) {
			nearest = append(nearest, thing)
		}
	}
	return nearest
}

// Near reports whether a typed name could be a slip for a known one: at most half
// of the longer of the two is wrong.
func Near(typed, known string) bool {
	typed, known = Fold(clip(typed)), Fold(clip(known))
	return 2*distance(typed, known) <= max(utf8.RuneCountInString(typed), utf8.RuneCountInString(known))
}

// distance is the edit distance, except that a part of a name, such as "yoda"
// in "masteryoda", is as near as one typo.
func distance(typed, known string) int {
	if typed != known && len(typed) > 2 && strings.Contains(known, typed) {
		return 1
	}
	return levenshtein.ComputeDistance(typed, known)
}
