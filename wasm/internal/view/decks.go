package view

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	c "maragu.dev/gomponents/components"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cardview"
	"supportdeck/wasm/internal/protocol"
	"supportdeck/wasm/internal/state"
	"supportdeck/wasm/internal/ui"
)

func (p page) deckList() g.Node {
	answer := p.Search.Answer
	return g.Group{
		h.Ol(h.Class("deck-list"), h.Aria("label", "Decks"), ui.Each(answer.Decks.Decks, func(i int, deck protocol.Deck) g.Node {
			return h.Li(p.deck(deck, state.Place{Deck: i}), g.Iff(deck.Group > 0, func() g.Node { return p.group(deck.Group, deck.GroupCount) }))
		})),
		g.If(answer.Decks.More, p.moreButton(0, "More decks")),
	}
}

// group offers the other decks with a deck's carriers.
func (p page) group(number int, count *big.Int) g.Node {
	others := new(big.Int).Sub(count, big.NewInt(1))
	if others.Sign() == 0 {
		return nil
	}
	title := g.Text(ui.Counted(others, "more deck") + " with these carriers")
	decks, action := p.Search.Answer.Groups[number], state.CloseGroup
	if decks == nil {
		action = state.MoreDecks
		if p.Search.Full() {
			return h.P(h.Class("hint"), title)
		}
	}
	return ui.Fold(title, decks != nil, action, strconv.Itoa(number), func() g.Node {
		return h.Div(h.Class("group"),
			ui.Each(decks.Decks, func(i int, deck protocol.Deck) g.Node { return p.deck(deck, state.Place{Group: number, Deck: i}) }),
			g.If(decks.More, p.moreButton(number, "More with these carriers")))
	})
}

func (p page) moreButton(group int, label string) g.Node {
	if p.Search.Full() {
		return ui.Hint(fmt.Sprintf("The page stops at %s. A download can hold more.", ui.Few(p.Search.Answer.Shown(), "deck")))
	}
	return ui.Button(state.MoreDecks, strconv.Itoa(group), h.Class("button more"), g.Text(label))
}

// deck is drawn once, though each piece of advice draws the page again. A deck
// at a place in an answer never changes, unless one of its slots is open.
func (p page) deck(deck protocol.Deck, place state.Place) g.Node {
	if open := p.Search.Slot; open != nil && open.Group == place.Group && open.Deck == place.Deck {
		return p.drawDeck(deck, place, open)
	}
	type key struct {
		answer *state.Answer
		place  state.Place
	}
	return ui.Memo(key{p.Search.Answer, place}, func() g.Node { return p.drawDeck(deck, place, nil) })
}

func (p page) drawDeck(deck protocol.Deck, place state.Place, open *state.Slot) g.Node {
	q := p.Search.Answer.Query
	rating := solver.Rate(p.Set, deck.Cards)
	needs := newNeeds(p.goalsOf(q, deck.Cards))
	over := q.OverCap(deck.Cost)
	return h.Article(c.Classes{"deck": true, "over-cap": over}, ui.TestID("deck"), h.Data("cost", strconv.Itoa(deck.Cost)),
		h.Header(
			h.H3(h.Class("price"), h.Small(g.Text("Cost ")), ui.Int(deck.Cost)),
			h.P(h.Class("chips"), g.If(over, h.Span(h.Class("chip over"), g.Text("Over the cap"))), activeSkills(q, rating)),
			h.A(h.Class("icon-button"), h.Href(state.DeckHref(state.NamedDeck("", deck.Cards))),
				h.Aria("label", "Open in the workbench"), h.Title("Open in the workbench"), ui.SlidersIcon)),
		h.Ol(h.Class("cards"), ui.Each(deck.Cards, func(slot int, card solver.Placed) g.Node {
			here, carries := state.Place{Group: place.Group, Deck: place.Deck, Slot: slot}, ""
			if slot < len(q.Skills) {
				carries = q.Skills[slot].Skill
			}
			return p.card(card, carries, needs, here, open != nil && open.Place == here)
		})),
		g.Iff(open != nil, func() g.Node { return p.swaps(deck, open) }),
		p.gauges(needs, &rating.Totals))
}

// goalsOf pairs a deck's carriers, which come first, with the levels asked of them.
func (p page) goalsOf(q solver.Query, cards []solver.Placed) []goal {
	var goals []goal
	for slot, asked := range q.Skills {
		skill := p.Set.Skills[slices.IndexFunc(p.Set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == asked.Skill })]
		carrier := slices.IndexFunc(skill.Carriers, func(carrier dataset.Carrier) bool { return carrier.Card == cards[slot].Card })
		goals = append(goals, goal{skill.Carriers[carrier], asked.Level})
	}
	return goals
}

