package collection

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// View implements [builder.Screen].
func (s *Screen) View() (title string, view ui.Node) {
	const name = "My cards"
	return name, h.Div(h.Class("collection"),
		ui.Title(g.Text(name)),
		ui.Region("transfer", s.importer.view(), s.strays()),
		ui.Region("filters", s.filters()),
		ui.Region("holdings", s.holdings()))
}

func (s *Screen) filters() ui.Node {
	none := g.If(len(s.found) == 0, h.Disabled())
	byRarity := func(rarity int) action.Click { return action.OnClick(s, findByRarity{rarity}) }
	return h.Section(h.Class("panel fields"), h.Aria("label", "Find cards"),
		ui.TextInput("find", s.filter.Name, action.OnInput(s, findByName{}), h.Aria("label", "Find a card"), h.Placeholder("Find a card")),
		ui.Segmented("Rarity", cardview.RarityChoices(s.filter.Rarity, byRarity)...),
		ui.Switch("Only those I own", "", s.ownedOnly, action.OnClick(s, toggleOwnedOnly{})),
		ui.Field(fmt.Sprintf("For all %s found", ui.Few(len(s.found), "card")), ui.Actions(
			ui.Button(action.OnClick(s, ownFound{}), none, g.Text("Own all")),
			ui.Button(action.OnClick(s, evolveFound{}), none, g.Text("Evolve all")),
			ui.Button(action.OnClick(s, removeFound{}), none, g.Text("Remove all")))))
}

func (s *Screen) holdings() ui.Node {
	return g.Group{
		h.Div(h.Class("tally"),
			h.P(h.Role("status"), ui.TestID("owned"), h.B(g.Text(ui.Few(s.app.Collection.Copies, "card"))), g.Text(" owned")),
			ui.PrimaryButton(action.OnClick(s, findBestDeck{}), g.Text("Best deck"), ui.Hidden(" of my cards"))),
		h.Section(h.Class("panel"), h.Aria("label", "Cards"),
			g.If(len(s.found) == 0, ui.Hint("No card passes these filters.")),
			ui.Paged(s.app.Folds, string(s.link), "cards", s.found, "rows", s.cardRow)),
	}
}

// cardRow keeps the first holding's stepper in one place, so that a thumb can
// tap it again and again.
func (s *Screen) cardRow(card dataset.Card) ui.Node {
	owned := s.app.Collection.Owned[card.CardID]
	first := dataset.Holding{CardID: card.CardID}
	if len(owned) > 0 {
		first = owned[0].Holding
	}
	return h.Li(c.Classes{"row": true, "owned": len(owned) > 0}, ui.TestID("card"),
		h.P(cardview.Name(card.CardID), h.Small(g.Textf("Cost %d", card.Cost)), s.app.Legend().Affiliations(card)),
		s.copiesStepper(first),
		ui.Each(owned, func(i int, own dataset.Owned) ui.Node {
			held := solver.Placed{Card: card, State: own.State}
			return h.Div(h.Class("holding"),
				cardview.StateChooser(held, func(to dataset.State) action.Click { return action.OnClick(s, moveCopies{held.Placement(), to}) }),
				g.If(i > 0, ui.Field("Copies", s.copiesStepper(own.Holding))),
				ui.Field("In use", s.inUseStepper(own.Holding)),
				g.If(i == len(owned)-1, s.anotherState(card, owned)))
		}))
}

// anotherState adds a copy in the lowest state that has none, if there is one.
func (s *Screen) anotherState(card dataset.Card, owned []dataset.Owned) ui.Node {
	spare := solver.Placement{Card: card.CardID}
	for slices.ContainsFunc(owned, func(own dataset.Owned) bool { return own.State == spare.State }) {
		spare.State++
	}
	return g.If(spare.State <= card.BestState(), ui.Control(action.OnClick(s, addCopies{spare, 1}), h.Class("link"), g.Text("Another state")))
}

func placementOf(holding dataset.Holding) solver.Placement {
	return solver.Placement{Card: holding.CardID, State: holding.State}
}

func (s *Screen) copiesStepper(holding dataset.Holding) ui.Node {
	return stepper("copies", holding, holding.Copies, func(by int) action.Click { return action.OnClick(s, addCopies{placementOf(holding), by}) })
}

func (s *Screen) inUseStepper(holding dataset.Holding) ui.Node {
	return stepper("in use", holding, holding.InUse, func(by int) action.Click { return action.OnClick(s, addInUse{placementOf(holding), by}) })
}

func stepper(what string, holding dataset.Holding, value int, add func(by int) action.Click) ui.Node {
	subject := fmt.Sprintf("%s: %s, %s", what, cardview.Label(holding.CardID), holding.State)
	return h.Div(h.Class("stepper"),
		ui.IconButton(add(-1), ui.MinusIcon, "Fewer "+subject, g.If(value == 0, h.Aria("disabled", "true"))),
		h.Span(ui.Int(value)),
		ui.IconButton(add(1), ui.PlusIcon, "More "+subject))
}

func (s *Screen) strays() ui.Node {
	strays := s.app.Collection.Strays
	return g.If(len(strays) > 0, ui.Panel("Not in this card set", ui.TestID("strays"),
		ui.Hint("These rows are kept and exported, but no search uses them."),
		ui.FirstFew(s.app.Folds, "strays", 4, strays, "rows", func(stray dataset.Holding) ui.Node {
			return h.Li(h.Class("row"), holdingText(stray),
				ui.IconButton(action.OnClick(s, removeStray{placementOf(stray)}), ui.CloseIcon, "Remove "+stray.Name))
		})))
}

func holdingText(holding dataset.Holding) ui.Node {
	name := cardview.Name(holding.CardID)
	if holding.Rarity == 0 {
		name = h.Span(h.Class("card-name"), g.Text(holding.Name))
	}
	return h.P(name, h.Small(g.Textf("%d × %s", holding.Copies, holding.State), g.If(holding.InUse > 0, g.Textf(", %d in use", holding.InUse))))
}
