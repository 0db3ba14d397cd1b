package cards

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
)

// A Deck is named cards.
type Deck struct {
	Name string
	// Priorities is the link of the weights and the side that chose the deck, or "" if none did.
	Priorities route.Route

	cards [solver.MaxSize]solver.Placement
	size  int
}

// NewDeck keeps at most [solver.MaxSize] cards.
func NewDeck(name string, cards []solver.Placement) Deck {
	deck := Deck{Name: name}
	deck.size = copy(deck.cards[:], cards)
	return deck
}

// DeckOf is [NewDeck] for cards of a set.
func DeckOf(name string, cards []solver.Placed) Deck {
	placements := make([]solver.Placement, len(cards))
	for i, card := range cards {
		placements[i] = card.Placement()
	}
	return NewDeck(name, placements)
}

// Cards returns the deck's cards, which the set in use may lack.
func (d Deck) Cards() []solver.Placement { return d.cards[:d.size] }

// Is reports whether two decks have the same name and cards.
func (d Deck) Is(other Deck) bool { return d.Name == other.Name && d.cards == other.cards }

// Resolve looks the deck's cards up in a set.
func (d Deck) Resolve(set *dataset.Set) ([]solver.Placed, error) {
	cards := make([]solver.Placed, d.size)
	for i, placement := range d.Cards() {
		card, err := placement.Resolve(set)
		if err != nil {
			return nil, err
		}
		cards[i] = card
	}
	return cards, nil
}

// Decks are those that the player has saved.
type Decks struct{ *storage.Table[Deck] }

// OpenDecks reads them.
func OpenDecks(lasting platform.Storage) Decks { return Decks{storage.Open(lasting, decksFormat)} }

// Named returns the deck with that name, if there is one.
func (d Decks) Named(name string) (deck Deck, found bool) {
	at := slices.IndexFunc(d.Rows, func(deck Deck) bool { return deck.Name == name })
	if at < 0 {
		return Deck{}, false
	}
	return d.Rows[at], true
}

// Has reports whether a deck with those cards is saved, under any name.
func (d Decks) Has(cards Deck) bool {
	return slices.ContainsFunc(d.Rows, func(deck Deck) bool { return deck.cards == cards.cards })
}

// FreeName returns the name, followed by a number if it is taken.
func (d Decks) FreeName(name string) string {
	return freeName(name, func(name string) bool {
		_, taken := d.Named(name)
		return taken
	})
}

// Holding returns the decks that hold a card.
func (d Decks) Holding(card dataset.CardID) (decks []Deck) {
	for _, deck := range d.Rows {
		if slices.ContainsFunc(deck.Cards(), func(placement solver.Placement) bool { return placement.Card == card }) {
			decks = append(decks, deck)
		}
	}
	return decks
}

// Save adds a deck, or puts it in place of the one with its name. It keeps that one's
// priorities if it has none.
func (d Decks) Save(deck Deck) storage.Change { return d.Replace(deck.Name, deck) }

// Replace is Save in place of a deck of any name.
func (d Decks) Replace(name string, deck Deck) storage.Change {
	return d.Edit(func(decks []Deck) []Deck {
		at := slices.IndexFunc(decks, func(old Deck) bool { return old.Name == name })
		if at < 0 {
			return append(decks, deck)
		}
		deck.Priorities = cmp.Or(deck.Priorities, decks[at].Priorities)
		decks[at] = deck
		return decks
	})
}

// Delete removes the deck with that name.
func (d Decks) Delete(name string) storage.Change {
	return d.Edit(func(decks []Deck) []Deck {
		return slices.DeleteFunc(decks, func(deck Deck) bool { return deck.Name == name })
	})
}

// Rename gives a deck another name, and keeps its place.
func (d Decks) Rename(from, to string) (storage.Change, error) {
	d.Refresh()
	_, taken := d.Named(to)
	switch {
	case to == "":
		return nil, errors.New("a deck needs a name")
	case to != from && taken:
		return nil, fmt.Errorf("another deck is called %q", to)
	}
	return d.Edit(func(decks []Deck) []Deck {
		for i := range decks {
			if decks[i].Name == from {
				decks[i].Name = to
			}
		}
		return decks
	}), nil
}
