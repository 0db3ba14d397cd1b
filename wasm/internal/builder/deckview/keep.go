package deckview

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/share"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// saveDeck names a deck by its levels. The workbench can rename it.
type saveDeck struct{ deck cards.Deck }

func (a saveDeck) Do(d *Decks) {
	saved := d.app.Decks
	saved.Refresh()
	if saved.Has(a.deck) {
		d.app.Tell("This deck is already under Decks.")
		return
	}
	a.deck.Name = saved.FreeName(a.deck.Name)
	d.app.Record("Added "+a.deck.Name+" to your decks", saved.Save(a.deck))
}

type toggleSharing struct{ deck worker.DeckID }

func (a toggleSharing) Do(d *Decks) {
	if d.sharing == a.deck {
		d.sharing = 0
	} else {
		d.sharing = a.deck
	}
}

func (d *Decks) isSaved(deck Found) bool { return d.app.Decks.Has(cards.DeckOf("", deck.Cards)) }

// keepButtons returns Save, Share, Compare and the way to the workbench.
func (d *Decks) keepButtons(deck Found, levels string) ui.Node {
	unnamed, save := cards.DeckOf("", deck.Cards), "Save"
	named := unnamed
	named.Name = fmt.Sprintf("%s at cost %d", levels, deck.Cost)
	if d.isSaved(deck) && !d.app.Decks.AtRisk() {
		save = "Saved"
	}
	return g.Group{
		h.P(h.Class("keep"),
			ui.Control(action.OnClick(d, saveDeck{named}), g.If(save == "Saved", h.Class("done")), ui.BookmarkIcon, g.Text(save)),
			ui.Control(action.OnClick(d, toggleSharing{deck.ID}), ui.Flag("expanded", d.sharing == deck.ID), ui.ShareIcon, g.Text("Share")),
			ui.Control(action.OnClick(d.app, builder.Compare{Deck: named}), ui.ScalesIcon, g.Text("Compare")),
			ui.Link(builder.DeckLink(unnamed), ui.SlidersIcon, g.Text("Edit"), ui.Hidden(" in the workbench"))),
		g.Iff(d.sharing == deck.ID, func() ui.Node { return share.Choices(d.app, unnamed) }),
	}
}
