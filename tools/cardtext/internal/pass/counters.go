package pass

import (
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/number"
)

// These passes tell the two meanings of "counter" apart: a marker, and stopping a spell.

// notKinds may stand before "counter" without naming a kind. Any other word does,
// so a new set's kinds need no change here.
var notKinds = strings.Fields(`a additional all an and another any control each had has have its many may more
	no of or strike that the then those to with would`)

// markCounters names a card's one kind of counter once, so that a net need not
// remember it from line to line.
func markCounters(text string) string {
	kinds := counterKinds(text)
	if len(kinds) != 1 {
		return text
	}
	kind := kinds[0]
	return "countertype % " + kind + "\n" + replaceWords(text, kind, "%", func(before, after string) bool {
		return !continuesWord(before) && startsWithWords(after, " counter", " counters")
	})
}

// counterKinds stops at the second kind.
func counterKinds(text string) (kinds []string) {
	for end := 0; len(kinds) < 2; end++ {
		offset := strings.Index(text[end:], " counter")
		if offset < 0 {
			break
		}
		end += offset
		before := strings.TrimRight(text[:end], "abcdefghijklmnopqrstuvwxyz")
		word := text[len(before):end]
		isKind := word != "" && !continuesWord(before) && !slices.Contains(notKinds, word) && !number.IsWord(word)
		if isKind && startsWithWords(text[end:], " counter", " counters") && !slices.Contains(kinds, word) {
			kinds = append(kinds, word)
		}
	}
	return kinds
}

// continuesWord reports whether letters after this text only end a word, as in "non~lore" or "player's".
func continuesWord(before string) bool {
	return endsInWord(before) || hasSuffix(before, "~", "-", "'", "’")
}

// renameUncast gives the verb a word of its own.
func renameUncast(text string) string {
	isMarker := func(before string) bool { return hasSuffix(before, "% ", "^ ", "& ") }
	text = replaceWords(text, "counter", "uncast", func(before, after string) bool {
		hasObject := startsWithWords(after, " target", " a", " all", " that", " the", " up to", " @") ||
			strings.HasSuffix(before, ", ") && strings.HasPrefix(after, " it")
		return hasObject && !isMarker(before)
	})
	text = replaceWords(text, "counters", "uncasts", func(before, after string) bool {
		return strings.HasPrefix(after, " a ") && !isMarker(before)
	})
	return replaceWords(text, "countered", "uncasted", anywhere)
}
