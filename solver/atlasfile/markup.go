package atlasfile

import (
	"fmt"
	"strings"
)

// A markup is a text language with tables.
type markup struct {
	escape      *strings.Replacer
	header, row func(cells []string) string
	end         string
}

var markdown = markup{
	// Beyond CommonMark, hosts read ~ as struck out, ^ as raised and $ as maths,
	// and make links and emoji of what has ".", ":" or "@".
	escape: escaper("\\`*_[]<>&|~^$.:@", func(mark rune) string { return `\` + string(mark) }),
	header: func(cells []string) string {
		return markdownRow(cells) + strings.Repeat("| --: ", len(cells)-1) + "| --- |\n"
	},
	row: markdownRow,
}

func markdownRow(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

var wikitext = markup{
	// These make links, templates, tags, cells, emphasis, signatures and switches.
	escape: escaper("[]{}<>&|!'~_:", func(mark rune) string { return fmt.Sprintf("&#%d;", mark) }),
	header: func(cells []string) string {
		return "{| class=\"wikitable sortable\"\n! " + strings.Join(cells, " !! ") + "\n"
	},
	row: func(cells []string) string { return "|-\n| " + strings.Join(cells, " || ") + "\n" },
	end: "|}\n",
}

func escaper(marks string, escaped func(mark rune) string) *strings.Replacer {
	var pairs []string
	for _, mark := range marks {
		pairs = append(pairs, string(mark), escaped(mark))
	}
	return strings.NewReplacer(pairs...)
}
