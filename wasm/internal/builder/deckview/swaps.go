package deckview

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// swapsFold holds a slot's other cards past the first few.
const swapsFold = "swaps"

// A slot is one card of a deck. The deck's ID fixes the order of its cards.
type slot struct {
	deck  worker.DeckID
	index int
}

type toggleSlot struct{ slot slot }

func (a toggleSlot) Do(d *Decks) {
	d.app.Folds.Set(swapsFold, false)
	if d.open == a.slot {
		d.open = slot{}
	} else {
		d.open = a.slot
	}
}

func (d *Decks) swaps(deck Found, index int, roles roles) ui.Node {
	card := deck.Cards[index]
	return h.Div(h.Class("swaps"), ui.TestID("swaps"),
		h.Header(
			h.P(cardview.Name(card.CardID), d.app.Legend().Affiliations(card.Card)),
			d.slotButtons(deck, card)),
		d.swapList(deck, index, roles))
}

// swapList lists the other cards for a slot. Each leads to the changed deck.
func (d *Decks) swapList(deck Found, index int, roles roles) ui.Node {
	goals, oneCardEach := roles.goals()
	if !oneCardEach {
		return nil
	}
	q := *deck.Query
	q.Skills, q.NoAwakening = goals, false
	if d.editor.Mine && !deck.Planned {
		q.Collection = d.app.Collection.Whole()
	}
	swaps, err := solver.Swaps(d.app.Set(), q, deck.Cards, index)
	if err != nil {
		// The link has moved on, and this deck is about to go.
		return nil
	}
	if deck.Query.NoAwakening {
		swaps = slices.DeleteFunc(swaps, func(swap solver.Placed) bool { return swap.State == dataset.Awakened })
	}
	heading := "No other card keeps every level in this slot"
	if len(swaps) > 0 {
		heading = ui.Few(len(swaps), "other card") + " would keep every level"
	}
	item := func(swap solver.Placed) ui.Node { return swapItem(deck, index, swap) }
	return g.Group{h.H4(g.Text(heading)), ui.FirstFew(d.app.Folds, swapsFold, 6, swaps, "suggestions compact", item)}
}

func (d *Decks) slotButtons(deck Found, card solver.Placed) ui.Node {
	if pin, pinned := deck.pinOf(card.CardID); pinned {
		return ui.Button(action.OnClick(d.editor, query.Unpin{Card: pin}), ui.PinIcon, g.Text("Unpin"))
	}
	return g.Group{
		ui.Button(action.OnClick(d.editor, query.Pin{Card: card.Placement()}), ui.PinIcon, g.Text("Pin")),
		ui.Button(action.OnClick(d.editor, query.Exclude{Card: card.CardID}), g.Text("I don't have this")),
	}
}

func swapItem(deck Found, index int, swap solver.Placed) ui.Node {
	old := deck.Cards[index]
	cost := deck.Cost - old.CostAt(old.State) + swap.CostAt(swap.State)
	swapped := slices.Clone(deck.Cards)
	swapped[index] = swap
	return h.Li(ui.Link(builder.DeckLink(cards.DeckOf("", swapped)), cardview.Name(swap.CardID),
		h.Small(
			g.If(swap.State != dataset.Base, g.Text(swap.State.String()+", ")),
			g.Textf("deck cost %d", cost),
			g.If(deck.Query.OverCap(cost), g.Text(", over the cap")))))
}
