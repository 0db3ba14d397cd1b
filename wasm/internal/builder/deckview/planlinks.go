package deckview

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// Resolutions returns a query for each way to drop one skill of each opposed pair that a deck has
// active. That is only the query itself if there is no pair, or if the player's side decides.
func Resolutions(set *dataset.Set, q solver.Query, levels []solver.Goal) []solver.Query {
	ways := []solver.Query{q}
	for _, pair := range solver.HeldPairs(q.Opposed(set), cardview.Active(levels)) {
		var split []solver.Query
		for _, way := range ways {
			decided := func(skill string) bool { return way.AsksFor(set, skill) || slices.Contains(way.Avoided(set), skill) }
			if slices.ContainsFunc(pair[:], decided) {
				split = append(split, way)
			} else {
				split = append(split, avoiding(way, pair[1]), avoiding(way, pair[0]))
			}
		}
		ways = split
	}
	return ways
}

func avoiding(q solver.Query, skill string) solver.Query {
	q.Avoid = slices.Concat(q.Avoid, []string{skill})
	return q
}

// Without returns " without CotLS and Prox" for the skills of a deck that a query drops, or "".
func Without(set *dataset.Set, q solver.Query, levels []solver.Goal) string {
	kept := q.Kept(set, levels)
	var dropped []string
	for _, goal := range cardview.Active(levels) {
		if !slices.Contains(kept, goal) {
			dropped = append(dropped, goal.Skill)
		}
	}
	if dropped == nil {
		return ""
	}
	return " without " + strings.Join(dropped, " and ")
}

// planLinks lead to the easiest way to a deck's levels, and to the way to its very cards.
func (o Ownership) planLinks(app *builder.App, player solver.Query, levels []solver.Goal) ui.Node {
	set, plan := app.Set(), solver.NewQuery()
	plan.Avoid, plan.Exclude = player.Avoid, player.Exclude
	plan.MaxCost, plan.Side, plan.AllowOpposed = player.MaxCost, player.Side, player.AllowOpposed
	var links g.Group
	for _, way := range Resolutions(set, player, levels) {
		plan.Skills = way.Kept(set, levels)
		if len(plan.Skills) > 0 {
			links = append(links, ui.Link(query.PersonalWith(app, builder.PlanPath, plan, true).Route(), g.Text("Plan it"+Without(set, way, levels))), g.Text(" "))
		}
	}
	return append(links, ui.Link(o.exactPlanLink(app, plan, levels), g.Text("Plan exactly these cards")))
}

// exactPlanLink pins each card in the deck's state, or in that of a more evolved copy that takes its place.
func (o Ownership) exactPlanLink(app *builder.App, plan solver.Query, levels []solver.Goal) route.Route {
	plan.Skills, plan.Size = cardview.Active(levels), len(o)
	for _, card := range o {
		if card.Ownership == solver.MoreEvolved {
			card.State = card.Held
		}
		plan.Pins = append(plan.Pins, card.Placement())
	}
	return query.PersonalWith(app, builder.PlanPath, plan, true).Route()
}
