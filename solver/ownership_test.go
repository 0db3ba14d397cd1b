package solver_test

import (
	"fmt"
	"slices"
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

// mostOwned tries every way to give copies to a deck. It returns the most cards that are
// free, then in use, then to evolve. Each copy is a holding of its own.
func mostOwned(deck []solver.Placed, copies []dataset.Holding) []int {
	if len(deck) == 0 {
		return make([]int, 3)
	}
	most := mostOwned(deck[1:], copies)
	for i, held := range copies {
		kind := slices.Index([]bool{
			held.State == deck[0].State && held.InUse == 0,
			held.State == deck[0].State,
			held.State < deck[0].State && held.InUse == 0,
		}, true)
		if held.CardID != deck[0].CardID || kind < 0 || slices.Index(copies, held) < i {
			continue
		}
		counts := mostOwned(deck[1:], slices.Concat(copies[:i], copies[i+1:]))
		counts[kind]++
		if slices.Compare(counts, most) > 0 {
			most = counts
		}
	}
	return most
}

func TestOwnMatchesBruteForce(t *testing.T) {
	starter := fixture.Starter(t)
	set := &dataset.Set{Cards: starter.Cards[:2]}
	for seed := range uint64(300) {
		random := fixture.NewRandom(seed)
		collection := random.Collection(slices.Repeat(set.Cards, 4), random.IntN(8))
		for i := range collection.Holdings {
			collection.Holdings[i].Copies, collection.Holdings[i].InUse = 1, random.IntN(2)
		}
		deck := random.Deck(set)
		cards, err := solver.Own(set, collection, placementsOf(deck))
		check(t, err)
		got := make([]int, 3)
		for _, card := range cards {
			kind := slices.Index([]solver.Ownership{solver.Free, solver.InUse, solver.LessEvolved}, card.Ownership)
			if kind >= 0 && (card.Ownership != solver.InUse || card.Held == card.State) {
				got[kind]++
			}
		}
		equal(t, fmt.Sprint(deck, collection), got, mostOwned(deck, collection.Holdings))
	}
}

func TestWithNoCollectionEveryCardIsMissing(t *testing.T) {
	set := fixture.Starter(t)
	cards, err := solver.Own(set, nil, []solver.Placement{{Card: set.Cards[0].CardID}})
	check(t, err)
	equal(t, "ownership", cards[0].Ownership, solver.Missing)
}

func placementsOf(deck []solver.Placed) []solver.Placement {
	var placements []solver.Placement
	for _, card := range deck {
		placements = append(placements, card.Placement())
	}
	return placements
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
			cards, err := solver.Own(set, q.Collection, placementsOf(deck.Cards))
			check(t, err)
			for _, card := range cards {
				equal(t, card.Name, card.Ownership, solver.Free)
				checked++
			}
		}
	})
	equal(t, "some cards were checked", checked > 0, true)
}
