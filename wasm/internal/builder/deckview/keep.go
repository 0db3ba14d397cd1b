package deckview

import (
	"cmp"
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/share"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// Name returns what a deck is called until the player renames it.
func Name(levels []solver.Goal, cost int) string {
	return fmt.Sprintf("%s at cost %d", cardview.Levels(levels), cost)
}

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
func (d *Decks) keepButtons(deck Found, levels []solver.Goal) ui.Node {
	asTyped, save := cards.DeckOf(d.editor.Own[query.NameKey], deck.Cards), "Save"
	named := asTyped
	named.Name = cmp.Or(asTyped.Name, Name(levels, deck.Cost))
	if deck.Chosen && !deck.Planned {
		named.Priorities = query.Priorities(d.app.Set(), *deck.Query)
	}
	if d.isSaved(deck) && !d.app.Decks.AtRisk() {
		save = "Saved"
	}
	return g.Group{
		h.P(h.Class("keep"),
			ui.Control(action.OnClick(d, saveDeck{named}), g.If(save == "Saved", h.Class("done")), ui.BookmarkIcon, g.Text(save)),
			ui.Control(action.OnClick(d, toggleSharing{deck.ID}), ui.Flag("expanded", d.sharing == deck.ID), ui.ShareIcon, g.Text("Share")),
			ui.Control(action.OnClick(d.app, builder.Compare{Deck: named}), ui.ScalesIcon, g.Text("Compare")),
			ui.Link(builder.DeckLink(asTyped), ui.SlidersIcon, g.Text("Edit"), ui.Hidden(" in the workbench"))),
		g.Iff(d.sharing == deck.ID, func() ui.Node { return share.Choices(d.app, asTyped) }),
	}
}
