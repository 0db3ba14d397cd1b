package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
)

func TestOwnGivesEachCopyToOneCard(t *testing.T) {
	set := fixture.Starter(t)
	hermit := dataset.CardID{Name: "Dune Hermit", Rarity: 4}
	collection := &dataset.Collection{Holdings: []dataset.Holding{
		{CardID: hermit, State: dataset.Base, Copies: 2, InUse: 1},
		{CardID: hermit, State: dataset.Evo2, Copies: 1},
	}}
	for deck, want := range map[string]string{
		"best":                "evo2 free",
		"best evo2":           "base free, evo2 free",
		"best best best best": "evo2 free, base free, base in_use, emax missing",
		"base base base":      "base free, base in_use, base more_evolved",
		"emax evo1":           "emax less_evolved, evo1 less_evolved",
		"emax base emax emax": "emax less_evolved, base free, emax in_use, emax missing",
	} {
		var placements []solver.Placement
		for name := range strings.FieldsSeq(deck) {
			state, err := dataset.ParseState(name)
			if err != nil {
				state = solver.BestState
			}
			placements = append(placements, solver.Placement{Card: hermit, State: state})
		}
		cards, err := solver.Own(set, collection, placements)
		check(t, err)
		var got []string
		for _, card := range cards {
			got = append(got, fmt.Sprint(card.State, " ", card.Ownership))
		}
		equal(t, deck, strings.Join(got, ", "), want)
	}
}

func TestDecksFromACollectionAreFree(t *testing.T) {
	checked := 0
	forRandomBestQueries(t, 300, func(t *testing.T, set *dataset.Set, q solver.Query) {
		if q.Collection == nil || q.Obtain != nil {
			return
		}
		decks, err := solver.Best(t.Context(), set, q, 3)
		check(t, err)
		for _, deck := range decks {
			var placements []solver.Placement
			for _, card := range deck.Cards {
				placements = append(placements, card.Placement())
			}
			cards, err := solver.Own(set, q.Collection, placements)
			check(t, err)
			for _, card := range cards {
				equal(t, card.Name, card.Ownership, solver.Free)
				checked++
			}
		}
	})
	equal(t, "some cards were checked", checked > 0, true)
}
