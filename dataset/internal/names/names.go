// Package names compares the names that people type, and words messages about them.
package names

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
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
// Such names are one name within a set.
func Key(name string) string {
	if plain(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(strings.ToUpper(Tidy(name)))
}

// Equal reports whether two names have the same [Key].
func Equal(a, b string) bool {
	if plain(a) && plain(b) {
		return strings.EqualFold(a, b)
	}
	return Key(a) == Key(b)
}

// Letters returns the letters and digits of a name, in lower case and without
// accents. It keeps an @ too, or "Rey@base" would name a card "Rey [Base]", and
// the sign for a letter that could not be decoded.
func Letters(name string) string {
	key := Key(name)
	if !plain(key) {
		key = norm.NFD.String(key)
	}
	return strings.Map(func(r rune) rune {
		// Unicode counts some apostrophes among its modifier letters.
		if unicode.IsLetter(r) && (r < 'ʹ' || r > 'ˈ') || unicode.IsNumber(r) || r == '@' || r == unicode.ReplacementChar {
			return r
		}
		return -1
	}, key)
}

// Fold returns the same text for names that match. That is their [Letters], or
// the [Key] of a name that has none.
func Fold(name string) string {
	if letters := Letters(name); letters != "" {
		return letters
	}
	return Key(name)
}

// Matching returns the known things that a typed name stands for: those with its
// [Key], or if there are none, those with its [Fold].
func Matching[T any](typed string, known []T, name func(T) string) []T {
	for _, form := range []func(string) string{Key, Fold} {
		wanted := form(typed)
		var found []T
		for _, thing := range known {
			if form(name(thing)) == wanted {
				found = append(found, thing)
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// Among reports whether a typed name has the [Fold] of one of the choices.
func Among(typed string, folded []string) bool { return slices.Contains(folded, Fold(typed)) }

// Itself is the name of a name, for [Matching] and [Nearest].
func Itself(name string) string { return name }
