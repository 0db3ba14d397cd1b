package prose

import (
	"regexp"
	"slices"
	"strings"
)

// One mark stands for the dash, the hyphen and a level's plus. What follows it tells which.
var (
	beforeCost = regexp.MustCompile(`~((?i:` + strings.Join(costVerbs, "|") + `) )`)
	inWord     = regexp.MustCompile(`~\b`)
	lastLevel  = regexp.MustCompile(`^(Level \d+)~$`)
	originals  = strings.NewReplacer("=", "•", "~", "—")
)

// Printed returns a polished line with the marks that encoding replaced.
func Printed(line Line) Line {
	line = slices.Clone(line)
	for i, span := range line {
		if span.Kind == Words {
			text := lastLevel.ReplaceAllString(span.Text, "$1+")
			text = beforeCost.ReplaceAllString(text, "—$1")
			line[i].Text = originals.Replace(inWord.ReplaceAllString(text, "-"))
		}
	}
	return line
}
