package builder

import (
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/route"
)

// A Side is one of two decks that are compared. It is the link's key for the deck's cards.
type Side string

// The sides.
const (
	Left  Side = "left"
	Right Side = "right"
)

// NameKey returns the link's key for the deck's name.
func (s Side) NameKey() string { return string(s) + "-name" }

// Put returns a comparison's link with a deck on this side.
func (s Side) Put(link route.Route, deck cards.Deck) route.Route {
	var texts []string
	for _, card := range deck.Cards() {
		texts = append(texts, card.String())
	}
	return link.Set(s.NameKey(), deck.Name).Set(string(s), texts...)
}

// Compare sets a deck against the one that was chosen before it.
type Compare struct{ Deck cards.Deck }

// Do does the action.
func (c Compare) Do(a *App) {
	last := a.Last(ComparePath)
	values, _ := last.Values()
	switch {
	case values[string(Left)] == nil:
		last = Left.Put(last, c.Deck)
	case Left.Put(last, c.Deck) == last || Right.Put(last, c.Deck) == last:
	case values[string(Right)] == nil:
		last = Right.Put(last, c.Deck)
	default:
		last = last.Set(Left.NameKey(), values.Get(Right.NameKey())).Set(string(Left), values[string(Right)]...)
		last = Right.Put(last, c.Deck)
	}
	a.Go(last)
}

// DeleteDeck forgets a saved deck.
type DeleteDeck struct{ Name string }

// Do does the action.
func (d DeleteDeck) Do(a *App) { a.Record("Deleted "+d.Name, a.Decks.Delete(d.Name)) }
