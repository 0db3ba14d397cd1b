package worker

import (
	"errors"
	"iter"
	"slices"
	"sort"

	"supportdeck/solver"
	"supportdeck/solver/resultfile"
	"supportdeck/wasm/internal/protocol"
)

// leadWith puts a deck of that true cost first. The headline names that cost, but
// the deck may be deep in a group whose first deck needs an awakened card.
func (j job) leadWith(cost int, result *solver.Result, decks *protocol.Decks) error {
	const worthLooking = 2000
	for deck, err := range (resultfile.Selection{Order: solver.ByCost, Limit: worthLooking}).Decks(j, result) {
		if err != nil {
			return err
		}
		build := deck.Build()
		if build.Cost != cost {
			continue
		}
		if len(decks.Decks) == j.Page.Limit {
			// The page's last group moves to the next page.
			decks.Decks = slices.DeleteFunc(decks.Decks, func(deck protocol.Deck) bool { return deck.Group == decks.Next })
			decks.Next, decks.More = decks.Next-1, true
		}
		decks.Decks = slices.Insert(decks.Decks, 0, protocol.Deck{Build: build})
		break
	}
	return nil
}

func (j job) list(result *solver.Result) (*protocol.Decks, error) {
	show := func(deck solver.Deck) protocol.Deck { return protocol.Deck{Build: deck.Build()} }
	switch {
	case j.Order != "":
		return page(j.Page, result.Decks(j, j.Order), show)
	case j.Page.Group == 0:
		return j.listGroups(result)
	}
	number := 0
	for group, err := range result.Groups(j) {
		if err != nil {
			return nil, err
		}
		number++
		if number == j.Page.Group {
			return page(j.Page, group.Decks(j), show)
		}
	}
	return nil, errors.New("the search has no such group")
}

// listGroups sorts each page by true cost, which is the one that the page shows.
func (j job) listGroups(result *solver.Result) (*protocol.Decks, error) {
	number := j.Page.Offset
	decks, err := page(j.Page, result.Groups(j), func(group solver.Group) protocol.Deck {
		number++
		return protocol.Deck{Build: group.Cheapest.Build(), Group: number, GroupCount: group.Count}
	})
	if err == nil {
		sort.SliceStable(decks.Decks, func(i, j int) bool { return decks.Decks[i].Cost < decks.Decks[j].Cost })
	}
	return decks, err
}

func page[T any](wanted protocol.Page, listing iter.Seq2[T, error], show func(T) protocol.Deck) (*protocol.Decks, error) {
	decks, position := &protocol.Decks{Next: wanted.Offset + wanted.Limit}, 0
	for element, err := range listing {
		if err != nil {
			return nil, err
		}
		decks.More = position == decks.Next
		if decks.More {
			break
		}
		position++
		if position > wanted.Offset {
			decks.Decks = append(decks.Decks, show(element))
		}
	}
	return decks, nil
}
