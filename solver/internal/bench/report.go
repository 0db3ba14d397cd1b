package main

import (
	"fmt"
	"slices"
	"strings"

	"supportdeck/solver"
)

func report(listed, drawn, owned []*trial, browser visit, writeRate float64) {
	fmt.Printf("\nChromium %s.\n\n", browser.Version)
	fmt.Println("| Query | Decks | Native | By tap | By link | HiGHS | Brute force | 400 cards |")
	fmt.Println("| --- | --: | --: | --: | --: | --: | --: | --: |")
	for i, t := range listed {
		fmt.Printf("| %s | %s | %s | %s | %s | %s | %s | %s |\n",
			queryName(t.query), t.native.Count, t.native, t.tapped, t.linked, t.highs, t.bruteForce, owned[i].linked)
	}

	fmt.Println("\n| Total of | Native | By tap | By link | HiGHS | HiGHS ÷ by tap | HiGHS ÷ by link |\n| --- | --: | --: | --: | --: | --: | --: |")
	uncapped := slices.DeleteFunc(slices.Clone(listed), func(t *trial) bool { return t.query.Capped() })
	printTotals(fmt.Sprint("the ", len(uncapped), " uncapped queries"), uncapped)
	printTotals(fmt.Sprint(len(drawn), " random queries of 2 to 7 skills"), drawn)
	fmt.Printf("\nThe page and its workers: %.0f MB.\nA classic file, natively: %.0f decks a second.\n", browser.Megabytes, writeRate)
}

func (o *outcome) String() string {
	if o == nil {
		return "–"
	}
	return figure(o.Milliseconds)
}

func printTotals(name string, trials []*trial) {
	var native, tapped, linked, highs outcome
	for _, t := range trials {
		native.Milliseconds += t.native.Milliseconds
		tapped.Milliseconds += t.tapped.Milliseconds
		linked.Milliseconds += t.linked.Milliseconds
		if t.highs != nil {
			highs.Milliseconds += t.highs.Milliseconds
		}
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s | %s |\n",
		name, &native, &tapped, &linked, &highs, figure(highs.Milliseconds/tapped.Milliseconds), figure(highs.Milliseconds/linked.Milliseconds))
}

// figure writes a measurement, or a dash for one that was not made.
func figure(value float64) string {
	switch {
	case !(value > 0): // also for 0 ÷ 0
		return "–"
	case value < 100:
		return fmt.Sprintf("%.1f", value)
	}
	return fmt.Sprintf("%.0f", value)
}

func queryName(q solver.Query) string {
	q.Collection = nil
	return strings.NewReplacer("skills=", "", "&max-cost=", ", cap ", ",", " ").Replace(settings(q))
}
