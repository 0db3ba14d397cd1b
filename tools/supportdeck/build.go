package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// A buildJSON is real cards, as every command prints them.
type buildJSON struct {
	Cost   int            `json:"cost"`
	Cards  []cardJSON     `json:"cards"`
	Levels map[string]int `json:"levels"`
}

type cardJSON struct {
	Name   string `json:"name"`
	Rarity int    `json:"rarity"`
	State  string `json:"state"`
}

func newBuildJSON(build solver.Build, levels []solver.Goal) buildJSON {
	out := buildJSON{Cost: build.Cost, Cards: make([]cardJSON, len(build.Cards)), Levels: goalsJSON(levels)}
	for i, card := range build.Cards {
		out.Cards[i] = newCardJSON(card)
	}
	return out
}

func newCardJSON(card solver.Placed) cardJSON {
	return cardJSON{card.Name, card.Rarity, card.State.String()}
}

func goalsJSON(goals []solver.Goal) map[string]int {
	levels := make(map[string]int, len(goals))
	for _, goal := range goals {
		levels[goal.Skill] = goal.Level
	}
	return levels
}

func activeSkillsText(levels []solver.Goal) string {
	return goalsText(slices.DeleteFunc(slices.Clone(levels), func(goal solver.Goal) bool { return goal.Level == 0 }))
}

func goalsText(goals []solver.Goal) string {
	texts := make([]string, len(goals))
	for i, goal := range goals {
		texts[i] = fmt.Sprintf("%s %d", goal.Skill, goal.Level)
	}
	return strings.Join(texts, ", ")
}

func cardRows(set *dataset.Set, cards []solver.Placed) [][]string {
	rows := make([][]string, len(cards))
	for i, card := range cards {
		rows[i] = []string{card.String(), card.State.String(), strconv.Itoa(card.CostAt(card.State)), strings.Join(set.Names(card.Affiliations), ", ")}
	}
	return rows
}

// printBuild prints a heading and the levels, and then the cards with what they carry.
func (a *app) printBuild(set *dataset.Set, heading string, build solver.RatedBuild) error {
	carried := make([][]string, len(build.Cards))
	for _, rated := range solver.Rate(set, build.Cards).Skills {
		if rated.Level > 0 {
			slot := slices.IndexFunc(build.Cards, func(card solver.Placed) bool { return card.Card == rated.Carrier.Card })
			carried[slot] = append(carried[slot], rated.Skill.Nickname)
		}
	}
	rows := cardRows(set, build.Cards)
	for slot, skills := range carried {
		if len(skills) > 0 {
			rows[slot] = append(rows[slot], "carries "+strings.Join(skills, ", "))
		}
	}
	fmt.Fprintf(a.out, "%s: %s\n", heading, activeSkillsText(build.Levels))
	return a.printCards(set, rows, build.Levels)
}

// printCards prints a deck's rows, and marks the opposed pairs among its levels.
func (a *app) printCards(set *dataset.Set, rows [][]string, levels []solver.Goal) error {
	if err := a.printTable(rows); err != nil {
		return err
	}
	a.printPairs(set, levels)
	return nil
}

func (a *app) printPairs(set *dataset.Set, levels []solver.Goal) {
	for _, pair := range solver.HeldPairs(set.Notes.Opposed, levels) {
		fmt.Fprintf(a.out, "  Opposed: %s work against each other.\n", pair)
	}
}
