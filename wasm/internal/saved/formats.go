package saved

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
)

// ErrNewer keeps an old page from overwriting data that it cannot read.
var ErrNewer = errors.New("a newer version of the site saved this data, so update the page first")

// A Format says how one kind of row is stored. What a released version stored
// must open in every later one, so a change needs a new version and a migration.
type Format[Row comparable] struct {
	// Noun is what users call the data.
	Noun string
	key  string
	// id is the same for rows that replace each other.
	id     func(Row) string
	Encode func([]Row) string
	Decode func(string) ([]Row, error)
}

type document[Stored any] struct {
	Version int      `json:"version"`
	Rows    []Stored `json:"rows"`
}

func newFormat[Row comparable, Stored any](noun, key string, version int, id func(Row) string, store func(Row) Stored, load func(Stored) (Row, error)) Format[Row] {
	encode := func(rows []Row) string {
		doc := document[Stored]{version, make([]Stored, len(rows))}
		for i, row := range rows {
			doc.Rows[i] = store(row)
		}
		// Structs of strings and numbers always encode.
		text, _ := json.Marshal(doc)
		return string(text)
	}
	decode := func(text string) ([]Row, error) {
		var doc document[Stored]
		// Rows of another shape do not stop Unmarshal from reading the version.
		switch err := json.Unmarshal([]byte(text), &doc); {
		case doc.Version > version:
			return nil, ErrNewer
		case err != nil:
			return nil, err
		case doc.Version < 1 || doc.Rows == nil:
			return nil, errors.New("the version or the rows are missing")
		}
		rows, seen := make([]Row, len(doc.Rows)), map[string]bool{}
		for i, stored := range doc.Rows {
			var err error
			rows[i], err = load(stored)
			if err != nil || seen[id(rows[i])] {
				return nil, fmt.Errorf("row %d is not sound", i+1)
			}
			seen[id(rows[i])] = true
		}
		return rows, nil
	}
	return Format[Row]{noun, key, id, encode, decode}
}

var errRange = errors.New("a field is out of range")

type storedCard struct {
	Name   string `json:"name"`
	Rarity int    `json:"rarity"`
	State  string `json:"state"`
}

func storeCard(card solver.Placement) storedCard {
	return storedCard{card.Card.Name, card.Card.Rarity, card.State.String()}
}

// load allows rarity 0, which an imported name that matched no card has.
func (s storedCard) load() (solver.Placement, error) {
	state, err := dataset.ParseState(s.State)
	if s.Name == "" || s.Rarity < 0 || s.Rarity > dataset.MaxRarity {
		err = errRange
	}
	return solver.Placement{Card: dataset.CardID{Name: s.Name, Rarity: s.Rarity}, State: state}, err
}

type storedHolding struct {
	storedCard
	Copies int `json:"copies"`
	InUse  int `json:"in_use"`
}

// HoldingID is the same for holdings of one card in one state. A table has one row for each.
func HoldingID(h dataset.Holding) string {
	return strings.ToLower(h.String()) + "@" + h.State.String()
}

// Collection is the format of the cards that the player owns.
var Collection = newFormat("collection", "supportdeck.collection", 1, HoldingID,
	func(h dataset.Holding) storedHolding {
		return storedHolding{storeCard(solver.Placement{Card: h.CardID, State: h.State}), h.Copies, h.InUse}
	},
	func(s storedHolding) (dataset.Holding, error) {
		card, err := s.load()
		if s.InUse < 0 || s.InUse > s.Copies || s.Copies > dataset.MaxNumber {
			err = errRange
		}
		return dataset.Holding{CardID: card.Card, State: card.State, Copies: s.Copies, InUse: s.InUse}, err
	})

// A Deck is a deck that the player has named.
type Deck struct {
	Name  string
	cards [solver.MaxSize]solver.Placement
	size  int
}

// NewDeck keeps at most [solver.MaxSize] cards.
func NewDeck(name string, cards []solver.Placement) Deck {
	deck := Deck{Name: name}
	deck.size = copy(deck.cards[:], cards)
	return deck
}

// Cards returns the deck's cards, which the current set may lack.
func (d Deck) Cards() []solver.Placement { return d.cards[:d.size] }

type storedDeck struct {
	Name  string       `json:"name"`
	Cards []storedCard `json:"cards"`
}

// Decks is the format of the saved decks.
var Decks = newFormat("list of decks", "supportdeck.decks", 1, func(d Deck) string { return d.Name },
	func(d Deck) storedDeck {
		stored := storedDeck{Name: d.Name}
		for _, card := range d.Cards() {
			stored.Cards = append(stored.Cards, storeCard(card))
		}
		return stored
	},
	func(s storedDeck) (Deck, error) {
		if s.Name == "" || len(s.Cards) > solver.MaxSize {
			return Deck{}, errRange
		}
		cards := make([]solver.Placement, len(s.Cards))
		for i, stored := range s.Cards {
			var err error
			cards[i], err = stored.load()
			if err != nil {
				return Deck{}, err
			}
		}
		return NewDeck(s.Name, cards), nil
	})

// A CardSet is a set that the player has imported or edited, or else the choice
// of the set in use. One table holds both, so that Undo takes both back together.
type CardSet struct {
	// Name is "" for the choice.
	Name string `json:"name"`
	// Source is the ID of an embedded set: the one chosen, or the one that this was copied from.
	Source string `json:"source,omitempty"`
	// Chosen is the name of the saved set in use, if Source is "".
	Chosen string `json:"chosen,omitempty"`
	// Files are in the order of [dataset.FileNames].
	Files [6]string `json:"files,omitzero"`
}

// CardSets is the format of the player's own card sets.
var CardSets = newFormat("card data", "supportdeck.sets", 1, func(s CardSet) string { return s.Name },
	func(s CardSet) CardSet { return s },
	func(s CardSet) (CardSet, error) { return s, nil })
