package solver

import (
	"iter"
	"slices"
	"sync"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// A tier says at which value cards count.
type tier int

const (
	atBest tier = iota
	atBase
	tiers
)

// A catalog is the cards that a search may draw on. It does not depend on the
// skills, so the many searches behind one piece of advice share it.
type catalog struct {
	// set lacks the excluded cards.
	set *dataset.Set
	// excluded has the carriers of the avoided skills too.
	excluded []dataset.CardID
	// owned is the collection, if there is one.
	owned        []dataset.Owned
	inCollection bool
	// holdingsOf has the range of owned that is a card's, least evolved first.
	// fillerOf has the index of each holding among the fillers, or -1.
	holdingsOf map[dataset.CardID]span
	fillerOf   []int
	// freeCopies is the collection again, for the checker.
	freeCopies func() map[Placement]int

	// fillers and the stocks' items have the same indexes.
	fillers []Filler
	stocks  [tiers]func() *cover.Stock

	// priced returns the catalog of [problem.atTrueCost]. Only profiles have one. In
	// that one, unpricedFillers has the index here of each filler's profile.
	priced          func() *catalog
	unpricedFillers []int
}

type span struct{ start, end int }

func newCatalog(set *dataset.Set, q Query) (*catalog, error) {
	excluded := q.excluded(set)
	if q.Collection == nil {
		c := profileCatalog(set.Without(excluded), q)
		c.excluded = excluded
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
	c.excluded = excluded
	c.freeCopies = sync.OnceValue(func() map[Placement]int { return freeCopies(owned) })
	return c, nil
}

func profileCatalog(set *dataset.Set, q Query) *catalog {
	profiles := set.Profiles()
	c := &catalog{set: set, fillers: make([]Filler, 0, len(profiles))}
	for _, profile := range profiles {
		if q.allowsRarity(profile.Rarity) {
			c.fillers = append(c.fillers, Filler{Profile: profile, State: profile.BestState()})
		}
	}
	c.stockUp(func(int) int { return cover.Unlimited })
	c.priced = sync.OnceValue(c.pricedCatalog)
	return c
}

// pricedCatalog has each profile's cheapest card in each of its priced states.
func (c *catalog) pricedCatalog() *catalog {
	priced := &catalog{set: c.set, excluded: c.excluded}
	for i, filler := range c.fillers {
		for _, state := range pricedStates(filler.State) {
			priced.fillers = append(priced.fillers, namedFiller(cheapestIn(filler.Members, state)))
			priced.unpricedFillers = append(priced.unpricedFillers, i)
		}
	}
	priced.stockUp(func(int) int { return cover.Unlimited })
	return priced
}

// pricedStates returns the highest state at each cost, up to the best one.
func pricedStates(best dataset.State) []dataset.State {
	return slices.Compact([]dataset.State{dataset.Emax, best})
}

func collectionCatalog(set *dataset.Set, owned []dataset.Owned, q Query) *catalog {
	c := &catalog{set: set, owned: owned, inCollection: true}
	c.fillers = make([]Filler, 0, len(owned))
	copies := make([]int, 0, len(owned))
	c.holdingsOf = make(map[dataset.CardID]span, len(owned))
	c.fillerOf = slices.Repeat([]int{-1}, len(owned))
	cards := make([]dataset.Card, len(owned)) // the fillers' members, in one allocation
	first := 0
	for i, own := range owned {
		if i+1 == len(owned) || owned[i+1].CardID != own.CardID {
			c.holdingsOf[own.CardID] = span{first, i + 1}
			first = i + 1
		}
		if q.allowsRarity(own.Rarity) {
			cards[i], c.fillerOf[i] = own.Card, len(c.fillers)
			c.fillers = append(c.fillers, fixedFiller(cards[i:i+1:i+1], own.State))
			copies = append(copies, own.Free())
		}
	}
	c.stockUp(func(filler int) int { return copies[filler] })
	return c
}

func (q Query) allowsRarity(rarity int) bool { return q.MinRarity <= rarity && rarity <= q.MaxRarity }

// stockUp is lazy, because a search with no deck never looks at base values.
func (c *catalog) stockUp(copies func(filler int) int) {
	for tier := range tiers {
		c.stocks[tier] = sync.OnceValue(func() *cover.Stock {
			items := make([]cover.Item, len(c.fillers))
			for i, filler := range c.fillers {
				items[i] = cover.Item{
					Affiliations: filler.Affiliations,
					Value:        filler.ValueAt(tier.state(filler.State)),
					Cost:         filler.minCost(),
					Copies:       copies(i),
				}
			}
			return cover.NewStock(items)
		})
	}
}

// state returns the state at which a card in that state counts.
func (t tier) state(state dataset.State) dataset.State {
	if t == atBase {
		return dataset.Base
	}
	return state
}

// ownedOccupants returns the free holdings of a card, least evolved first.
func (c *catalog) ownedOccupants(card dataset.CardID) iter.Seq[occupant] {
	return func(yield func(occupant) bool) {
		holdings := c.holdingsOf[card]
		for i := holdings.start; i < holdings.end; i++ {
			own := &c.owned[i]
			o := newOccupant(Placed{own.Card, own.State}, true)
			o.holding, o.copies, o.filler = i, own.Free(), c.fillerOf[i]
			if !yield(o) {
				return
			}
		}
	}
}

func freeCopies(owned []dataset.Owned) map[Placement]int {
	free := make(map[Placement]int, len(owned))
	for _, own := range owned {
		free[Placement{own.CardID, own.State}] = own.Free()
	}
	return free
}
