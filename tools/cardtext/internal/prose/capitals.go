package prose

import (
	"slices"
	"strings"
)

// Encoded text is ASCII, so these go by bytes.

func isLower(char byte) bool { return 'a' <= char && char <= 'z' }

// Capitalize makes a text's first character a capital, if it is a letter.
func Capitalize(text string) string {
	if text == "" || !isLower(text[0]) {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// restoreCapitals gives a line those of a printed card, as far as its marks tell.
func restoreCapitals(line Line) {
	// A sentence may run across symbols, so the line is taken whole.
	var whole strings.Builder
	for _, span := range line {
		whole.WriteString(span.Text)
		if span.Kind == Symbols {
			whole.WriteByte('{')
		}
	}
	text := capitalizeStarts(capitalizeTokenNames(capitalizeChapters(whole.String())))
	for i, span := range line {
		line[i].Text, text = text[:len(span.Text)], text[len(span.Text):]
		if span.Kind == Symbols {
			text = text[1:]
		}
	}
}

// capitalizeChapters finds the Roman numerals that start a line of a Saga.
func capitalizeChapters(text string) string {
	chapters, _, found := strings.Cut(text, " ~")
	if !found || strings.Trim(chapters, "ivxX, ") != "" {
		return text
	}
	return strings.ToUpper(chapters) + text[len(chapters):]
}

// capitalizeTokenNames finds the name in "create orla's lantern, a legendary artifact token".
func capitalizeTokenNames(text string) string {
	const verb, description = "create ", ", a legendary "
	if !strings.Contains(text, description) {
		return text
	}
	parts := strings.Split(text, verb)
	for i := 1; i < len(parts); i++ {
		name, _, found := strings.Cut(parts[i], description)
		if found && !strings.ContainsAny(name, `.:"`) && !strings.Contains(name, " token") {
			parts[i] = Title(name) + parts[i][len(name):]
		}
	}
	return strings.Join(parts, verb)
}

func capitalizeStarts(text string) string {
	chars := []byte(text)
	for i, char := range chars {
		startsWord := isLower(char) && (i == 0 || !isLower(text[i-1]))
		if startsWord && (startsSentence(text[:i]) || startsCost(text[:i], text[i:])) {
			chars[i] -= 'a' - 'A'
		}
	}
	return string(chars)
}

// sentenceMarks end a sentence or a cost, or open an option, a chapter or a quoted ability.
var sentenceMarks = []string{". ", `." `, ": ", "= ", " ~ ", ` "`}

func startsSentence(before string) bool {
	follows := func(mark string) bool { return strings.HasSuffix(before, mark) }
	// A quote after "the" is a term, as in: the "legend rule".
	return before == "" || before == `"` || slices.ContainsFunc(sentenceMarks, follows) && !follows(`he "`)
}

// costVerbs start a cost that is more than symbols.
var costVerbs = strings.Fields("behold collect discard draw exert exile mill pay put remove return reveal sacrifice tap untap")

// startsCost finds the verbs in "ward~pay 2 life" and "{T}, sacrifice a land: scry 1".
func startsCost(before, text string) bool {
	afterKeyword := strings.HasSuffix(before, "~")
	if !afterKeyword && !strings.HasSuffix(before, ", ") {
		return false
	}
	verb, _, _ := strings.Cut(text, " ")
	if !slices.Contains(costVerbs, verb) {
		return false
	}
	end := strings.IndexAny(text, `:."`)
	return afterKeyword || end >= 0 && text[end] == ':'
}

var smallWords = strings.Fields("a an and as at but by for from in into of on or the to upon with")

// Title returns a name or a list of types in title case.
func Title(text string) string {
	var title strings.Builder
	for start := 0; start < len(text); {
		end := len(text)
		if size := strings.IndexAny(text[start:], ` -~"`); size >= 0 {
			end = start + size
		}
		word := text[start:end]
		if start == 0 || end == len(text) || !slices.Contains(smallWords, word) {
			word = Capitalize(word)
		}
		title.WriteString(word + text[end:min(end+1, len(text))])
		start = end + 1
	}
	return title.String()
}
