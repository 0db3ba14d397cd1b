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
	escape: escaper("\\`*_[]<>&|~^$.:@", func(mark rune) string {
		// Some readers end a cell at a pipe even after a backslash.
		if mark == '|' {
			return "&#124;"
		}
		return `\` + string(mark)
	}),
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

// pages returns whole tables of at most that many bytes, but of at least one row each.
func (m markup) pages(t Table, maxBytes int) []string {
	headings := append(t.headings("Formation CAP", "Cost"), "Cards")
	for i, heading := range headings {
		headings[i] = m.escape.Replace(heading)
	}
	var pages []string
	header := m.header(headings)
	page := []byte(header)
	for i := range t.Rows {
		deck := m.escape.Replace(strings.Join(cards(&t.Rows[i]), ", "))
		row := m.row(append(t.numbers(&t.Rows[i]), deck))
		if len(page) > len(header) && len(page)+len(row)+len(m.end) > maxBytes {
			pages = append(pages, string(page)+m.end)
			page = page[:len(header)]
		}
		page = append(page, row...)
	}
	return append(pages, string(page)+m.end)
}

func escaper(marks string, escaped func(mark rune) string) *strings.Replacer {
	var pairs []string
	for _, mark := range marks {
		pairs = append(pairs, string(mark), escaped(mark))
	}
	return strings.NewReplacer(pairs...)
}
