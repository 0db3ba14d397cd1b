// Package names compares the names that people type, and words messages about them.
package names

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

const (
	// shownRunes bounds messages, and the quadratic edit distance, on absurd names.
	shownRunes  = 60
	suggestions = 3
)

// Tidy removes the spaces around a name, and leaves one between its words. It
// also joins each accent to its letter, which macOS may store apart.
func Tidy(name string) string {
	if plain(name) {
		return name
	}
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// plain reports whether a name is tidy ASCII. Nearly all are, and reading a set or
// a collection would else spend most of its time on them here.
func plain(name string) bool {
	previous := byte(' ')
	for _, b := range []byte(name) {
		if b < ' ' || b > '~' || b == ' ' && previous == ' ' {
			return false
		}
		previous = b
	}
	return previous != ' '
}

// Key returns the same text for names that differ only in spaces and letter case.
func Key(name string) string {
	if plain(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(strings.ToUpper(Tidy(name)))
}

// Equal reports whether two names have the same [Key].
func Equal(a, b string) bool { return Key(a) == Key(b) }

// Quote returns a name for a message: quoted, and cut if it is very long.
func Quote(name string) string { return fmt.Sprintf("%q", clip(name)) }

// Either returns the quoted names as `"a", "b" or "c"`.
func Either(choices []string) string {
	var text strings.Builder
	for i, choice := range choices {
		switch {
		case i == 0:
		case i == len(choices)-1:
			text.WriteString(" or ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(Quote(choice))
	}
	return text.String()
}

// Affordable reports whether one more unknown name of a file should get
// suggestions. Each compares with every known name, and a refusal must be quick.
func Affordable(suggested, known int) bool { return suggested*known < 200_000 }

// Suggest returns the end of a message, which offers the known names nearest
// to an unknown one. It is empty if no names are known.
func Suggest(unknown string, known []string) string {
	itself := func(name string) string { return name }
	return SuggestFunc(unknown, known, itself, itself)
}

// SuggestFunc is [Suggest] for things that are compared by name and shown by label.
func SuggestFunc[T any](unknown string, known []T, name, label func(T) string) string {
	type candidate struct{ index, distance int }
	wanted := Key(clip(unknown))
	candidates := make([]candidate, len(known))
	for i, thing := range known {
		candidates[i] = candidate{i, distance(wanted, Key(clip(name(thing))))}
	}
	sort.SliceStable(candidates, func(i, j int) bool { return candidates[i].distance < candidates[j].distance })

	var nearest []string
	for _, candidate := range candidates {
		if len(nearest) == suggestions {
			break
		}
		if shown := label(known[candidate.index]); !slices.Contains(nearest, shown) {
			nearest = append(nearest, shown)
		}
	}
	if len(nearest) == 0 {
		return ""
	}
	return "; did you mean " + Either(nearest) + "?"
}

// distance is the edit distance, except that a part of a name, such as "yoda"
// in "master yoda", is as near as one typo.
func distance(typed, known string) int {
	if typed != known && len(typed) > 2 && strings.Contains(known, typed) {
		return 1
	}
	return levenshtein.ComputeDistance(typed, known)
}

func clip(name string) string {
	runes := 0
	for offset := range name {
		if runes == shownRunes {
			return name[:offset] + "…"
		}
		runes++
	}
	return name
}
