// Package model compiles a query and its cards, once, into what every search starts from.
package model

import (
	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A Model is a checked query, and the cards that it may draw on. It is read-only.
type Model struct {
	*Catalog
	// Query spells every name as the set does.
	Query query.Query
	// Skills has the skill of each of the query's goals, and Pins the card of each pin.
	Skills []dataset.Skill
	Pins   []SlotCard
}

// Compile checks what all searches ask of a query. Each search then checks its own demands.
func Compile(set *dataset.Set, q query.Query) (*Model, error) {
	q, err := query.Resolve(q, set)
	if err != nil {
		return nil, err
	}
	return compileResolved(set, &q, nil)
}

// Variant is [Compile] for a query that spells names as the set does. It is quicker if
// the query draws on the same cards as the model's own.
func (m *Model) Variant(set *dataset.Set, q *query.Query) (*Model, error) {
	if sameCards(set, q, &m.Query) {
		return compileResolved(set, q, m.Catalog)
	}
	return compileResolved(set, q, nil)
}

// compileResolved takes the query's catalog, if that is known.
func compileResolved(set *dataset.Set, q *query.Query, known *Catalog) (*Model, error) {
	err := query.CheckRanges(q)
	if err != nil {
		return nil, err
	}
	m := &Model{Catalog: known, Query: *q}
	if known == nil {
		m.Catalog, err = sharedCatalog(set, q)
		if err != nil {
			return nil, err
		}
	}
	m.Skills, err = query.GoalSkills(q, m.Set)
	if err != nil {
		return nil, err
	}
	m.Pins, err = m.pinnedCards(q)
	return m, err
}

// CompileUnowned compiles a query as if it had no collection, and returns that apart, with
// one holding for each card and state. A plan can make any card, so what is owned only
// says how hard that is.
func CompileUnowned(set *dataset.Set, q query.Query) (*Model, []dataset.Holding, error) {
	q, err := query.Resolve(q, set)
	if err != nil {
		return nil, nil, err
	}
	var owned []dataset.Owned
	if q.Collection != nil {
		owned, err = ownedCards(set, &q)
		if err != nil {
			return nil, nil, err
		}
		q = query.WithoutCollection(q)
	}
	m, err := compileResolved(WithEachCardOnce(set), &q, nil)
	return m, rules.BareHoldings(owned), err
}

// PinnedCards returns the card of each pin, in a new list.
func (m *Model) PinnedCards() []query.Placed {
	return lists.Map(m.Pins, func(pin SlotCard) query.Placed { return pin.Placed })
}

// WithEachCardOnce leaves out the later listings of a card, for a collection means the first.
func WithEachCardOnce(set *dataset.Set) *dataset.Set {
	once := &dataset.Set{Affiliations: set.Affiliations, Skills: set.Skills, Notes: set.Notes, Cards: make([]dataset.Card, 0, len(set.Cards))}
	seen := make(map[dataset.CardID]bool, len(set.Cards))
	for _, card := range set.Cards {
		if !seen[card.CardID] {
			seen[card.CardID] = true
			once.Cards = append(once.Cards, card)
		}
	}
	return once
}
