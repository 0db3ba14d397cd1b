package cardtext

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"supportdeck/tools/cardtext/internal/mana"
	"supportdeck/tools/cardtext/internal/prose"
)

// A Summary describes a corpus. All but its counts is of the valid cards' front faces.
type Summary struct {
	Counts
	DistinctNames int     `json:"distinct_names"`
	Tables        []Table `json:"tables"`
	// DuplicateNames has the most repeated first.
	DuplicateNames []Row     `json:"duplicate_names"`
	Extremes       []Extreme `json:"extremes"`
}

// A Table counts the cards that have each value of something.
type Table struct {
	Title string `json:"title"`
	// Values is how many there are. A table of more than twenty has rows for the ten commonest.
	Values int   `json:"values"`
	Rows   []Row `json:"rows"`
}

// shortTable is the most values that a table shows in full.
const shortTable = 20

// A Row is a value, and how many cards have it.
type Row struct {
	Value string `json:"value"`
	Cards int    `json:"cards"`
}

// A front is a card's front face, with its text decoded once for all that count it.
type front struct {
	*Face
	lines []string
}

// topics are the tables, and what a face counts for in each.
var topics = []struct {
	title  string
	values func(front) []string
	// order is nil for the commonest first.
	order func(a, b string) int
}{
	{"Colours", func(f front) []string { return strings.Split(cmp.Or(f.colours(), colourless), "") }, byColour},
	{"Number of colours", func(f front) []string { return decimal(len(f.colours())) }, byNumber},
	{"Types", func(f front) []string { return strings.Fields(f.Types) }, nil},
	{"Supertypes", func(f front) []string { return strings.Fields(f.Supertypes) }, nil},
	{"Subtypes", func(f front) []string { return strings.Fields(f.Subtypes) }, nil},
	{"Mana values", func(f front) []string { return decimal(f.manaValue()) }, byNumber},
	{"Costs", func(f front) []string { return []string{f.printedCost()} }, nil},
	{"Power and toughness", func(f front) []string { return []string{prose.Figures(f.PowerToughness)} }, nil},
	{"Loyalty", func(f front) []string { return []string{prose.Figures(f.Loyalty)} }, byNumber},
	{"Number of text lines", func(f front) []string { return decimal(len(f.lines)) }, byNumber},
	{"Text lines", func(f front) []string { return f.lines }, nil},
}

const colourless = "A"

// Summarize describes a corpus.
func Summarize(corpus Corpus) Summary {
	var fronts []front
	for _, card := range corpus.Cards {
		if card.Status == Valid {
			face := &card.Faces[0]
			fronts = append(fronts, front{face, face.textLines()})
		}
	}
	names := tally(fronts, func(f front) []string { return []string{f.Name} })
	summary := Summary{
		Counts: corpus.Counts(), DistinctNames: len(names), Extremes: extremes(fronts),
		DuplicateNames: slices.DeleteFunc(names, func(row Row) bool { return row.Cards == 1 }),
	}
	for _, topic := range topics {
		rows := tally(fronts, topic.values)
		table := Table{topic.title, len(rows), rows}
		if len(rows) > shortTable {
			table.Rows = rows[:10]
		} else if topic.order != nil {
			slices.SortFunc(rows, func(a, b Row) int { return topic.order(a.Value, b.Value) })
		}
		summary.Tables = append(summary.Tables, table)
	}
	return summary
}

// tally counts a face once for each of its values but "", and puts the commonest first.
func tally(faces []front, values func(front) []string) []Row {
	counts := map[string]int{}
	for _, face := range faces {
		for _, value := range slices.Compact(slices.Sorted(slices.Values(values(face)))) {
			counts[value]++
		}
	}
	delete(counts, "")
	rows := make([]Row, 0, len(counts))
	for value, cards := range counts {
		rows = append(rows, Row{value, cards})
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(cmp.Compare(b.Cards, a.Cards), cmp.Compare(a.Value, b.Value)) })
	return rows
}

func decimal(n int) []string { return []string{strconv.Itoa(n)} }

func byNumber(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

func byColour(a, b string) int {
	return cmp.Compare(strings.Index(mana.Colours+colourless, a), strings.Index(mana.Colours+colourless, b))
}

func (f *Face) manaValue() int {
	cost, _ := mana.Parse(f.Cost)
	return cost.Value()
}

// printedCost is the same however the symbols were shuffled.
func (f *Face) printedCost() string {
	if f.Cost == "" {
		return ""
	}
	return markUp(prose.Cost(mana.Cost(sortedSymbols(f.Cost)).String()), plainMarkup)
}

func (f *Face) textLines() (lines []string) {
	for _, line := range prose.Plain(f.Text) {
		lines = append(lines, markUp(line, plainMarkup))
	}
	return lines
}
