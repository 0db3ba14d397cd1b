package deckview

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/ui"
)

// An Ownership is a deck held against the player's collection. It is nil, and
// draws nothing, if they have none.
type Ownership []solver.OwnedCard

// Own returns a deck's ownership.
func Own(app *builder.App, deck []solver.Placed) Ownership {
	if app.Collection.Copies == 0 || len(deck) == 0 {
		return nil
	}
	return app.Collection.Own(deck)
}

var ownershipWords = map[solver.Ownership]string{
	solver.Free: "owned", solver.MoreEvolved: "owned", solver.InUse: "in use", solver.LessEvolved: "to evolve", solver.Missing: "missing",
}

// Badge says how the deck's card at that index stands.
func (o Ownership) Badge(index int) ui.Node {
	if o == nil {
		return nil
	}
	card := o[index]
	text := ownershipWords[card.Ownership]
	if card.Ownership == solver.MoreEvolved {
		text += " as " + card.Held.String()
	}
	return h.Span(h.Class("ownership "+string(card.Ownership)), ui.TestID("ownership"), g.Text(text+" "))
}

// Verdict says whether the deck can be fielded. If not, it leads to plans for it, under the
// cap, the side and the left-out cards of the player's query.
func (o Ownership) Verdict(app *builder.App, player solver.Query, rating solver.Rating) ui.Node {
	if o == nil {
		return nil
	}
	if cards.CanField(o) {
		dearer := slices.ContainsFunc(o, func(card solver.OwnedCard) bool { return card.Held == dataset.Awakened && card.State != card.Held })
		return h.P(h.Class("fielding ready"), ui.TestID("fielding"), g.Text("You can field this deck."), g.If(dearer, g.Text(" Your awakened copy costs more.")))
	}
	return h.P(h.Class("fielding"), ui.TestID("fielding"), h.Span(g.Text(o.lacks()+" ")),
		g.Iff(cardview.Active(rating.Levels()) != nil, func() ui.Node { return o.planLinks(app, player, rating.Levels()) }))
}

// lacks returns "2 missing, 1 to evolve."
func (o Ownership) lacks() string {
	counts := map[solver.Ownership]int{}
	for _, card := range o {
		counts[card.Ownership]++
	}
	var parts []string
	for _, kind := range []solver.Ownership{solver.Missing, solver.LessEvolved, solver.InUse} {
		if counts[kind] > 0 {
			parts = append(parts, fmt.Sprint(counts[kind], " ", ownershipWords[kind]))
		}
	}
	return strings.Join(parts, ", ") + "."
}

// CardLine returns a deck's card as a line of text, with its badge.
func (o Ownership) CardLine(index int, card solver.Placed) ui.Node {
	return g.Group{cardview.Name(card.CardID), g.If(card.State != dataset.Base, h.Small(g.Text(" "+card.State.String()))), g.Text(" "), o.Badge(index)}
}
