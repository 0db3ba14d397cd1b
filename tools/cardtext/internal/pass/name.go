package pass

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// markName writes @ where a card means itself.
func (f Face) markName(text string) string {
	text = replaceWords(text, f.Name, "@", meansItself(text, f.Name))
	short := f.shortName()
	shortMeansItself := meansItself(text, short)
	return replaceWords(text, short, "@", func(before, after string) bool {
		return shortMeansItself(before, after) && !startsWithWords(after, f.Name[len(short):])
	})
}

// introducers come before the name of another object, or of any card of that name.
var introducers = []string{"named ", "name is still ", "create ", "Create ", "creates ", "meld them into ", "Partner with "}

// meansItself judges a name in a text. In "Exile target creature" a card called
// Exile is a verb, and in "an Orla planeswalker" Orla is a type.
func meansItself(text, name string) condition {
	return func(before, after string) bool {
		return !isIntroduced(before) && !nameGoesOn(after) && !hasOtherTitle(text, name, after) &&
			!strings.HasPrefix(after, " target") && !startsWithWords(after, " planeswalker", " creature token")
	}
}

// isIntroduced looks back over the start of a longer name, as in "named Eels of Orla".
func isIntroduced(before string) bool {
	const longestName = 8
	for range longestName {
		if hasSuffix(before, introducers...) {
			return true
		}
		start := strings.LastIndexAny(strings.TrimSuffix(before, " "), " \n") + 1
		word := strings.TrimSuffix(before[start:], " ")
		inName := word == "of" || word == "the" || isCapitalized(word) && endsInWord(word)
		if !inName {
			return false
		}
		before = before[:start]
	}
	return false
}

// nameGoesOn finds the rest of "Orla's Lantern", "Orla Twin" or "Orla the Drowned".
func nameGoesOn(after string) bool {
	return slices.ContainsFunc([]string{"'s ", "’s ", " ", " the ", " of ", " of the "}, func(link string) bool {
		rest, linked := strings.CutPrefix(after, link)
		return linked && isCapitalized(rest)
	})
}

// hasOtherTitle finds "Orla, Pale Ghost" if the text introduces that anywhere. A capital
// after the comma proves nothing alone: "Sacrifice Orla, Pay 1 life" has one too.
func hasOtherTitle(text, name, after string) bool {
	title, found := strings.CutPrefix(after, ", ")
	if !found || !isCapitalized(title) {
		return false
	}
	if end := strings.IndexFunc(title, func(r rune) bool { return !inWord(r) }); end >= 0 {
		title = title[:end]
	}
	return slices.ContainsFunc(introducers, func(introducer string) bool {
		return strings.Contains(text, introducer+name+", "+title)
	})
}

// isCapitalized reports whether a text starts with a capitalized word. The number X is none.
func isCapitalized(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first) && startsInWord(text[size:])
}

// firstNames are those of the legends that go by them, with nothing in the name to show it.
var firstNames = []string{"Axelrod", "Hazezon", "Hivis", "Rasputin", "Rubinia"}

// shortName returns the start of the name that the text may use for it, or "".
func (f Face) shortName() string {
	if short, _, found := strings.Cut(f.Name, ","); found {
		return short
	}
	if !f.Legendary {
		return ""
	}
	if short, _, found := strings.Cut(f.Name, " the "); found {
		return short
	}
	if first, _, _ := strings.Cut(f.Name, " "); slices.Contains(firstNames, first) {
		return first
	}
	return ""
}
