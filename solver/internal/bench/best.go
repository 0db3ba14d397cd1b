package main

import (
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

const (
	randomWishes = 20
	ownedCards   = 250
	listedDecks  = 10
)

func benchBest(set *dataset.Set, random fixture.Random) error {
	optima, err := fixture.ReadOptima()
	if err != nil {
		return err
	}
	cards := realSource(set)
	var listed, drawn, owned []*race
	for _, known := range optima {
		q, err := parseQuery(set, known.Query)
		if err != nil {
			return err
		}
		listed = append(listed, cards.best(q, listedDecks))
	}
	for range randomWishes {
		q := randomWish(set, random)
		q.Collection = random.Collection(set.Find(dataset.Filter{}), ownedCards)
		owned = append(owned, cards.best(q, listedDecks))
		drawn = append(drawn, cards.best(randomWish(set, random), listedDecks))
	}
	return runRaces("Wishes", raceGroup{"listed", listed}, raceGroup{"random", drawn},
		raceGroup{fmt.Sprint("random, in ", ownedCards, " owned cards"), owned})
}

func (s source) best(q solver.Query, limit int) *race {
	return &race{source: s, command: "best", limit: limit, query: q}
}

// randomWish weighs two or more skills. Most have a cap, and some a level to reach.
func randomWish(set *dataset.Set, random fixture.Random) solver.Query {
	q := solver.NewQuery(random.Goals(set, oneIf(random.IntN(4) == 0))...)
	q.Wants = random.Wants(set, 2+random.IntN(len(set.Skills)-1))
	if random.IntN(5) > 0 {
		q.MaxCost = 30 + random.IntN(101)
	}
	return q
}
