package cards

import (
	"hash/fnv"
	"slices"
	"strconv"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/storage"
)

// A Collection is the cards that the player owns. Its fields are as of the last Sync.
type Collection struct {
	*storage.Table[dataset.Holding]
	// Owned has the holdings of each card of the set, and Strays the other rows.
	Owned  map[dataset.CardID][]dataset.Owned
	Strays []dataset.Holding
	Copies int
	// Encoded is the collection in its stored format, which is how workers get it.
	Encoded string
	// Stamp is a short hash of that.
	Stamp string

	// set and synced are what those were made of.
	set    *dataset.Set
	synced []dataset.Holding
}

// OpenCollection reads the collection, and matches it to a set.
func OpenCollection(lasting platform.Storage, set *dataset.Set) *Collection {
	c := &Collection{Table: storage.Open(lasting, CollectionFormat)}
	c.Sync(set)
	return c
}

// Whole returns every row, as the solver takes them.
func (c *Collection) Whole() *dataset.Collection { return &dataset.Collection{Holdings: c.Rows} }

// Sync reads storage again, and matches the rows to a set.
func (c *Collection) Sync(set *dataset.Set) {
	c.Refresh()
	if set == c.set && slices.Equal(c.Rows, c.synced) {
		return
	}
	encoded := CollectionFormat.Encode(c.Rows)
	owned, strays := c.Whole().Match(set)
	*c = Collection{Table: c.Table, Owned: map[dataset.CardID][]dataset.Owned{}, Strays: strays, Encoded: encoded, set: set, synced: c.Rows}
	hash := fnv.New32a()
	hash.Write([]byte(encoded))
	c.Stamp = strconv.FormatUint(uint64(hash.Sum32()), 36)
	for _, own := range owned {
		c.Owned[own.CardID] = append(c.Owned[own.CardID], own)
		c.Copies += own.Copies
	}
}

// CopiesOf returns how many copies of a card are owned, in all states.
func (c *Collection) CopiesOf(card dataset.CardID) (copies int) {
	for _, own := range c.Owned[card] {
		copies += own.Copies
	}
	return copies
}

// Change edits the latest rows, and saves them.
func (c *Collection) Change(edit func(*Holdings)) storage.Change {
	return c.Edit(func(rows []dataset.Holding) []dataset.Holding {
		holdings := c.holdingsOf(rows)
		edit(holdings)
		return holdings.Rows()
	})
}

// Copy returns the rows to try an edit on.
func (c *Collection) Copy() *Holdings { return c.holdingsOf(c.Rows) }

// holdingsOf gives rows their card's own name and rarity, which is how edits find them.
func (c *Collection) holdingsOf(rows []dataset.Holding) *Holdings {
	var holdings Holdings
	holdings.Clear()
	owned, strays := (&dataset.Collection{Holdings: rows}).Match(c.set)
	for _, stray := range strays {
		holdings.Add(stray)
	}
	for _, own := range owned {
		holdings.Add(own.Holding)
	}
	return &holdings
}

// Own holds a deck against the collection, card by card.
func (c *Collection) Own(deck []solver.Placed) []solver.OwnedCard {
	placements := make([]solver.Placement, len(deck))
	for i, card := range deck {
		placements[i] = card.Placement()
	}
	return c.own(deck, placements)
}

// NextCopy returns the state of the owned copy that a deck should take next: the
// best free one, else one in use. Without either it is the base.
func (c *Collection) NextCopy(deck []solver.Placed, card dataset.Card) dataset.State {
	next := solver.Placement{Card: card.CardID, State: solver.BestState}
	placements := append(DeckOf("", deck).Cards(), next)
	owned := c.own(append(slices.Clone(deck), solver.Placed{Card: card}), placements)[len(deck)]
	if owned.Ownership == solver.Missing {
		return dataset.Base
	}
	return owned.State
}

// own shows the solver only the deck's cards, since matching all names for each deck is slow.
func (c *Collection) own(deck []solver.Placed, placements []solver.Placement) []solver.OwnedCard {
	var set dataset.Set
	var held dataset.Collection
	for _, card := range deck {
		if slices.Contains(set.Cards, card.Card) {
			continue
		}
		set.Cards = append(set.Cards, card.Card)
		for _, own := range c.Owned[card.CardID] {
			held.Holdings = append(held.Holdings, own.Holding)
		}
	}
	// The set has every card of the deck.
	owned, _ := solver.Own(&set, &held, placements)
	return owned
}

// CanField reports whether each card has a free copy, at least as evolved as the deck needs.
func CanField(deck []solver.OwnedCard) bool {
	return !slices.ContainsFunc(deck, func(card solver.OwnedCard) bool {
		return card.Ownership != solver.Free && card.Ownership != solver.MoreEvolved
	})
}

// Do carries out a step of a plan on the latest rows, or says what it lacks.
func (c *Collection) Do(step solver.Step) (storage.Change, error) {
	var err error
	change := c.Edit(func(rows []dataset.Holding) []dataset.Holding {
		var after *dataset.Collection
		after, err = step.Apply(c.set, &dataset.Collection{Holdings: rows})
		if err != nil {
			return rows
		}
		return after.Holdings
	})
	return change, err
}
