package model

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"sync/atomic"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// latestMatch spares the many searches in one collection the matching of its names. It
// has copies of what was matched, and so is never stale.
var latestMatch atomic.Pointer[keptMatch]

type keptMatch struct {
	cards    []dataset.Card
	holdings []dataset.Holding
	owned    []dataset.Owned
}

// Matched returns what [dataset.Collection.Match] finds owned. It is read-only.
func Matched(set *dataset.Set, collection *dataset.Collection) []dataset.Owned {
	kept := latestMatch.Load()
	if kept != nil && slices.Equal(collection.Holdings, kept.holdings) && slices.Equal(set.Cards, kept.cards) {
		return kept.owned
	}
	owned, _ := collection.Match(set)
	latestMatch.Store(&keptMatch{slices.Clone(set.Cards), slices.Clone(collection.Holdings), owned})
	return owned
}

// ownedCards returns the query's collection after its Obtain and Evolve. It is read-only.
func ownedCards(set *dataset.Set, q *query.Query) ([]dataset.Owned, error) {
	if len(q.Collection.Holdings) > dataset.MaxHoldings {
		return nil, fmt.Errorf("the collection passes the limit of %d rows", dataset.MaxHoldings)
	}
	owned := Matched(set, q.Collection)
	changes := slices.Concat(q.Obtain, q.Evolve)
	if len(changes) > 0 {
		owned = append(make([]dataset.Owned, 0, len(owned)+len(changes)), owned...)
	}
	for i, placement := range changes {
		card, err := placement.Resolve(set)
		if err != nil {
			return nil, err
		}
		if i >= len(q.Obtain) {
			source := slices.IndexFunc(owned, func(own dataset.Owned) bool { return own.CardID == card.CardID && own.Free() > 0 })
			if source < 0 || owned[source].State >= card.State {
				return nil, fmt.Errorf("the collection has no free copy of %s below %s", card.Card, card.State)
			}
			owned[source].Copies--
		}
		owned = addCopy(set, owned, card)
	}
	return owned, nil
}

// addCopy keeps the holdings in the data's order, and each card's least evolved first.
func addCopy(set *dataset.Set, owned []dataset.Owned, card query.Placed) []dataset.Owned {
	position := func(id dataset.CardID) int {
		return slices.IndexFunc(set.Cards, func(card dataset.Card) bool { return card.CardID == id })
	}
	wanted := position(card.CardID)
	at, found := sort.Find(len(owned), func(i int) int {
		return cmp.Or(wanted-position(owned[i].CardID), int(card.State-owned[i].State))
	})
	if !found {
		none := dataset.Holding{CardID: card.CardID, State: card.State}
		owned = slices.Insert(owned, at, dataset.Owned{Holding: none, Card: card.Card})
	}
	owned[at].Copies++
	return owned
}
