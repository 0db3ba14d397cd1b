package names

import (
	"fmt"
	"strings"
)

// shownRunes bounds messages, and the quadratic edit distance, on absurd names.
const shownRunes = 60

// Quote returns a name for a message: quoted, and cut if it is very long.
func Quote(name string) string { return fmt.Sprintf("%q", clip(name)) }

// Either returns the quoted names as `"a", "b" or "c"`.
func Either(choices []string) string { return list(choices, " or ") }

// All returns the quoted names as `"a", "b" and "c"`.
func All(names []string) string { return list(names, " and ") }

func list(names []string, last string) string {
	var text strings.Builder
	for i, name := range names {
		switch {
		case i == 0:
		case i == len(names)-1:
			text.WriteString(last)
		default:
			text.WriteString(", ")
		}
		text.WriteString(Quote(name))
	}
	return text.String()
}

// Offer returns the end of a message, which asks whether one of the choices was
// meant. It is empty if there are none.
func Offer(choices []string) string {
	if len(choices) == 0 {
		return ""
	}
	return "; did you mean " + Either(choices) + "?"
}

// Suggest offers the known names that are [Nearest] to an unknown one.
func Suggest(unknown string, known []string) string { return Offer(Nearest(unknown, known, Itself)) }

// Count returns "1 line" or "2 lines".
func Count(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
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
