package pass

import (
	"bytes"
	"regexp"
	"strings"
)

// These passes work on printed text, and leave one wording for each idea.

// dropReminders deletes what is in parentheses, with one space before it.
func dropReminders(text string) string {
	if !strings.Contains(text, "(") {
		return text
	}
	var (
		kept   []byte
		opened []int
	)
	for _, char := range []byte(text) {
		if last := len(opened) - 1; char == ')' && last >= 0 {
			kept, opened = bytes.TrimSuffix(kept[:opened[last]], []byte(" ")), opened[:last]
			continue
		}
		if char == '(' {
			opened = append(opened, len(kept))
		}
		kept = append(kept, char)
	}
	return string(kept)
}

// lowerCase also rids planeswalkers of their pronouns.
func lowerCase(text string) string {
	text = strings.ToLower(text)
	text = replaceWords(text, "to him", "to @", func(_, after string) bool { return hasPrefix(after, ".", " this") })
	text = replaceWords(text, "to himself", "to itself", anywhere)
	return replaceWords(text, "he's", "@ is", anywhere)
}

var (
	selfNouns   = strings.Fields("artifact aura battle card case class creature enchantment equipment land permanent room saga siege spacecraft spell vehicle")
	loyaltyCost = regexp.MustCompile(`\[([-+−]?(?:\d+|x))\]:`)
)

// unifyWording undoes the changes of wording that would split a corpus by age.
func (f Face) unifyWording(text string) string {
	if f.Modern && strings.Contains(text, "this ") {
		// A quoted ability is another object's, so its "this" is not this card.
		parts := strings.Split(text, `"`)
		for outside := 0; outside < len(parts); outside += 2 {
			for _, noun := range selfNouns {
				parts[outside] = replaceWords(parts[outside], "this "+noun, "@", anywhere)
			}
		}
		text = strings.Join(parts, `"`)
	}
	if strings.Contains(text, "]:") {
		text = loyaltyCost.ReplaceAllString(text, "$1:")
	}
	if f.Classic {
		missing := func(_, after string) bool { return !strings.HasPrefix(after, " the battlefield") }
		text = replaceWords(text, "enter", "enter the battlefield", missing)
		text = replaceWords(text, "enters", "enters the battlefield", missing)
		text = strings.ReplaceAll(text, "mana value", "converted mana cost")
	}
	return text
}
