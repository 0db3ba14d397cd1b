package cardtext

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestSummary(t *testing.T) {
	summary := Summarize(read(t, strings.Join([]string{
		"|1newt|5creature|6newt|3{XX2WGG}|8thirty/*|9reach\\haste|\n|1back|5land|",
		"|1newt|5artifact creature|3{GG2WXX}|8-&^/&^|9reach|",
		"|1long bog|4basic|5land|",
		"|1invalid|", "|3unparsed|",
	}, "\n\n"), ReadOptions{}))
	equal(t, summary.Counts, Counts{Valid: 3, Invalid: 1, Unparsed: 1})
	equal(t, summary.DistinctNames, 2)
	equal(t, summary.DuplicateNames, []Row{{"newt", 2}})
	for title, want := range map[string][]Row{
		"Colours":              {{"W", 2}, {"G", 2}, {"A", 1}},
		"Number of colours":    {{"0", 1}, {"2", 2}},
		"Types":                {{"creature", 2}, {"artifact", 1}, {"land", 1}},
		"Supertypes":           {{"basic", 1}},
		"Mana values":          {{"0", 1}, {"3", 2}},
		"Costs":                {{"{2/W}{G}{X}", 2}},
		"Power and toughness":  {{"-1/1", 1}, {"30/*", 1}},
		"Number of text lines": {{"0", 1}, {"1", 1}, {"2", 1}},
		"Text lines":           {{"reach", 2}, {"haste", 1}},
	} {
		equal(t, table(summary, title), want)
	}
	for _, want := range []Extreme{{"Longest name", "long bog", "long bog"}, {"Lowest power", "newt", "-1"}, {"Highest power", "newt", "30"}, {"Highest toughness", "newt", "1"}} {
		if !slices.Contains(summary.Extremes, want) {
			t.Errorf("%v is not among %v", want, summary.Extremes)
		}
	}
}

func TestLongTablesShowTheTopTen(t *testing.T) {
	text := "|1a|5land|6z|\n\n"
	for letter := 'a'; letter <= 'z'; letter++ {
		text += fmt.Sprintf("|1a|5land|6%c|\n\n", letter)
	}
	rows := table(Summarize(read(t, text, ReadOptions{})), "Subtypes")
	equal(t, len(rows), 10)
	equal(t, rows[:2], []Row{{"z", 2}, {"a", 1}})
}
