// Package deckview draws the decks that the solver's screens find, with the
// controls that pin, exclude and swap their cards.
package deckview

import (
	"fmt"
	"slices"
	"strconv"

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

// MaxShown bounds the decks on a page, so that a phone can draw them.
const MaxShown = 200

// Decks draws one screen's decks.
type Decks struct {
	app    *builder.App
	editor *query.Editor
	// open is the slot whose other cards are listed, if a deck on the page has it.
	open slot
	// sharing is the deck whose ways to share are shown, or 0.
	sharing worker.DeckID
	// query is that of the deck last drawn. The decks of a list share it, and so its text.
	query     *solver.Query
	queryText string
}

// New returns the decks of the screen with that editor.
func New(app *builder.App, editor *query.Editor) *Decks { return &Decks{app: app, editor: editor} }

// A Found is a deck, and the query that it answers.
type Found struct {
	*worker.Deck
	Query *solver.Query
	// Chosen is set if the solver has chosen the levels. Else the deck starts with a
	// carrier for each of the query's skills.
	Chosen bool
	// Planned is set if the deck is a plan's, and so needs no way to one.
	Planned bool
}

func (deck Found) isPreview() bool { return len(deck.Query.Obtain)+len(deck.Query.Evolve) > 0 }

// A drawing is all that the HTML of a deck depends on, if no part of it is open and it is not saved.
type drawing struct {
	decks      *Decks
	set        *dataset.Set
	deck       worker.DeckID
	query      string
	collection string
	// plan shapes the links to plans, and name what a deck is saved as.
	plan, name string
}

// View draws a deck on its own.
func (d *Decks) View(deck Found) ui.Node { return d.draw(deck, nil) }

// InList draws one of many decks gradually, and once, though each piece of advice and
// each further page draws the screen again.
func (d *Decks) InList(deck Found) ui.Node {
	if d.open.deck == deck.ID || d.sharing == deck.ID || d.isSaved(deck) {
		return d.View(deck)
	}
	if d.query != deck.Query {
		d.query, d.queryText = deck.Query, fmt.Sprint(deck.Query.Settings())
	}
	key := drawing{d, d.app.Set(), deck.ID, d.queryText, d.app.Collection.Stamp, "", d.editor.Own[query.NameKey]}
	if d.app.Collection.Copies > 0 {
		key.plan = d.app.PlanStamp()
	}
	return ui.Gradual(key, func() ui.Node { return d.View(deck) })
}

// ViewUnder draws a deck under words of the caller's own, which take the place of its cost and levels.
func (d *Decks) ViewUnder(header ui.Node, deck Found) ui.Node { return d.draw(deck, header) }

func (d *Decks) draw(deck Found, header ui.Node) ui.Node {
	rating := solver.Rate(d.app.Set(), deck.Cards)
	roles := deck.roles(d.app.Set(), rating)
	needs := roles.needs()
	owned := Own(d.app, deck.Cards)
	if deck.isPreview() {
		owned = d.app.Collection.Own(deck.Cards)
	}
	over := deck.Query.OverCap(deck.Cost)
	flags := g.Group{
		g.If(over, h.Span(h.Class("chip over"), g.Text("Over the cap"))),
		g.If(deck.isPreview() && !cards.CanField(owned), h.Span(h.Class("chip over"), g.Text("Preview"))),
	}
	if header == nil {
		header = h.Header(h.H3(h.Class("price"), h.Small(g.Text("Cost ")), ui.Int(deck.Cost)), h.P(h.Class("chips"), flags, activeSkills(roles, rating)))
	} else {
		header = h.Div(flags, header)
	}
	return h.Article(ui.Classes(map[string]bool{"deck": true, "over-cap": over}), ui.TestID("deck"), h.Data("cost", strconv.Itoa(deck.Cost)),
		header,
		cardview.PairWarning(d.app.Set(), rating.Levels()),
		h.Ol(h.Class("cards"), ui.Each(deck.Cards, func(index int, _ solver.Placed) ui.Node { return d.card(deck, index, roles, needs, owned) })),
		g.Iff(d.open.deck == deck.ID, func() ui.Node { return d.swaps(deck, d.open.index, roles) }),
		d.app.Legend().Gauges(needs, &rating.Totals),
		g.If(!deck.Planned, owned.Verdict(d.app, *deck.Query, rating)),
		d.keepButtons(deck, rating.Levels()))
}

// List returns decks as a list, in which each is patched on its own.
func List(label string, items ...ui.Node) ui.Node {
	return ui.RegionOf(h.Ol, "deck-list", ui.Replaceable(), h.Class("deck-list"), h.Aria("label", label),
		ui.Each(items, func(i int, item ui.Node) ui.Node {
			return ui.RegionOf(h.Li, "deck-"+strconv.Itoa(i), ui.Replaceable(), item)
		}))
}

// pinOf returns the query's pin of a card, if it has one.
func (deck Found) pinOf(card dataset.CardID) (pin solver.Placement, pinned bool) {
	at := slices.IndexFunc(deck.Query.Pins, func(pin solver.Placement) bool { return pin.Card == card })
	if at < 0 {
		return pin, false
	}
	return deck.Query.Pins[at], true
}

// activeSkills lists the skills that the deck is for, and then those that come for free.
func activeSkills(roles roles, rating solver.Rating) ui.Node {
	chips := make(g.Group, len(roles))
	for _, rated := range rating.Skills {
		nickname := rated.Skill.Nickname
		if at := slices.IndexFunc(roles, func(role role) bool { return role.skill == nickname }); at >= 0 {
			chips[at] = cardview.SkillChip(nickname, rated.Level, "", h.Title(rated.Skill.Name))
		} else if rated.Level > 0 {
			chips = append(chips, cardview.SkillChip("+ "+nickname, rated.Level, "bonus", h.Title("Also active: "+rated.Skill.Name)))
		}
	}
	return chips
}

func (d *Decks) card(deck Found, index int, roles roles, needs cardview.Needs, owned Ownership) ui.Node {
	card, here := deck.Cards[index], slot{deck.ID, index}
	carries := g.Map(roles, func(role role) ui.Node {
		return g.If(role.index == index, h.Span(h.Class("carries"), g.Text(role.skill+" ")))
	})
	return h.Li(h.Class("card rarity-"+strconv.Itoa(card.Rarity)),
		ui.Control(action.OnClick(d, toggleSlot{here}), h.Class("face"), ui.Flag("expanded", d.open == here),
			h.Span(h.Class("stars"), g.Text(cardview.Stars(card.Rarity)+" ")),
			cardview.Title(card.Name),
			d.app.Legend().Helps(needs, card.Card),
			g.If(card.State != dataset.Base, h.Span(h.Class("state"), g.Text(card.State.String()+" "))),
			owned.Badge(index),
			h.Span(h.Class("foot"), carries, h.Span(h.Class("cost"), ui.Int(card.CostAt(card.State))))),
		d.corner(deck, card.CardID))
}

// corner returns the small button that takes a card out of the search.
func (d *Decks) corner(deck Found, card dataset.CardID) ui.Node {
	if pin, pinned := deck.pinOf(card); pinned {
		return ui.IconButton(action.OnClick(d.editor, query.Unpin{Card: pin}), ui.PinIcon, "Unpin "+cardview.Label(card))
	}
	// The styles draw this cross, since a page has over a hundred.
	label := "I don't have " + cardview.Label(card)
	return ui.Control(action.OnClick(d.editor, query.Exclude{Card: card}), h.Class("icon-button cross"), h.Aria("label", label), h.Title(label))
}
