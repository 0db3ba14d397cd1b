package collection

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// tile returns a card of the grid, and after it the editor of its copies if that is open.
// Marks are drawn beside its rarity, and may be nil.
func (s *Screen) tile(card dataset.Card, skill string, marks ui.Node) ui.Node {
	here, label := tile{card.CardID, skill}, cardview.Label(card.CardID)
	owned := s.app.Collection.Owned[card.CardID]
	copies := s.app.Collection.CopiesOf(card.CardID)
	open := s.opened == here && copies > 0
	return g.Group{
		h.Li(ui.Classes(map[string]bool{"tile": true, "rarity-" + strconv.Itoa(card.Rarity): true, "owned": copies > 0}), ui.TestID("card"),
			ui.Control(action.OnClick(s, addCard{card}), h.Class("add"), ui.Hidden("Add "),
				h.Span(h.Class("stars"), g.Text(cardview.Stars(card.Rarity)+" ")), cardview.Title(card.Name), marks),
			g.If(copies > 0, ui.Control(action.OnClick(s, toggleTile{here}), h.Class("copies"), ui.Flag("expanded", open),
				ui.Hidden("Edit "+label+": "), h.Span(g.Text(summarize(owned))), ui.ChevronIcon)),
			g.If(copies > 0, s.uses.marks(card.CardID))),
		g.Iff(open, func() ui.Node { return s.editor(card, owned) }),
	}
}

// summarize returns what fits a tile, such as "×2 emax" or "×3, 1 in use".
func summarize(owned []dataset.Owned) string {
	var copies, inUse int
	for _, own := range owned {
		copies += own.Copies
		inUse += own.InUse
	}
	text := fmt.Sprint("×", copies)
	switch {
	case inUse > 0:
		text += fmt.Sprintf(", %d in use", inUse)
	case len(owned) > 1:
		text += " mixed"
	case copies > 0 && owned[0].State != dataset.Base:
		text += " " + owned[0].State.String()
	}
	return text
}

func (s *Screen) editor(card dataset.Card, owned []dataset.Owned) ui.Node {
	return h.Li(h.Class("copies-editor"), ui.TestID("copies"),
		h.P(cardview.Name(card.CardID), h.Small(g.Textf(" Cost %d", card.Cost)), s.app.Legend().Affiliations(card)),
		ui.Each(owned, func(i int, own dataset.Owned) ui.Node {
			held := solver.Placed{Card: card, State: own.State}
			return h.Div(h.Class("holding"),
				cardview.StateChooser(held, func(to dataset.State) action.Click { return action.OnClick(s, moveCopies{held.Placement(), to}) }),
				ui.Field("Copies", s.copiesStepper(own.Holding)),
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

func (s *Screen) copiesStepper(holding dataset.Holding) ui.Node {
	return stepper("copies", holding, holding.Copies, func(by int) action.Click { return action.OnClick(s, addCopies{cards.PlacementOf(holding), by}) })
}

func (s *Screen) inUseStepper(holding dataset.Holding) ui.Node {
	return stepper("in use", holding, holding.InUse, func(by int) action.Click { return action.OnClick(s, addInUse{cards.PlacementOf(holding), by}) })
}

func stepper(what string, holding dataset.Holding, value int, add func(by int) action.Click) ui.Node {
	subject := fmt.Sprintf("%s: %s, %s", what, cardview.Label(holding.CardID), holding.State)
	return h.Div(h.Class("stepper"),
		ui.IconButton(add(-1), ui.MinusIcon, "Fewer "+subject, g.If(value == 0, h.Aria("disabled", "true"))),
		h.Span(ui.Int(value)),
		ui.IconButton(add(1), ui.PlusIcon, "More "+subject))
}
