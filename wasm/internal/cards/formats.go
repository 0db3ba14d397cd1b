package cards

import (
	"errors"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/route"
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
	// Priorities are new in version 2.
	Priorities route.Route `json:"priorities,omitempty"`
}

func storeDeck(d Deck) storedDeck {
	stored := storedDeck{Name: d.Name, Priorities: d.Priorities}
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
	deck := NewDeck(s.Name, cards)
	deck.Priorities = s.Priorities
	return deck, nil
}

var decksFormat = storage.Format[Deck]{
	Noun: "list of decks", Key: "supportdeck.decks", ID: func(d Deck) string { return d.Name },
	Codec: storage.JSON[Deck, storedDeck]{Version: 2, Store: storeDeck, Load: loadDeck},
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
	// Renames are new in version 2 as well.
	Renames Renames `json:"renames,omitempty"`
}

// setFiles are the texts of a set, in the order of [dataset.FileNames].
type setFiles [6]string

func setID(s setRow) string { return s.Name }

var setsFormat = storage.Format[setRow]{
	Noun: "card data", Key: "supportdeck.sets", ID: setID,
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

// settingID lets the keys of lists repeat.
func settingID(s solver.Setting) string {
	if s.Key == AvoidKey || s.Key == LackKey {
		return s.Key + "=" + strings.ToLower(s.Value)
	}
	return s.Key
}

var settingsFormat = storage.Format[solver.Setting]{
	Noun: "list of settings", Key: "supportdeck.settings", ID: settingID,
	Codec: storage.JSON[solver.Setting, storedSetting]{
		Version: 2,
		Store:   func(s solver.Setting) storedSetting { return storedSetting(s) },
		Load:    func(s storedSetting) (solver.Setting, error) { return solver.Setting(s), nil },
		Upgrade: upgradeSettings,
	},
}

// upgradeSettings reads version 1, whose goal had a cap and excluded cards of its own.
// The player's cap now holds for it, and those cards are ones that they lack.
func upgradeSettings(rows []solver.Setting) []solver.Setting {
	at := slices.IndexFunc(rows, func(row solver.Setting) bool { return row.Key == GoalKey })
	if at < 0 {
		return rows
	}
	goal := route.Route(rows[at].Value)
	rows[at].Value = string(goal.Set(CapKey).Set(LackKey))
	values, _ := goal.Values()
	for _, card := range values[LackKey] {
		rows = put(rows, solver.Setting{Key: LackKey, Value: card}, settingID)
	}
	return rows
}

var removedFormat = storage.Format[Removal]{
	Noun: "copy of removed data", Key: "supportdeck.removed", ID: func(r Removal) string { return r.Backup },
	Codec: storage.JSON[Removal, Removal]{
		Version: 1,
		Store:   func(r Removal) Removal { return r },
		Load:    func(r Removal) (Removal, error) { return r, nil },
	},
}
