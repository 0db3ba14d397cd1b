package prose

import (
	"regexp"
	"slices"
	"strings"
)

var (
	originals = strings.NewReplacer("uncast", "counter", "Uncast", "Counter", "=", "•", "~", "—")
	compound  = regexp.MustCompile(`\w+(~\w+)+`)
	// keywordWithCost matches the start of "Ward~pay 2 life." and "Cumulative upkeep~sacrifice a land."
	keywordWithCost = regexp.MustCompile(`^(?:\w+ )?([A-Za-z]+)~`)
	// These start compounds, and are no keyword's last word.
	prefixes = []string{"non", "face", "double", "assembly", "phased"}
)

// Printed returns a polished line with the words and marks that encoding replaced.
// A "~" within a word is taken for a hyphen, unless it parts a keyword from its cost.
func Printed(line Line) Line {
	line = slices.Clone(line)
	for i, span := range line {
		if span.Kind != Words {
			continue
		}
		text := span.Text
		if parts := keywordWithCost.FindStringSubmatch(text); i == 0 && parts != nil && !slices.Contains(prefixes, strings.ToLower(parts[1])) {
			text = strings.Replace(text, "~", "—", 1)
		}
		text = compound.ReplaceAllStringFunc(text, func(word string) string { return strings.ReplaceAll(word, "~", "-") })
		line[i].Text = originals.Replace(text)
	}
	return line
}
