package state

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/saved"
)

// The workbench's actions, and their arguments.
const (
	FindToPlace platform.ActionName = "find-to-place"
	// PlaceCard takes a card, or nothing for the first one found.
	PlaceCard platform.ActionName = "place-card"
	// TakeCard and TogglePin take a slot, and SetCardState "SLOT STATE".
	TakeCard     platform.ActionName = "take-card"
	TogglePin    platform.ActionName = "toggle-pin"
	SetCardState platform.ActionName = "set-card-state"
	NameDeck     platform.ActionName = "name-deck"
	SaveDeck     platform.ActionName = "save-deck"
	// DeleteDeck takes a name.
	DeleteDeck platform.ActionName = "delete-deck"
	ShareDeck  platform.ActionName = "share-deck"
)

var workbenchHandlers = platform.Handlers[*App]{
	FindToPlace:  (*App).findToPlace,
	PlaceCard:    (*App).placeCard,
	TakeCard:     (*App).editSlot,
	TogglePin:    (*App).editSlot,
	SetCardState: (*App).editSlot,
	NameDeck:     (*App).nameDeck,
	SaveDeck:     (*App).saveDeck,
	DeleteDeck:   (*App).deleteDeck,
	ShareDeck:    (*App).shareDeck,
}

// A Workbench is one deck of named cards, being edited.
type Workbench struct {
	Name  string
	Slots []BenchSlot
	// Find is the text of the card search, and Found its cards.
	Find  string
	Found []dataset.Card
	Saved *saved.Table[saved.Deck]
	// Shared is the deck's address once it is asked for, and Copied says if the clipboard has it.
	Shared string
	Copied bool
}

// A BenchSlot is a card on the workbench. A pinned one stays when the solver fills the rest.
type BenchSlot struct {
	solver.Placed
	Pinned bool
}

// Cards returns the deck.
func (w *Workbench) Cards() []solver.Placed {
	cards := make([]solver.Placed, len(w.Slots))
	for i, slot := range w.Slots {
		cards[i] = slot.Placed
	}
	return cards
}

// Deck returns the deck as it would be saved.
func (w *Workbench) Deck() saved.Deck { return NamedDeck(strings.TrimSpace(w.Name), w.Cards()) }

// NamedDeck returns cards as a deck.
func NamedDeck(name string, cards []solver.Placed) saved.Deck {
	placements := make([]solver.Placement, len(cards))
	for i, card := range cards {
		placements[i] = card.Placement()
	}
	return saved.NewDeck(name, placements)
}

// DeckHref returns the link that opens a deck on the workbench.
func DeckHref(deck saved.Deck) string { return "#" + deckFragment(deck) }

func deckFragment(deck saved.Deck) string {
	var settings []solver.Setting
	if deck.Name != "" {
		settings = append(settings, solver.Setting{Key: "name", Value: deck.Name})
	}
	for _, card := range deck.Cards() {
		settings = append(settings, solver.Setting{Key: "card", Value: card.String()})
	}
	return fragment(WorkbenchScreen, settings)
}

// FillLink returns the search that keeps the pinned cards and fills the other
// slots. It asks for the search screen's skills, or else for the deck's own.
func (a *App) FillLink() Link {
	q := a.Search.Query
	q.Pins, q.Size = nil, solver.MaxSize
	for _, slot := range a.Workbench.Slots {
		if slot.Pinned {
			q.Pins = append(q.Pins, slot.Placement())
		}
	}
	if len(q.Skills) == 0 {
		for _, rated := range solver.Rate(a.Set, a.Workbench.Cards()).Skills {
			q = q.WithLevel(rated.Skill.Nickname, max(1, rated.Level))
		}
	}
	return a.Search.With(q)
}

func (a *App) initWorkbench() { a.Workbench.Saved = saved.Open(a.host, saved.Decks) }

func (a *App) openWorkbench(values url.Values, damage error) error {
	w := &a.Workbench
	cards, err := solver.ParseCards(a.Set, values["card"])
	w.Name, w.Shared = values.Get("name"), ""
	if !slices.Equal(cards, w.Cards()) {
		w.Slots = nil
		for _, card := range cards {
			w.Slots = append(w.Slots, BenchSlot{Placed: card})
		}
	}
	return errors.Join(damage, err)
}

func (a *App) deckChanged(step bool) {
	a.Workbench.Shared = ""
	a.host.SetFragment(deckFragment(a.Workbench.Deck()), step)
}

func (a *App) findToPlace(action platform.Action) error {
	w := &a.Workbench
	w.Find, w.Found = action.Value, nil
	if strings.TrimSpace(w.Find) != "" {
		w.Found = a.Set.Find(dataset.Filter{Name: w.Find})
	}
	return nil
}

func (a *App) placeCard(action platform.Action) error {
	w := &a.Workbench
	if len(w.Slots) == solver.MaxSize || len(w.Found) == 0 {
		return nil
	}
	card := w.Found[max(0, slices.IndexFunc(w.Found, func(card dataset.Card) bool { return card.String() == action.Arg }))]
	state := dataset.Base
	if owned := a.Collection.Owned[card.CardID]; len(owned) > 0 {
		state = owned[len(owned)-1].State
	}
	w.Slots, w.Find, w.Found = append(w.Slots, BenchSlot{Placed: solver.Placed{Card: card, State: state}}), "", nil
	a.deckChanged(true)
	return nil
}

func (a *App) editSlot(action platform.Action) error {
	w := &a.Workbench
	number, state, _ := strings.Cut(action.Arg, " ")
	slot, err := strconv.Atoi(number)
	if err != nil || slot >= len(w.Slots) {
		return err
	}
	switch action.Name {
	case TogglePin:
		w.Slots[slot].Pinned = !w.Slots[slot].Pinned
		return nil
	case TakeCard:
		w.Slots = slices.Delete(w.Slots, slot, slot+1)
	default:
		w.Slots[slot].State, err = dataset.ParseState(state)
	}
	a.deckChanged(true)
	return err
}

func (a *App) nameDeck(action platform.Action) error {
	a.Workbench.Name = action.Value
	a.deckChanged(false)
	return nil
}

func (a *App) saveDeck(platform.Action) error {
	deck := a.Workbench.Deck()
	if deck.Name == "" {
		return errors.New("give the deck a name before you save it")
	}
	a.Broken = nil
	a.Workbench.Saved.Edit("saving "+deck.Name, func(decks []saved.Deck) []saved.Deck {
		return append(withoutDeck(decks, deck.Name), deck)
	})
	return nil
}

func (a *App) deleteDeck(action platform.Action) error {
	a.Workbench.Saved.Edit("deleting "+action.Arg, func(decks []saved.Deck) []saved.Deck { return withoutDeck(decks, action.Arg) })
	return nil
}

func withoutDeck(decks []saved.Deck, name string) []saved.Deck {
	return slices.DeleteFunc(decks, func(deck saved.Deck) bool { return deck.Name == name })
}

func (a *App) shareDeck(platform.Action) error {
	w := &a.Workbench
	w.Shared, w.Copied = a.host.Address()+DeckHref(w.Deck()), false
	a.host.Copy(w.Shared, func(copied bool) { w.Copied = copied })
	return nil
}
