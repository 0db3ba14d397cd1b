package optimize

import (
	"context"
	"errors"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// Sorted has each free copy of a collection in the first of four lists that it fits.
// No holding in them has a copy in use.
type Sorted struct {
	// Keep has the same atlas as the whole collection, and one copy of every carrier. No
	// other copy can leave it without changing that atlas.
	Keep []dataset.Holding
	// ForUpgrades are copies that the best deck or one of its upgrades uses.
	ForUpgrades []dataset.Holding
	// ToEvolve are base copies that would take those of the lists above to emax.
	ToEvolve []dataset.Holding
	Spare    []dataset.Holding
}

// ErrNoCollection is the error of [Keep] for a query without one.
var ErrNoCollection = errors.New("there is no collection to sort")

// A Need is what [Keep] must keep besides the copies of its query's atlas.
type Need struct {
	// Upgrades is the query of the upgrades, and Limit their number.
	Upgrades query.Query
	Prices   query.Prices
	Limit    int
	// Decks has the owned copies of each further deck.
	Decks [][]query.Placement
}

// copies has a number for each card and state.
type copies map[query.Placement]int

// allow raises the numbers to what one deck uses.
func (c copies) allow(deck []query.Placement) {
	for i, card := range deck {
		if slices.Index(deck, card) == i {
			c[card] = max(c[card], lists.Count(deck, card))
		}
	}
}

func placementOf(held dataset.Holding) query.Placement {
	return query.Placement{Card: held.CardID, State: held.State}
}

// Keep is described at solver.Keep.
func Keep(ctx context.Context, set *dataset.Set, q query.Query, need Need, progress func(done float64)) (*Sorted, error) {
	if q.Collection == nil {
		return nil, ErrNoCollection
	}
	now, upgrades, err := Upgrades(ctx, set, need.Upgrades, need.Prices, need.Limit, Part(progress, 0, 0.1))
	if err != nil {
		return nil, err
	}
	used := copies{}
	if now != nil {
		used.allow(lists.Map(now.Cards, query.Placed.Placement))
	}
	for _, upgrade := range upgrades {
		used.allow(upgrade.Uses())
	}
	_, holdings, err := model.CompileUnowned(set, q)
	if err != nil {
		return nil, err
	}
	kept, err := atlasCopies(ctx, set, q, holdings, Part(progress, 0.1, 0.9))
	if err != nil {
		return nil, err
	}
	for _, deck := range need.Decks {
		kept.allow(deck)
	}
	return sortCopies(holdings, kept, used), nil
}

func sortCopies(holdings []dataset.Holding, kept, used copies) *Sorted {
	stages := map[dataset.CardID]int{}
	for _, held := range holdings {
		wanted := min(held.Free(), max(kept[placementOf(held)], used[placementOf(held)]))
		stages[held.CardID] += wanted * int(max(0, dataset.Emax-held.State))
	}
	var sorted Sorted
	for _, held := range holdings {
		left := held.Free()
		put := func(list *[]dataset.Holding, most int) {
			if taken := min(left, most); taken > 0 {
				*list = append(*list, dataset.Holding{CardID: held.CardID, State: held.State, Copies: taken})
				left -= taken
			}
		}
		put(&sorted.Keep, kept[placementOf(held)])
		put(&sorted.ForUpgrades, used[placementOf(held)]-kept[placementOf(held)])
		if held.State == dataset.Base {
			put(&sorted.ToEvolve, stages[held.CardID])
		}
		put(&sorted.Spare, left)
	}
	return &sorted
}
