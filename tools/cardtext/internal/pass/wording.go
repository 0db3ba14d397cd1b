package pass

import (
	"bytes"
	"regexp"
	"slices"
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

// markName writes @ where a card means itself. "Named Orla" means any card of
// that name, and in "Exile target creature" a card called Exile is a verb.
func (f Face) markName(text string) string {
	meansItself := func(before, after string) bool {
		return !hasSuffix(before, "named ", "name is still ") && !strings.HasPrefix(after, " target")
	}
	text = replaceWords(text, f.Name, "@", meansItself)
	short := f.shortName()
	return replaceWords(text, short, "@", func(before, after string) bool {
		return meansItself(before, after) && !startsWithWords(after, f.Name[len(short):])
	})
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
