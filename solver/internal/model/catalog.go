package model

import (
	"slices"
	"sync"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A Catalog is the cards that a search may draw on. It does not depend on the
// skills, so the many searches behind one piece of advice share it.
type Catalog struct {
	// Set lacks the excluded cards.
	Set *dataset.Set
	// Excluded has the carriers of the avoided skills too.
	Excluded []dataset.CardID
	// Owned is the collection, if there is one.
	Owned        []dataset.Owned
	InCollection bool
	// HoldingsOf has the range of Owned that is a card's, least evolved first.
	// fillerOf has the index of each holding among the fillers, or -1.
	HoldingsOf map[dataset.CardID]Span
	fillerOf   []int
	// FreeCopies is the collection again, for the checker.
	FreeCopies func() map[query.Placement]int

	// Fillers and the stocks' items have the same indexes.
	Fillers []rules.Filler
	Stocks  [Valuations]func() *cover.Stock

	// ByState returns the catalog of a search by true cost. Only profiles have one. In
	// that one, ProfileOf has the index here of each filler's profile.
	ByState   func() *Catalog
	ProfileOf []int
}

// A Span is a range of indexes.
type Span struct{ Start, end int }

func newCatalog(set *dataset.Set, q *query.Query) (*Catalog, error) {
	excluded := query.Excluded(q, set)
	if q.Collection == nil {
		c := profileCatalog(set.Without(excluded), q)
		c.Excluded = excluded
		return c, nil
	}
	owned, err := ownedCards(set, q)
	if err != nil {
		return nil, err
	}
	usable := slices.DeleteFunc(slices.Clone(owned), func(own dataset.Owned) bool {
		return own.Free() <= 0 || slices.Contains(excluded, own.CardID)
	})
	c := collectionCatalog(set.Without(excluded), usable, q)
	c.Excluded = excluded
	c.FreeCopies = sync.OnceValue(func() map[query.Placement]int { return freeCopies(owned) })
	return c, nil
}

func profileCatalog(set *dataset.Set, q *query.Query) *Catalog {
	profiles := set.Profiles()
	c := &Catalog{Set: set, Fillers: make([]rules.Filler, 0, len(profiles))}
	for _, profile := range profiles {
		if query.AllowsRarity(q, profile.Rarity) {
			c.Fillers = append(c.Fillers, rules.Filler{Profile: profile, State: profile.BestState()})
		}
	}
	c.stockUp(func(int) int { return cover.Unlimited })
	c.ByState = sync.OnceValue(c.newByState)
	return c
}

// newByState has each profile's cheapest card at emax and awakened.
func (c *Catalog) newByState() *Catalog {
	byState := &Catalog{Set: c.Set, Excluded: c.Excluded}
	for i, filler := range c.Fillers {
		for _, state := range StatesByCost(filler.State) {
			byState.Fillers = append(byState.Fillers, rules.NamedFiller(rules.CheapestIn(filler.Members, state)))
			byState.ProfileOf = append(byState.ProfileOf, i)
		}
	}
	byState.stockUp(func(int) int { return cover.Unlimited })
	return byState
}

// StatesByCost returns the highest state at each cost, up to the best one.
func StatesByCost(best dataset.State) []dataset.State {
	return slices.Compact([]dataset.State{dataset.Emax, best})
}

func collectionCatalog(set *dataset.Set, owned []dataset.Owned, q *query.Query) *Catalog {
	c := &Catalog{Set: set, Owned: owned, InCollection: true}
	c.Fillers = make([]rules.Filler, 0, len(owned))
	copies := make([]int, 0, len(owned))
	c.HoldingsOf = make(map[dataset.CardID]Span, len(owned))
	c.fillerOf = slices.Repeat([]int{-1}, len(owned))
	cards := make([]dataset.Card, len(owned)) // the fillers' members, in one allocation
	first := 0
	for i, own := range owned {
		if i+1 == len(owned) || owned[i+1].CardID != own.CardID {
			c.HoldingsOf[own.CardID] = Span{first, i + 1}
			first = i + 1
		}
		if query.AllowsRarity(q, own.Rarity) {
			cards[i], c.fillerOf[i] = own.Card, len(c.Fillers)
			c.Fillers = append(c.Fillers, rules.FixedFiller(cards[i:i+1:i+1], own.State))
			copies = append(copies, own.Free())
		}
	}
	c.stockUp(func(filler int) int { return copies[filler] })
	return c
}

// stockUp is lazy, because a search with no deck never looks at base values.
func (c *Catalog) stockUp(copies func(filler int) int) {
	for valuation := range Valuations {
		c.Stocks[valuation] = sync.OnceValue(func() *cover.Stock {
			items := make([]cover.Item, len(c.Fillers))
			for i, filler := range c.Fillers {
				items[i] = cover.Item{
					Affiliations: filler.Affiliations,
					Value:        filler.ValueAt(valuation.State(filler.State)),
					Cost:         rules.LowestCost(&filler),
					Copies:       copies(i),
				}
			}
			return cover.NewStock(items)
		})
	}
}

func freeCopies(owned []dataset.Owned) map[query.Placement]int {
	free := make(map[query.Placement]int, len(owned))
	for _, own := range owned {
		free[query.Placement{Card: own.CardID, State: own.State}] = own.Free()
	}
	return free
}
