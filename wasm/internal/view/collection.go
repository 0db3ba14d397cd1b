package view

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/saved"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) collectionScreen() g.Node {
	return h.Div(h.Class("collection"),
		h.H1(g.Text("My cards")),
		ui.Region("transfer", p.transfer(), p.strays()),
		ui.Region("filters", p.collectionFilters()),
		ui.Region("holdings", p.holdings()))
}

func (p page) collectionFilters() g.Node {
	mine := &p.Collection
	bulk := func(action platform.ActionName, label string) g.Node {
		return ui.Button(action, "", h.Class("button"), g.If(len(mine.Found) == 0, h.Disabled()), g.Text(label))
	}
	return h.Section(h.Class("panel fields"), h.Aria("label", "Find cards"),
		ui.TextInput("find", mine.Filter.Name, state.FindOwned, "", h.Aria("label", "Find a card"), h.Placeholder("Find a card")),
		ui.Segmented("Rarity", state.FilterRarity, cardview.RarityChoices("", mine.Filter.Rarity)...),
		ui.Switch("Only those I own", "", mine.OwnedOnly, state.ToggleOwnedOnly, ""),
		ui.Field(fmt.Sprintf("For all %s found", ui.Few(len(mine.Found), "card")), h.P(h.Class("actions"),
			bulk(state.OwnFound, "Own all"), bulk(state.EvolveFound, "Evolve all"), bulk(state.RemoveFound, "Remove all"))))
}

func (p page) holdings() g.Node {
	mine := &p.Collection
	solve := p.Search.Link
	solve.Mine = true
	return g.Group{
		h.Div(h.Class("tally"),
			h.P(h.Role("status"), ui.TestID("owned"), h.B(g.Text(ui.Few(mine.Copies, "card"))), g.Text(" owned")),
			cardview.UndoButton(mine.Table),
			h.A(h.Class("button primary"), h.Href(solve.Href()), g.Text("Solve"), ui.Hidden(" with my cards"))),
		h.Section(h.Class("panel"), h.Aria("label", "Cards"),
			g.If(len(mine.Found) == 0, ui.Hint("No card passes these filters.")),
			h.Ul(h.Class("rows"), g.Map(mine.Found[:min(len(mine.Found), mine.Shown)], p.cardRow)),
			g.If(len(mine.Found) > mine.Shown, ui.Button(state.MoreCards, "", h.Class("button more"), g.Textf("More cards (%d left)", len(mine.Found)-mine.Shown)))),
	}
}

// cardRow keeps the first holding's stepper in one place, so that a thumb can
// tap it again and again.
func (p page) cardRow(card dataset.Card) g.Node {
	owned := p.Collection.Owned[card.CardID]
	first := dataset.Holding{CardID: card.CardID}
	if len(owned) > 0 {
		first = owned[0].Holding
	}
	spare := dataset.Base
	for slices.ContainsFunc(owned, func(own dataset.Owned) bool { return own.State == spare }) {
		spare++
	}
	return h.Li(c.Classes{"row": true, "owned": len(owned) > 0}, ui.TestID("card"),
		h.P(cardview.Name(card.CardID), h.Small(g.Textf("Cost %d", card.Cost)), cardview.Affiliations(p.Set, card)),
		stepper(state.AddCopies, first, first.Copies, "copies"),
		ui.Each(owned, func(i int, own dataset.Owned) g.Node {
			held := solver.Placed{Card: card, State: own.State}
			return h.Div(h.Class("holding"),
				stateChooser(held, state.MoveCopies, func(to dataset.State) string { return to.String() + " " + held.Placement().String() }),
				g.If(i > 0, ui.Field("Copies", stepper(state.AddCopies, own.Holding, own.Copies, "copies"))),
				ui.Field("In use", stepper(state.AddInUse, own.Holding, own.InUse, "in use")),
				g.If(i == len(owned)-1 && spare <= card.BestState(),
					ui.Button(state.AddCopies, "1 "+solver.Placement{Card: card.CardID, State: spare}.String(), h.Class("link"), g.Text("Another state"))))
		}))
}

func stepper(action platform.ActionName, holding dataset.Holding, value int, what string) g.Node {
	at := solver.Placement{Card: holding.CardID, State: holding.State}.String()
	subject := fmt.Sprintf("%s: %s, %s", what, cardview.Label(holding.CardID), holding.State)
	return h.Div(h.Class("stepper"),
		ui.IconButton(action, "-1 "+at, ui.MinusIcon, "Fewer "+subject, g.If(value == 0, h.Aria("disabled", "true"))),
		h.Span(ui.Int(value)),
		ui.IconButton(action, "1 "+at, ui.PlusIcon, "More "+subject))
}

func (p page) strays() g.Node {
	strays := p.Collection.Strays
	return g.If(len(strays) > 0, ui.Panel("Not in this card set", ui.TestID("strays"),
		ui.Hint("These rows are kept and exported, but no search uses them."),
		ui.FirstFew(&p.Site, "strays", 4, strays, "rows", func(stray dataset.Holding) g.Node {
			return h.Li(h.Class("row"), holdingText(stray), ui.IconButton(state.RemoveStray, saved.HoldingID(stray), ui.CloseIcon, "Remove "+stray.Name))
		})))
}

func holdingText(holding dataset.Holding) g.Node {
	name := cardview.Name(holding.CardID)
	if holding.Rarity == 0 {
		name = h.Span(h.Class("card-name"), g.Text(holding.Name))
	}
	return h.P(name, h.Small(g.Textf("%d × %s", holding.Copies, holding.State), g.If(holding.InUse > 0, g.Textf(", %d in use", holding.InUse))))
}
