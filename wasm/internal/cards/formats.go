package cards

import (
	"errors"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/storage"
)

// The formats here are released. See [storage.Format] before changing one.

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

func storeHolding(h dataset.Holding) storedHolding {
	return storedHolding{storeCard(PlacementOf(h)), h.Copies, h.InUse}
}

func loadHolding(s storedHolding) (dataset.Holding, error) {
	card, err := s.load()
	if s.InUse < 0 || s.InUse > s.Copies || s.Copies > dataset.MaxNumber {
		err = errRange
	}
	return dataset.Holding{CardID: card.Card, State: card.State, Copies: s.Copies, InUse: s.InUse}, err
}

// holdingID is the same for holdings of one card in one state.
func holdingID(h dataset.Holding) string { return strings.ToLower(h.String()) + "@" + h.State.String() }

// CollectionFormat is that of the cards that the player owns.
var CollectionFormat = storage.Format[dataset.Holding]{
	Noun: "collection", Key: "supportdeck.collection", ID: holdingID,
	Codec: storage.JSON[dataset.Holding, storedHolding]{Version: 1, Store: storeHolding, Load: loadHolding},
}

type storedDeck struct {
	Name  string       `json:"name"`
	Cards []storedCard `json:"cards"`
}

func storeDeck(d Deck) storedDeck {
	stored := storedDeck{Name: d.Name}
	for _, card := range d.Cards() {
		stored.Cards = append(stored.Cards, storeCard(card))
	}
	return stored
}

func loadDeck(s storedDeck) (Deck, error) {
	if s.Name == "" || len(s.Cards) > solver.MaxSize {
		return Deck{}, errRange
	}
	cards := make([]solver.Placement, len(s.Cards))
	for i, stored := range s.Cards {
		card, err := stored.load()
		if err != nil {
			return Deck{}, err
		}
		cards[i] = card
	}
	return NewDeck(s.Name, cards), nil
}

var decksFormat = storage.Format[Deck]{
	Noun: "list of decks", Key: "supportdeck.decks", ID: func(d Deck) string { return d.Name },
	Codec: storage.JSON[Deck, storedDeck]{Version: 1, Store: storeDeck, Load: loadDeck},
}

// A setRow is a set that the player has imported or edited, or else the choice
// of the set in use. One table holds both, so that they are saved together.
type setRow struct {
	// Name is "" for the choice.
	Name string `json:"name"`
	// Source is the ID of an embedded set: the one chosen, or the one that this was copied from.
	Source string `json:"source,omitempty"`
	// Chosen is the name of the saved set in use, if Source is "".
	Chosen string   `json:"chosen,omitempty"`
	Files  setFiles `json:"files,omitzero"`
	// Notes is the text of [dataset.NotesFile]. A row of version 1 has none, as the original's files do.
	Notes string `json:"notes,omitempty"`
}

// setFiles are the texts of a set, in the order of [dataset.FileNames].
type setFiles [6]string

var setsFormat = storage.Format[setRow]{
	Noun: "card data", Key: "supportdeck.sets", ID: func(s setRow) string { return s.Name },
	Codec: storage.JSON[setRow, setRow]{
		Version: 2,
		Store:   func(s setRow) setRow { return s },
		Load:    func(s setRow) (setRow, error) { return s, nil },
	},
}

type storedSetting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

var settingsFormat = storage.Format[solver.Setting]{
	Noun: "list of settings", Key: "supportdeck.settings", ID: func(s solver.Setting) string { return s.Key },
	Codec: storage.JSON[solver.Setting, storedSetting]{
		Version: 1,
		Store:   func(s solver.Setting) storedSetting { return storedSetting(s) },
		Load:    func(s storedSetting) (solver.Setting, error) { return solver.Setting(s), nil },
	},
}
