package state

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/saved"
)

// The collection screen's actions, and their arguments.
const (
	FindOwned       platform.ActionName = "find-owned"
	FilterRarity    platform.ActionName = "filter-rarity" // 0 for any
	ToggleOwnedOnly platform.ActionName = "toggle-owned-only"
	MoreCards       platform.ActionName = "more-cards"
	// AddCopies and AddInUse take "NUMBER CARD@STATE", and MoveCopies "STATE CARD@STATE".
	AddCopies  platform.ActionName = "add-copies"
	AddInUse   platform.ActionName = "add-in-use"
	MoveCopies platform.ActionName = "move-copies"
	// These three act on every card found.
	OwnFound    platform.ActionName = "own-found"
	EvolveFound platform.ActionName = "evolve-found"
	RemoveFound platform.ActionName = "remove-found"
	// RemoveStray takes a [saved.HoldingID].
	RemoveStray      platform.ActionName = "remove-stray"
	ExportCollection platform.ActionName = "export-collection"
)

var collectionHandlers = platform.Handlers[*App]{
	FindOwned:        (*App).filterCollection,
	FilterRarity:     (*App).filterCollection,
	ToggleOwnedOnly:  (*App).filterCollection,
	MoreCards:        (*App).moreCards,
	AddCopies:        (*App).editHolding,
	AddInUse:         (*App).editHolding,
	MoveCopies:       (*App).editHolding,
	OwnFound:         (*App).editFound,
	EvolveFound:      (*App).editFound,
	RemoveFound:      (*App).editFound,
	RemoveStray:      (*App).removeStray,
	ExportCollection: (*App).exportCollection,
}

const cardsPerPage = 60

// A Collection is the player's cards, and the screen that edits them.
type Collection struct {
	Table *saved.Table[dataset.Holding]
	// Owned has the holdings of each card of the set, and Strays the other rows.
	Owned  map[dataset.CardID][]dataset.Owned
	Strays []dataset.Holding
	Copies int

	Filter    dataset.Filter
	OwnedOnly bool
	// Found changes only with the filters, so no row moves away under a thumb.
	Found []dataset.Card
	Shown int

	encoded string
}

func (c *Collection) whole() *dataset.Collection { return &dataset.Collection{Holdings: c.Table.Rows} }

func (a *App) initCollection() {
	a.Collection.Table = saved.Open(a.host, saved.Collection)
	a.collectionChanged()
}

// collectionChanged brings all that follows from the table up to date.
func (a *App) collectionChanged() {
	c := &a.Collection
	encoded := saved.Collection.Encode(c.Table.Rows)
	if encoded == c.encoded {
		return
	}
	owned, strays := c.whole().Match(a.Set)
	c.Owned, c.Strays, c.Copies, c.encoded = map[dataset.CardID][]dataset.Owned{}, strays, 0, encoded
	for _, own := range owned {
		c.Owned[own.CardID] = append(c.Owned[own.CardID], own)
		c.Copies += own.Copies
	}
	// What the player might obtain or evolve was asked of the collection as it was.
	s := &a.Search
	s.Query.Obtain, s.Query.Evolve = nil, nil
	if a.Screen == SearchScreen && s.Mine && s.Unread == nil {
		a.changeSearch(s.Link, false)
	}
}

func (a *App) editCollection(label string, edit func(*shelf)) {
	a.Collection.Table.Edit(label, func(rows []dataset.Holding) []dataset.Holding {
		// Rows take their card's own name and rarity, which is how edits find them.
		owned, strays := (&dataset.Collection{Holdings: rows}).Match(a.Set)
		shelf := newShelf(strays)
		for _, own := range owned {
			shelf.add(own.Holding)
		}
		edit(shelf)
		return shelf.rows()
	})
	a.collectionChanged()
}

func (a *App) findCards() {
	c := &a.Collection
	c.Found, c.Shown = a.Set.Find(c.Filter), cardsPerPage
	if c.OwnedOnly {
		c.Found = slices.DeleteFunc(c.Found, func(card dataset.Card) bool { return c.Owned[card.CardID] == nil })
	}
}

func (a *App) filterCollection(action platform.Action) (err error) {
	switch c := &a.Collection; action.Name {
	case FindOwned:
		c.Filter.Name = action.Value
	case FilterRarity:
		c.Filter.Rarity, err = strconv.Atoi(action.Arg)
	default:
		c.OwnedOnly = !c.OwnedOnly
	}
	a.findCards()
	return err
}

func (a *App) moreCards(platform.Action) error {
	a.Collection.Shown += cardsPerPage
	return nil
}

func (a *App) editHolding(action platform.Action) error {
	change, text, _ := strings.Cut(action.Arg, " ")
	at, err := solver.ParsePlacement(a.Set, text)
	if err != nil {
		return err
	}
	label, changed := "the change to "+at.Card.String(), dataset.Holding{CardID: at.Card, State: at.State}
	switch action.Name {
	case MoveCopies:
		state, err := dataset.ParseState(change)
		if err == nil {
			a.editCollection(label, func(s *shelf) { s.move(at.Card, at.State, state) })
		}
		return err
	case AddCopies:
		changed.Copies, err = strconv.Atoi(change)
	default:
		changed.InUse, err = strconv.Atoi(change)
	}
	a.editCollection(label, func(s *shelf) { s.add(changed) })
	return err
}

func (a *App) editFound(action platform.Action) error {
	verbs := map[platform.ActionName]string{OwnFound: "adding", EvolveFound: "evolving", RemoveFound: "removing"}
	a.editCollection(fmt.Sprintf("%s all %d found", verbs[action.Name], len(a.Collection.Found)), func(s *shelf) {
		for _, card := range a.Collection.Found {
			owned := false
			for state := dataset.Base; state <= card.BestState(); state++ {
				switch {
				case action.Name == OwnFound:
					owned = owned || s.at(card.CardID, state).Copies > 0
				case action.Name == RemoveFound:
					s.take(card.CardID, state)
				case state < dataset.Emax:
					s.move(card.CardID, state, dataset.Emax)
				}
			}
			if action.Name == OwnFound && !owned {
				s.add(dataset.Holding{CardID: card.CardID, Copies: 1})
			}
		}
	})
	return nil
}

func (a *App) removeStray(action platform.Action) error {
	for _, stray := range a.Collection.Strays {
		if saved.HoldingID(stray) == action.Arg {
			a.editCollection("removing "+stray.Name, func(s *shelf) { s.take(stray.CardID, stray.State) })
		}
	}
	return nil
}

func (a *App) exportCollection(platform.Action) error {
	var file bytes.Buffer
	err := a.Collection.whole().WriteCSV(&file)
	if err == nil {
		a.host.Download("collection.csv", file.Bytes())
	}
	return err
}
