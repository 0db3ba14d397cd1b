package grammar

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A token is a word, a number, a mark, or a whole quotation, 【keyword】 or 《trait》.
type token struct {
	// word is the form that patterns match.
	word string
	// quoted is a quotation's text as it is written.
	quoted string
}

// synonyms gives one form to words whose differences never change what is played.
// Patterns pass through it too, so they can be written in plain English.
var synonyms = wordTable(map[string]string{
	"":  "the afterwards 【cxcombo】",
	"0": "zero", "1": "one a an", "2": "two", "3": "three", "4": "four", "5": "five",
	"6": "six", "7": "seven", "8": "eight", "9": "nine", "10": "ten",
	"in":   "into on onto at to from",
	"card": "cards", "character": "characters", "climax": "climaxes cx", "event": "events", "marker": "markers",
	"name": "names", "hand": "hands", "position": "positions", "time": "times",
	"get": "gets", "have": "has", "is": "are", "it": "them", "that": "those", "its": "their", "put": "placed return send",
	"lower": "less fewer", "higher": "more greater", "canceled": "cancelled", "underneath": "under",
})

func wordTable(forms map[string]string) map[string]string {
	table := map[string]string{}
	for form, words := range forms {
		for word := range strings.FieldsSeq(words) {
			table[word] = form
		}
	}
	return table
}

var plainForms = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "−", "-", "–", "-", "<<", "《", ">>", "》",
	"and/or", "or", "his or her", "their")

// Tidy normalises a text's widths and spacing.
func Tidy(text string) string { return strings.Join(strings.Fields(norm.NFKC.String(text)), " ") }

// Plain gives a tidy text the quotes, brackets, dashes and phrases that the grammar reads.
func Plain(text string) string { return plainForms.Replace(text) }

// NameTag returns the tag of a card's name. Texts often space and quote a name unlike its card.
func NameTag(name string) string { return `"` + fold(strings.ReplaceAll(Plain(name), `"`, "")) }

func isNameTag(tag string) bool { return strings.HasPrefix(tag, `"`) }

// withoutGloss drops the Japanese that follows a part of a name, as in "Rin(凛)". The English names lack it.
func withoutGloss(text string) string {
	part, gloss, _ := strings.Cut(text, "(")
	if part == "" || !strings.ContainsFunc(gloss, func(r rune) bool { return r > unicode.MaxLatin1 }) {
		return text
	}
	return strings.TrimSpace(part)
}

// TraitTag returns the tag of a trait.
func TraitTag(trait string) string { return fold("《" + Plain(trait) + "》") }

// IconTag returns the tag of a trigger icon.
func IconTag(icon string) string { return fold("【" + icon + "】") }

func fold(text string) string { return strings.ToLower(strings.ReplaceAll(text, " ", "")) }

// tokenize splits a plain text, and leaves out its reminders.
func tokenize(text string) []token {
	var tokens []token
	for rest := []rune(text); len(rest) > 0; {
		size := tokenSize(rest)
		piece := string(rest[:size])
		rest = rest[size:]
		word, replaced := synonyms[fold(piece)]
		if !replaced {
			word = fold(piece)
		}
		switch {
		case word == "" || isReminder(word):
		case word == "another":
			tokens = append(tokens, token{word: "1"}, token{word: "other"})
		case size > 2 && word[0] == '"':
			tokens = append(tokens, token{word, strings.TrimSpace(piece[1 : len(piece)-1])})
		default:
			tokens = append(tokens, token{word: word})
		}
	}
	return tokens
}

// isReminder tells a parenthesis of prose from a cost in stock, such as (2).
func isReminder(word string) bool {
	return word[0] == '(' && strings.ContainsFunc(word, unicode.IsLetter)
}

var closers = map[rune]rune{'(': ')', '【': '】', '《': '》'}

func tokenSize(text []rune) int {
	first := text[0]
	switch {
	case first == '"':
		return quotationSize(text)
	case closers[first] != 0:
		return bracketSize(text)
	case unicode.IsDigit(first):
		return runSize(text, unicode.IsDigit)
	case unicode.IsLetter(first):
		return runSize(text, func(r rune) bool { return unicode.IsLetter(r) || r == '\'' })
	}
	return 1
}

func runSize(text []rune, belongs func(rune) bool) int {
	size := 1
	for size < len(text) && belongs(text[size]) {
		size++
	}
	return size
}

// bracketSize takes only the bracket if it is never closed, so that the line fails.
func bracketSize(text []rune) int {
	depth := 0
	for i, r := range text {
		switch r {
		case text[0]:
			depth++
		case closers[text[0]]:
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 1
}

// quotationSize allows nested quotes. One opens after a space or another opening quote.
func quotationSize(text []rune) int {
	depth, opened := 1, true
	for i := 1; i < len(text); i++ {
		if text[i] != '"' {
			opened = text[i] == ' ' || text[i] == '/'
			continue
		}
		opened = opened && i+1 < len(text) && text[i+1] != ' '
		if opened {
			depth++
		} else {
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return 1
}
