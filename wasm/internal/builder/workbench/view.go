package workbench

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/deckview"
	"supportdeck/wasm/internal/builder/share"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

const benchID = "bench"

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "Workbench"
	rating := solver.Rate(s.app.Set(), s.cards())
	return name, h.Div(h.Class("workbench"),
		ui.Title(g.Text(name)),
		ui.Region(benchID, s.bench(rating)),
		ui.Region("rating", s.rating(rating)),
		ui.Region("saved", s.savedDecks()))
}

func (s *Screen) bench(rating solver.Rating) ui.Node {
	owned := deckview.Own(s.app, s.cards())
	return h.Section(h.Class("panel"),
		ui.Error(s.unread, g.If(len(s.missing) > 0, ui.Button(action.OnClick(s, dropMissing{}), g.Text("Go on without that")))),
		h.Header(h.H2(g.Textf("%d of %d cards", len(s.slots), solver.MaxSize)),
			h.P(h.Class("price"), ui.TestID("bench-cost"), h.Small(g.Text("Cost ")), ui.Int(rating.Cost))),
		h.Ol(h.Class("rows"), ui.Each(s.slots, func(index int, slot slot) ui.Node { return s.slotRow(slot, owned.Badge(index)) })),
		cardview.PairWarning(s.app.Set(), rating.Levels()),
		owned.Verdict(s.app, s.app.Profile().Query, rating),
		g.Iff(len(s.slots) < solver.MaxSize, s.cardFinder),
		g.Iff(len(s.slots) > 0, s.fillOffer))
}

func (s *Screen) slotRow(slot slot, ownership ui.Node) ui.Node {
	label := cardview.Label(slot.CardID)
	return h.Li(h.Class("row"), ui.TestID("bench-card"),
		h.P(cardview.Name(slot.CardID), s.app.Legend().Affiliations(slot.Card), ownership),
		h.Span(h.Class("cost"), ui.Hidden("cost "), ui.Int(slot.CostAt(slot.State))),
		ui.IconButton(action.OnClick(s, togglePin{slot.id}), ui.PinIcon, "Pin "+label, ui.Flag("pressed", slot.pinned)),
		ui.IconButton(action.OnClick(s, takeCard{slot.id}), ui.CloseIcon, "Remove "+label),
		cardview.StateChooser(slot.Placed, func(to dataset.State) action.Click { return action.OnClick(s, setState{slot.id, to}) }))
}

func (s *Screen) cardFinder() ui.Node {
	found := s.found().Cards
	return h.Div(h.ID("finder"),
		ui.Form(action.OnClick(s, placeTyped{}), h.Class("inline"),
			ui.TextInput("place", s.find, action.OnInput(s, findCard{}), h.Aria("label", "Add a card"), h.Placeholder("Add a card: type part of its name"))),
		g.If(s.find != "" && len(found) == 0, ui.Hint("No card has that in its name.")),
		ui.FirstFew(s.app.Folds, "found", 6, found, "suggestions compact", func(card dataset.Card) ui.Node {
			return h.Li(ui.Control(action.OnClick(s, placeCard{card}),
				h.Span(cardview.Name(card.CardID), s.app.Legend().Affiliations(card)),
				h.Small(g.If(s.app.Collection.Owned[card.CardID] != nil, g.Text("owned, ")), g.Textf("cost %d", card.Cost))))
		}))
}

func (s *Screen) fillOffer() ui.Node {
	if len(s.pins()) == 0 {
		return ui.Hint("Pin the cards that must stay, and the solver can fill the other slots.")
	}
	return ui.Actions(ui.Link(s.fillLink(), h.Class("button primary"), ui.StarIcon, g.Text("Fill the rest")))
}

func (s *Screen) rating(rating solver.Rating) ui.Node {
	var aims []cardview.Aim
	for _, rated := range rating.Skills {
		aims = append(aims, cardview.Aim{Carrier: rated.Carrier, Level: min(rated.Level+1, rated.Skill.MaxLevel)})
	}
	var totals g.Group
	for affiliation := range s.app.Set().Affiliations {
		if total := rating.Totals[affiliation]; total > 0 {
			totals = append(totals, h.Span(h.Class("chip plain"), s.app.Legend().Affiliation(dataset.Affiliation(affiliation)), g.Text(" "), h.B(g.Text(total.String()))), g.Text(" "))
		}
	}
	return ui.Panel("Skills", ui.TestID("rating"),
		g.If(len(rating.Skills) == 0, ui.Hint("No card here carries a skill yet.")),
		h.Ul(h.Class("rated"), g.Map(rating.Skills, func(rated solver.RatedSkill) ui.Node {
			next, class := rating.NextLevel(s.app.Set(), rated), ""
			if next == "" {
				next = "At its highest level"
			}
			if rated.Level == 0 {
				class = "plain"
			}
			return h.Li(cardview.SkillChip(rated.Skill.Nickname, rated.Level, class), h.Span(g.Text(next)))
		})),
		s.app.Legend().Gauges(cardview.NewNeeds(aims), &rating.Totals),
		g.If(len(totals) > 0, g.Group{h.H3(g.Text("Totals")), h.P(h.Class("chips"), totals)}))
}

func (s *Screen) savedDecks() ui.Node {
	empty := g.If(len(s.slots) == 0, h.Disabled())
	return ui.Panel("Saved decks",
		ui.Form(action.OnClick(s, saveDeck{}), h.Class("inline"),
			ui.TextInput("deck-name", s.name, action.OnInput(s, typeName{}), h.Aria("label", "Deck name"), h.Placeholder("Name this deck"), h.Required()),
			h.Button(h.Class("button primary"), empty, g.Text(s.saveLabel()))),
		g.If(len(s.slots) > 0, ui.Field("Share", share.Choices(s.app, s.deck()))),
		ui.Actions(
			ui.Button(action.OnClick(s.app, builder.Compare{Deck: s.deck()}), empty, ui.ScalesIcon, g.Text("Compare")),
			ui.Button(action.OnClick(s, startEmpty{}), g.Text("Start empty"))),
		h.Ul(h.Class("rows"), g.Map(s.app.Decks.Rows, func(deck cards.Deck) ui.Node {
			return h.Li(h.Class("row"), ui.TestID("saved-deck"),
				h.P(ui.Link(builder.DeckLink(deck), g.Text(deck.Name)), h.Small(g.Text(summary(s.app.Set(), deck)))),
				ui.IconButton(action.OnClick(s.app, builder.DeleteDeck{Name: deck.Name}), ui.CloseIcon, "Delete "+deck.Name))
		})))
}

func (s *Screen) saveLabel() string {
	switch saved, taken := s.app.Decks.Named(s.deck().Name); {
	case !taken:
		return "Save"
	case !saved.Is(s.deck()):
		return "Replace"
	case s.app.Decks.AtRisk():
		return "Try to save"
	}
	return "Saved"
}

func summary(set *dataset.Set, deck cards.Deck) string {
	placed, err := deck.Resolve(set)
	if err != nil {
		return "Has cards that are not in this set"
	}
	rating := solver.Rate(set, placed)
	parts := []string{fmt.Sprint("Cost ", rating.Cost)}
	for _, rated := range rating.Skills {
		if rated.Level > 0 {
			parts = append(parts, fmt.Sprint(rated.Skill.Nickname, " ", rated.Level))
		}
	}
	return strings.Join(parts, " · ")
}