// activeSkills lists the skills asked for, and then those that come for free.
func activeSkills(q solver.Query, rating solver.Rating) g.Node {
	chips := make(g.Group, len(q.Skills))
	for _, rated := range rating.Skills {
		nickname := rated.Skill.Nickname
		if asked := slices.IndexFunc(q.Skills, func(goal solver.Goal) bool { return goal.Skill == nickname }); asked >= 0 {
			chips[asked] = skillChip(nickname, rated.Level, "")
		} else if rated.Level > 0 {
			chips = append(chips, skillChip("+ "+nickname, rated.Level, "bonus", h.Title("Also active: "+rated.Skill.Name)))
		}
	}
	return chips
}

func (p page) card(card solver.Placed, carries string, needs needs, place state.Place, open bool) g.Node {
	corner := ui.IconButton(state.AddSetting, "exclude="+card.String(), ui.CloseIcon, "I don't have "+cardview.Label(card.CardID))
	if pin := p.pinOf(card.CardID); pin != "" {
		corner = ui.IconButton(state.RemoveSetting, "pin="+pin, ui.PinIcon, "Unpin "+cardview.Label(card.CardID))
	}
	return h.Li(h.Class("card rarity-"+strconv.Itoa(card.Rarity)),
		ui.Button(state.ToggleSlot, place.Arg(), h.Class("face"), ui.Flag("expanded", open),
			h.Span(h.Class("stars"), g.Text(cardview.Stars(card.Rarity)+" ")),
			cardTitle(card.Name),
			h.Span(h.Class("helps"), g.Map(needs, func(need need) g.Node {
				if !card.Affiliations.Has(need.affiliation) {
					return nil
				}
				return h.Span(need.hueClass(), g.Text(p.Set.Affiliations[need.affiliation]+" "))
			})),
			g.If(card.State != dataset.Base, h.Span(h.Class("state"), g.Text(card.State.String()+" "))),
			h.Span(h.Class("foot"),
				g.If(carries != "", h.Span(h.Class("carries"), ui.Hidden("carries "), g.Text(carries+" "))),
				h.Span(h.Class("cost"), ui.Hidden("cost "), ui.Int(card.CostAt(card.State))))),
		corner)
}

// pinOf returns the setting that pins a card, or "".
func (p page) pinOf(card dataset.CardID) string {
	for _, pin := range p.Search.Answer.Query.Pins {
		if pin.Card == card {
			return pin.String()
		}
	}
	return ""
}

// cardTitle sets a variant such as "[Padawan]" under the name.
func cardTitle(name string) g.Node {
	name, variant, hasVariant := strings.Cut(name, " [")
	return h.B(g.Text(name+" "), g.If(hasVariant, h.Small(g.Text("["+variant+" "))))
}

// swaps lists the other cards for a slot. Each leads to the changed deck.
func (p page) swaps(deck protocol.Deck, slot *state.Slot) g.Node {
	card := deck.Cards[slot.Slot]
	heading := "No other card keeps every level in this slot"
	if len(slot.Swaps) > 0 {
		heading = ui.Few(len(slot.Swaps), "other card") + " would keep every level"
	}
	return h.Div(h.Class("swaps"), ui.TestID("swaps"),
		h.Header(h.P(cardview.Name(card.CardID), cardview.Affiliations(p.Set, card.Card)),
			ui.Button(state.AddSetting, "pin="+card.Placement().String(), h.Class("button"), ui.PinIcon, g.Text("Pin")),
			g.If(p.pinOf(card.CardID) == "", ui.Button(state.AddSetting, "exclude="+card.String(), h.Class("button"), g.Text("I don't have this")))),
		h.H4(g.Text(heading)),
		ui.FirstFew(&p.Site, state.SwapsFold, 6, slot.Swaps, "suggestions compact", func(swap solver.Placed) g.Node {
			cards := slices.Clone(deck.Cards)
			cards[slot.Slot] = swap
			cost := deck.Cost - card.CostAt(card.State) + swap.CostAt(swap.State)
			return h.Li(h.A(h.Href(state.DeckHref(state.NamedDeck("", cards))), cardview.Name(swap.CardID),
				h.Small(g.If(swap.State != dataset.Base, g.Text(swap.State.String()+", ")), g.Textf("deck cost %d", cost),
					g.If(p.Search.Answer.Query.OverCap(cost), g.Text(", over the cap")))))
		}))
}
