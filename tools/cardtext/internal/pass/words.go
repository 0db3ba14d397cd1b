package pass

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"supportdeck/tools/cardtext/internal/mana"
)

// The passes search with these helpers where they can. A regular expression that
// starts at a word boundary has to try every position, which is far slower.

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func startsInWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return inWord(first)
}

func endsInWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return inWord(last)
}

// A condition judges a place in a text by what stands on either side.
type condition func(before, after string) bool

func anywhere(string, string) bool { return true }

// replaceWords replaces a phrase wherever it stands as whole words and the condition holds.
func replaceWords(text, phrase, with string, where condition) string {
	var replaced strings.Builder
	copied := 0
	for start := 0; phrase != ""; start++ {
		offset := strings.Index(text[start:], phrase)
		if offset < 0 {
			break
		}
		start += offset
		before, after := text[:start], text[start+len(phrase):]
		if !endsInWord(before) && !startsInWord(after) && where(before, after) {
			replaced.WriteString(before[copied:])
			replaced.WriteString(with)
			copied = start + len(phrase)
			start = copied - 1
		}
	}
	if copied == 0 {
		return text
	}
	return replaced.String() + text[copied:]
}

// startsWithWords reports whether a text starts with one of some phrases, as whole words.
func startsWithWords(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		rest, found := strings.CutPrefix(text, phrase)
		return found && !startsInWord(rest)
	})
}

func hasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func hasSuffix(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}

func contains(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// outsideMana changes only what is not in braces.
func outsideMana(text string, change func(string) string) string {
	if !strings.Contains(text, "{") {
		return change(text)
	}
	var changed strings.Builder
	for piece, braced := range mana.Split(text) {
		if !braced {
			piece = change(piece)
		}
		changed.WriteString(piece)
	}
	return changed.String()
}
