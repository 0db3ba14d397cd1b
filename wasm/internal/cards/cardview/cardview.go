// Package cardview draws cards, skills and totals, the same way on every screen.
package cardview

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// Name returns a card's rarity and name for a row of a list.
func Name(card dataset.CardID) ui.Node {
	return h.Span(h.Class("card-name"), h.Span(h.Class("stars rarity-"+strconv.Itoa(card.Rarity)), g.Text(Stars(card.Rarity))), g.Text(" "+card.Name))
}

// Title returns a name for a card's face, with a variant such as "[Padawan]" under it.
func Title(name string) ui.Node {
	name, variant, hasVariant := strings.Cut(name, " [")
	return h.B(g.Text(name+" "), g.If(hasVariant, h.Small(g.Text("["+variant+" "))))
}

// SkillChip returns a skill at a level.
func SkillChip(nickname string, level int, class string, more ...ui.Node) ui.Node {
	return g.Group{h.Span(h.Class("chip "+class), g.Group(more), g.Text(nickname+" "), h.B(ui.Int(level))), g.Text(" ")}
}

// GoalChips returns a [SkillChip] for each goal.
func GoalChips(goals []solver.Goal) ui.Node {
	return g.Map(goals, func(goal solver.Goal) ui.Node { return SkillChip(goal.Skill, goal.Level, "") })
}

// RarityChoices returns "All", which is rarity 0, and then each rarity.
func RarityChoices(chosen int, choose func(rarity int) action.Click) []ui.Choice {
	choices := []ui.Choice{{Label: "All", Click: choose(0), Chosen: chosen == 0}}
	for rarity := dataset.MaxRarity; rarity >= dataset.MinRarity; rarity-- {
		choices = append(choices, ui.Choice{Label: Stars(rarity), Click: choose(rarity), Chosen: chosen == rarity})
	}
	return choices
}

// StateChoices returns each state up to the highest.
func StateChoices(highest, chosen dataset.State, choose func(dataset.State) action.Click) []ui.Choice {
	var choices []ui.Choice
	for state := dataset.Base; state <= highest; state++ {
		choices = append(choices, ui.Choice{Label: state.String(), Click: choose(state), Chosen: state == chosen})
	}
	return choices
}

// StateChooser returns a segment for each state that a card can reach.
func StateChooser(card solver.Placed, choose func(dataset.State) action.Click) ui.Node {
	return ui.Segmented("State of "+Label(card.CardID), StateChoices(card.BestState(), card.State, choose)...)
}

// Completions returns a datalist of the first cards that match what is typed.
func Completions(set *dataset.Set, id, typed string) ui.Node {
	const offered = 8
	var matches []dataset.Card
	if typed != "" {
		matches, _ = set.Search(dataset.Filter{Name: typed})
	}
	return h.DataList(h.ID(id), g.Map(matches[:min(len(matches), offered)], func(card dataset.Card) ui.Node { return h.Option(h.Value(card.String())) }))
}
