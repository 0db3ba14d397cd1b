package pass

import (
	"regexp"
	"slices"
	"strings"

	"supportdeck/tools/cardtext/internal/number"
	"supportdeck/tools/cardtext/internal/split"
)

// These passes work on whole lines.

var choice = regexp.MustCompile(`\bchooses? (one|two|three|four)\b(.*)((?:\n•.*)+)`)

// foldChoices puts a choice and its options on one line, so that they move together.
func foldChoices(text string) string {
	if !strings.Contains(text, "\n•") {
		return text
	}
	return choice.ReplaceAllStringFunc(text, func(whole string) string {
		parts := choice.FindStringSubmatch(whole)
		count, _ := number.FromWords(parts[1])
		rest := strings.TrimSuffix(strings.TrimRight(parts[2], " \t\r"), " —")
		if rest == " or both" || rest == " or more" {
			count, rest = 0, ""
		}
		return "[" + number.Unary(int(count)) + rest + " " + strings.Join(split.Trimmed(parts[3], "\n"), " ") + "]"
	})
}

// arrangeLines gives each keyword a line, and each sort of line its place.
func (f Face) arrangeLines(text string) string {
	var equips, others []string
	for _, line := range split.Trimmed(text, "\n") {
		if isEquipCost(line) {
			equips = append(equips, line)
		} else {
			others = append(others, line)
		}
	}
	lines := slices.Concat(equips, others)
	// On a card with levels or a table, a line's place is part of its meaning.
	if !f.KeepLineOrder && !contains(text, "level up", "level &", "station &", "|") {
		lines = reorder(lines)
	}
	return strings.Join(lines, `\`)
}

func isEquipCost(line string) bool {
	cost, found := strings.CutPrefix(line, "equip {")
	return found && strings.IndexByte(cost, '}') == len(cost)-1 || strings.HasPrefix(line, "equip—")
}

func reorder(lines []string) []string {
	var opening, keywords, abilities, closing []string
	for _, line := range lines {
		found := keywordsOf(line)
		if found == nil {
			abilities = append(abilities, line)
		}
		for _, keyword := range found {
			switch {
			case hasPrefix(keyword, "equip", "enchant"):
				opening = append(opening, keyword)
			case hasPrefix(keyword, "countertype", "kicker", "multikicker"):
				closing = append(closing, keyword)
			default:
				keywords = append(keywords, keyword)
			}
		}
	}
	return slices.Concat(opening, keywords, abilities, closing)
}

// keywordsOf returns nil for a line that is not of keywords.
func keywordsOf(line string) []string {
	isList := !strings.Contains(line, ".") && !strings.HasPrefix(line, "•") && !strings.HasSuffix(line, "—")
	switch {
	case isList && !hasPrefix(line, "enchant ", "partner with"):
		return splitKeywords(line)
	case isList, strings.Contains(line, "—") && !strings.Contains(line, " —"):
		return []string{line}
	}
	return nil
}

func splitKeywords(line string) (keywords []string) {
	start := 0
	for i := range len(line) {
		if hasPrefix(line[i:], ", ", "; ") && !startsWithWords(line[i+2:], "where", "and", "from") {
			keywords, start = append(keywords, line[start:i]), i+2
		}
	}
	return split.Trimmed(strings.Join(append(keywords, line[start:]), "\n"), "\n")
}
