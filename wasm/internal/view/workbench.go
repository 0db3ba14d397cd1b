package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) workbenchScreen() g.Node {
	rating := solver.Rate(p.Set, p.Workbench.Cards())
	return h.Div(h.Class("workbench"),
		h.H1(g.Text("Workbench")),
		ui.Region("bench", p.bench(rating)),
		ui.Region("rating", p.rating(rating)),
		ui.Region("saved", p.savedDecks()))
}

func (p page) bench(rating solver.Rating) g.Node {
	w := &p.Workbench
	return h.Section(h.Class("panel"),
		h.Header(h.H2(g.Textf("%d of %d cards", len(w.Slots), solver.MaxSize)),
			h.P(h.Class("price"), ui.TestID("bench-cost"), h.Small(g.Text("Cost ")), ui.Int(rating.Cost))),
		h.Ol(h.Class("rows"), ui.Each(w.Slots, p.benchSlot)),
		g.Iff(len(w.Slots) < solver.MaxSize, p.cardFinder),
		g.Iff(len(w.Slots) > 0, p.fillOffer))
}

func (p page) benchSlot(index int, slot state.BenchSlot) g.Node {
	number, label := strconv.Itoa(index), cardview.Label(slot.CardID)
	return h.Li(h.Class("row"), ui.TestID("bench-card"),
		h.P(cardview.Name(slot.CardID), cardview.Affiliations(p.Set, slot.Card)),
		h.Span(h.Class("cost"), ui.Hidden("cost "), ui.Int(slot.CostAt(slot.State))),
		ui.IconButton(state.TogglePin, number, ui.PinIcon, "Pin "+label, ui.Flag("pressed", slot.Pinned)),
		ui.IconButton(state.TakeCard, number, ui.CloseIcon, "Remove "+label),
		stateChooser(slot.Placed, state.SetCardState, func(to dataset.State) string { return number + " " + to.String() }))
}

func stateChooser(card solver.Placed, action platform.ActionName, arg func(dataset.State) string) g.Node {
	var choices []ui.Choice
	for to := dataset.Base; to <= card.BestState(); to++ {
		choices = append(choices, ui.Choice{Label: to.String(), Arg: arg(to), Chosen: to == card.State})
	}
	return ui.Segmented("State of "+cardview.Label(card.CardID), action, choices...)
}

func (p page) cardFinder() g.Node {
	w := &p.Workbench
	return h.Div(h.ID("finder"),
		h.Form(h.Class("inline"), ui.On(state.PlaceCard, ""),
			ui.TextInput("place", w.Find, state.FindToPlace, "", h.Aria("label", "Add a card"), h.Placeholder("Add a card: type part of its name"))),
		g.If(w.Find != "" && len(w.Found) == 0, ui.Hint("No card has that in its name.")),
		ui.FirstFew(&p.Site, "found", 6, w.Found, "suggestions compact", func(card dataset.Card) g.Node {
			return h.Li(ui.Button(state.PlaceCard, card.String(), h.Span(cardview.Name(card.CardID), cardview.Affiliations(p.Set, card)),
				h.Small(g.If(p.Collection.Owned[card.CardID] != nil, g.Text("owned, ")), g.Textf("cost %d", card.Cost))))
		}))
}

func (p page) fillOffer() g.Node {
	link := p.FillLink()
	if len(link.Query.Pins) == 0 {
		return ui.Hint("Pin the cards that must stay, and the solver can fill the other slots.")
	}
	return h.P(h.Class("actions"),
		h.A(h.Class("button primary"), h.Href(link.Href()), ui.TargetIcon, g.Text("Fill the rest")), h.Span(goalChips(link.Query.Skills)))
}

func (p page) rating(rating solver.Rating) g.Node {
	var goals []goal
	for _, rated := range rating.Skills {
		goals = append(goals, goal{rated.Carrier, min(rated.Level+1, rated.Skill.MaxLevel)})
	}
	var totals g.Group
	for affiliation, name := range p.Set.Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			totals = append(totals, h.Span(h.Class("chip plain"), g.Text(name+" "), h.B(g.Text(total.String()))), g.Text(" "))
		}
	}
	return ui.Panel("Skills", ui.TestID("rating"),
		g.If(len(rating.Skills) == 0, ui.Hint("No card here carries a skill yet.")),
		h.Ul(h.Class("rated"), g.Map(rating.Skills, func(rated solver.RatedSkill) g.Node {
			next, class := rating.NextLevel(p.Set, rated), ""
			if next == "" {
				next = "At its highest level"
			}
			if rated.Level == 0 {
				class = "plain"
			}
			return h.Li(skillChip(rated.Skill.Nickname, rated.Level, class), h.Span(g.Text(next)))
		})),
		p.gauges(newNeeds(goals), &rating.Totals),
		g.If(len(totals) > 0, g.Group{h.H3(g.Text("Totals")), h.P(h.Class("chips"), totals)}))
}

func (p page) savedDecks() g.Node {
	w := &p.Workbench
	current, save := w.Deck(), "Save"
	if at := slices.IndexFunc(w.Saved.Rows, func(deck saved.Deck) bool { return deck.Name == current.Name }); at >= 0 {
		save = "Replace"
		if w.Saved.Rows[at] == current {
			save = "Saved"
		}
	}
	empty := g.If(len(w.Slots) == 0, h.Disabled())
	return ui.Panel("Saved decks",
		h.Form(h.Class("inline"), ui.On(state.SaveDeck, ""),
			ui.TextInput("deck-name", w.Name, state.NameDeck, "", h.Aria("label", "Deck name"), h.Placeholder("Name this deck"), h.Required()),
			h.Button(h.Class("button primary"), empty, g.Text(save))),
		h.P(h.Class("actions"),
			ui.Button(state.ShareDeck, "", h.Class("button"), empty, ui.LinkIcon, g.Text("Share a link")),
			h.A(h.Class("button"), h.Href(state.DeckHref(saved.Deck{})), g.Text("Start empty")),
			cardview.UndoButton(w.Saved)),
		g.Iff(w.Shared != "", p.sharedLink),
		h.Ul(h.Class("rows"), g.Map(w.Saved.Rows, func(deck saved.Deck) g.Node {
			return h.Li(h.Class("row"), ui.TestID("saved-deck"),
				h.P(h.A(h.Href(state.DeckHref(deck)), g.Text(deck.Name)), h.Small(g.Text(p.deckSummary(deck)))),
				ui.IconButton(state.DeleteDeck, deck.Name, ui.CloseIcon, "Delete "+deck.Name))
		})))
}

func (p page) sharedLink() g.Node {
	caption := "Copy this link"
	if p.Workbench.Copied {
		caption = "Copied to the clipboard"
	}
	return ui.Field(caption, h.Input(h.ID("shared"), h.Type("text"), h.ReadOnly(), h.Aria("label", caption), h.Value(p.Workbench.Shared)))
}

func (p page) deckSummary(deck saved.Deck) string {
	var cards []solver.Placed
	for _, placement := range deck.Cards() {
		card, err := placement.Resolve(p.Set)
		if err != nil {
			return "Has cards that are not in this set"
		}
		cards = append(cards, card)
	}
	rating := solver.Rate(p.Set, cards)
	parts := []string{fmt.Sprint("Cost ", rating.Cost)}
	for _, rated := range rating.Skills {
		if rated.Level > 0 {
			parts = append(parts, fmt.Sprint(rated.Skill.Nickname, " ", rated.Level))
		}
	}
	return strings.Join(parts, " · ")
}
