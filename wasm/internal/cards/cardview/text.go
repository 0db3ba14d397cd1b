package cardview

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver"
)

// Stars returns a rarity as "4★".
func Stars(rarity int) string { return strconv.Itoa(rarity) + "★" }

// Label returns a card's rarity and name.
func Label(card dataset.CardID) string { return Stars(card.Rarity) + " " + card.Name }

// Placement returns a [Label] and, unless it is the base, the card's state.
func Placement(card solver.Placement) string {
	if card.State == dataset.Base {
		return Label(card.Card)
	}
	return Label(card.Card) + " (" + card.State.String() + ")"
}

var pageForms = strings.NewReplacer(
	"1* ", "1★ ", "2* ", "2★ ", "3* ", "3★ ", "4* ", "4★ ", "5* ", "5★ ",
	"@base", " (base)", "@evo1", " (evo1)", "@evo2", " (evo2)", "@emax", " (emax)", "@awakened", " (awakened)")

// Words writes the cards in a text of the solver's as the page does.
func Words(text string) string { return pageForms.Replace(text) }

// SkillTitle returns a skill's name, and its nickname if that differs.
func SkillTitle(skill dataset.Skill) string {
	if skill.Nickname == skill.Name {
		return skill.Name
	}
	return skill.Name + " (" + skill.Nickname + ")"
}

// Active returns the levels that are above 0.
func Active(levels []solver.Goal) []solver.Goal {
	var active []solver.Goal
	for _, goal := range levels {
		if goal.Level > 0 {
			active = append(active, goal)
		}
	}
	return active
}

// Levels returns "HP 5, Null 1", without skills of level 0.
func Levels(levels []solver.Goal) string {
	var words []string
	for _, goal := range Active(levels) {
		words = append(words, fmt.Sprint(goal.Skill, " ", goal.Level))
	}
	if words == nil {
		return "No skill"
	}
	return strings.Join(words, ", ")
}

// LevelsSetting returns levels as a link or a hook has them, such as "HP:5,Null:1".
func LevelsSetting(levels []solver.Goal) string {
	var items []string
	for _, goal := range Active(levels) {
		items = append(items, fmt.Sprint(goal.Skill, ":", goal.Level))
	}
	return strings.Join(items, ",")
}

// DeckText returns a deck's levels and cost, and then a line for each card.
func DeckText(deck solver.RatedBuild) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s at cost %d\n", Levels(deck.Levels), deck.Cost)
	for _, card := range deck.Cards {
		text.WriteString(Placement(card.Placement()) + "\n")
	}
	return text.String()
}

// Rated returns cards with their cost and levels.
func Rated(set *dataset.Set, cards []solver.Placed) solver.RatedBuild {
	rating := solver.Rate(set, cards)
	return solver.RatedBuild{Build: solver.Build{Cost: rating.Cost, Cards: cards}, Levels: rating.Levels()}
}

// ByWeight returns the skills of some weights, those that matter most first.
func ByWeight(weights map[string]int) []string {
	skills := slices.Sorted(maps.Keys(weights))
	lists.SortBy(skills, func(a, b string) int { return weights[b] - weights[a] })
	return skills
}
