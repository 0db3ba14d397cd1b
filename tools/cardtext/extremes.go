package cardtext

import (
	"strconv"
	"strings"

	"supportdeck/tools/cardtext/internal/prose"
)

// An Extreme is the first card that has the most or least of something.
type Extreme struct {
	Title string `json:"title"`
	// Name is the card's, and Value is what it has.
	Name  string `json:"name"`
	Value string `json:"value"`
}

// measures give a face's value and its size. A face whose value is "" has none.
var measures = []struct {
	least, most string
	of          func(front) (value string, size int)
}{
	{"Shortest name", "Longest name", func(f front) (string, int) { return byLength(f.Name) }},
	{"Shortest type", "Longest type", func(f front) (string, int) {
		return byLength(markUp(new(DecodeOptions).types(f.Face, strings.TrimSpace), plainMarkup))
	}},
	{"Lowest cost", "Highest cost", func(f front) (string, int) { return f.printedCost(), f.manaValue() }},
	{"Lowest power", "Highest power", func(f front) (string, int) {
		power, _, _ := strings.Cut(f.PowerToughness, "/")
		return byFigure(power)
	}},
	{"Lowest toughness", "Highest toughness", func(f front) (string, int) {
		_, toughness, _ := strings.Cut(f.PowerToughness, "/")
		return byFigure(toughness)
	}},
	{"Shortest text", "Longest text", func(f front) (string, int) { return byLength(strings.Join(f.lines, ` \ `)) }},
}

func byLength(text string) (string, int) { return text, len(text) }

// byFigure has no value for the likes of "1+*".
func byFigure(encoded string) (string, int) {
	figure := prose.Figures(encoded)
	size, err := strconv.Atoi(figure)
	if err != nil {
		return "", 0
	}
	return figure, size
}

func extremes(faces []front) []Extreme {
	found := []Extreme{}
	for _, measure := range measures {
		var (
			least, most       Extreme
			smallest, largest int
		)
		for _, face := range faces {
			value, size := measure.of(face)
			if value != "" && (least.Value == "" || size < smallest) {
				least, smallest = Extreme{measure.least, face.Name, value}, size
			}
			if value != "" && (most.Value == "" || size > largest) {
				most, largest = Extreme{measure.most, face.Name, value}, size
			}
		}
		if least.Value != "" {
			found = append(found, least, most)
		}
	}
	return found
}
