package worker

import (
	"cmp"
	"context"
	"errors"
	"hash/fnv"
	"iter"
	"slices"
	"time"

	"supportdeck/internal/lists"
	"supportdeck/solver"
	"supportdeck/solver/resultfile"
)

// A listJob lists a page of a result.
type listJob struct {
	context.Context
	ListRequest
}

// NewDeck gives a build its ID.
func NewDeck(build solver.Build) Deck {
	hash := fnv.New64a()
	for _, card := range build.Cards {
		hash.Write([]byte(card.Placement().String()))
	}
	return Deck{ID: DeckID(hash.Sum64()), Cost: build.Cost, Cards: build.Cards}
}

func show(deck solver.Deck) Deck { return NewDeck(deck.Build()) }

func (l Listing) pageOrder() solver.Order { return cmp.Or(l.Order, solver.ByBuild) }

// answer returns a result's figures and its first page. Start is when the work on it began.
func (j listJob) answer(result *solver.Result, start time.Time) (Answer, error) {
	decks, cheapestBuild, err := j.firstPage(result)
	if err != nil {
		return Answer{}, err
	}
	return Answer{
		Query: j.Query, Count: result.Count, BaseCount: result.BaseCount,
		Cheapest: result.Cheapest, CheapestBuild: cheapestBuild, Carriers: result.Carriers(), Decks: *decks,
		Milliseconds: millisecondsSince(start),
	}, nil
}

// firstPage also returns the lowest true cost.
func (j listJob) firstPage(result *solver.Result) (decks *Decks, cheapestBuild int, err error) {
	decks, err = j.list(result)
	if err != nil {
		return nil, 0, err
	}
	if len(decks.Decks) > 0 && !j.Grouped && j.pageOrder() == solver.ByBuild {
		return decks, decks.Decks[0].Cost, nil
	}
	cheapestBuild, err = result.CheapestBuild(j)
	if err == nil && j.Grouped && len(decks.Decks) > 0 && decks.Decks[0].Cost > cheapestBuild {
		err = j.leadWith(cheapestBuild, result, decks)
	}
	return decks, cheapestBuild, err
}

// leadWith puts a deck of that true cost first. The headline names that cost, but
// the deck may be deep in a group whose first deck needs an awakened card.
func (j listJob) leadWith(cost int, result *solver.Result, decks *Decks) error {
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
			decks.Decks = slices.DeleteFunc(decks.Decks, func(deck Deck) bool { return deck.Group == decks.Next })
			decks.Next, decks.More = decks.Next-1, true
		}
		decks.Decks = slices.Insert(decks.Decks, 0, NewDeck(build))
		break
	}
	return nil
}

func (j listJob) list(result *solver.Result) (*Decks, error) {
	switch {
	case !j.Grouped:
		return page(j.Page, result.Decks(j, j.pageOrder()), show)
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
func (j listJob) listGroups(result *solver.Result) (*Decks, error) {
	number := j.Page.Offset
	decks, err := page(j.Page, result.Groups(j), func(group solver.Group) Deck {
		number++
		deck := NewDeck(group.Cheapest.Build())
		deck.Group, deck.GroupCount = number, group.Count
		return deck
	})
	if err == nil {
		lists.SortBy(decks.Decks, func(a, b Deck) int { return a.Cost - b.Cost })
	}
	return decks, err
}

func page[T any](wanted Page, listing iter.Seq2[T, error], show func(T) Deck) (*Decks, error) {
	decks, position := &Decks{Next: wanted.Offset + wanted.Limit}, 0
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
