// Package cardview draws cards, skills and totals, the same way on every screen.
package cardview

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// Stars returns a rarity as "4★".
func Stars(rarity int) string { return strconv.Itoa(rarity) + "★" }

// Label returns a card's rarity and name as plain text.
func Label(card dataset.CardID) string { return Stars(card.Rarity) + " " + card.Name }

// Placement returns a [Label] and, unless it is the base, the card's state.
func Placement(card solver.Placement) string {
	if card.State == dataset.Base {
		return Label(card.Card)
	}
	return Label(card.Card) + " (" + card.State.String() + ")"
}

// Name returns a card's rarity and name for a row of a list.
func Name(card dataset.CardID) ui.Node {
	return h.Span(h.Class("card-name"), h.Span(h.Class("stars rarity-"+strconv.Itoa(card.Rarity)), g.Text(Stars(card.Rarity))), g.Text(" "+card.Name))
}

// Affiliations returns a card's affiliations as small print.
func Affiliations(set *dataset.Set, card dataset.Card) ui.Node {
	return h.Small(g.Text(strings.Join(set.Names(card.Affiliations), " · ")))
}

var starred = strings.NewReplacer("1* ", "1★ ", "2* ", "2★ ", "3* ", "3★ ", "4* ", "4★ ", "5* ", "5★ ")

// Words writes the cards in a text of the solver's as the page does.
func Words(text string) string { return starred.Replace(text) }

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

// StateChooser returns a segment for each state that a card can reach.
func StateChooser(card solver.Placed, choose func(dataset.State) action.Click) ui.Node {
	var choices []ui.Choice
	for state := dataset.Base; state <= card.BestState(); state++ {
		choices = append(choices, ui.Choice{Label: state.String(), Click: choose(state), Chosen: state == card.State})
	}
	return ui.Segmented("State of "+Label(card.CardID), choices...)
}

// AffiliationToggles returns a button for each of a set's affiliations.
func AffiliationToggles(set *dataset.Set, label string, chosen []string, toggle func(name string) action.Click) ui.Node {
	buttons := g.Map(set.Affiliations, func(name string) ui.Node {
		return ui.Control(toggle(name), h.Class("tag"), ui.Flag("pressed", slices.Contains(chosen, name)), g.Text(name))
	})
	return ui.Field(label, h.Div(h.Class("tags toggles"), h.Role("group"), h.Aria("label", label), buttons))
}

// Toggled returns the names that [AffiliationToggles] has chosen after a tap on one.
func Toggled(names []string, name string) []string {
	if at := slices.Index(names, name); at >= 0 {
		return slices.Concat(names[:at], names[at+1:])
	}
	return slices.Concat(names, []string{name})
}

// Completions returns a datalist of the first cards that match what is typed.
func Completions(set *dataset.Set, id, typed string) ui.Node {
	const offered = 8
	var matches []dataset.Card
	if typed != "" {
		matches = set.Find(dataset.Filter{Name: typed})
	}
	return h.DataList(h.ID(id), g.Map(matches[:min(len(matches), offered)], func(card dataset.Card) ui.Node { return h.Option(h.Value(card.String())) }))
}
