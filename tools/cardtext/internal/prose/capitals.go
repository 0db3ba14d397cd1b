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

// capitalizeSentences starts the line, each sentence and each option with a capital.
func capitalizeSentences(line Line) {
	for i, span := range line {
		chars := []byte(span.Text)
		for j, char := range chars {
			before := strings.TrimSuffix(span.Text[:j], `"`)
			if isLower(char) && (i == 0 && before == "" || strings.HasSuffix(before, ". ") || strings.HasSuffix(before, `." `) || strings.HasSuffix(before, "= ")) {
				chars[j] -= 'a' - 'A'
			}
		}
		line[i].Text = string(chars)
	}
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
