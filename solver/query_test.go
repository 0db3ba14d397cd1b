package solver_test

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

func TestSettingsReadBackAsTheQuery(t *testing.T) {
	readsBack := func(t *testing.T, set *dataset.Set, q solver.Query) {
		values := url.Values{}
		for _, setting := range q.Settings() {
			values.Add(setting.Key, setting.Value)
		}
		got, err := solver.ParseQuery(set, values)
		check(t, err)
		got.Collection = q.Collection
		equal(t, "query", got, q)
	}
	forRandomQueries(t, 200, readsBack)
	forRandomBestQueries(t, 100, readsBack)
}

func TestSkillsAsPeopleTypeThem(t *testing.T) {
	set := fixture.Starter(t)
	set.Skills[2].Name = "Jam, Then Run: Fast"
	q := fixture.Query(t, set, "skills= hull plating : 5 ,jam, then run: fast,LAUNCH:2,")
	equal(t, "skills", fmt.Sprint(q.Skills), "[Hull:5 Jam Launch:2]")
}

func TestBadQueriesNameTheirCause(t *testing.T) {
	set := fixture.Starter(t)
	for text, want := range map[string]string{
		"":                            "choose at least one skill",
		"skills=Hul":                  `skills: no skill is called "Hul"; did you mean "Hull"`,
		"skills=Hull:6":               "Hull has no level 6; its highest is 5",
		"skills=Hull:x":               `the level of Hull must be a number, not "x"`,
		"skills=Hull,hull plating":    "Hull is asked for twice",
		"skills=Hull,Jam&size=1":      "2 skills need a size of at least 2, not 1",
		"skills=Hull&size=8":          "the size must be from 1 to 7",
		"skills=Hull&max-cost=-1":     `max-cost: "-1" is not a whole number`,
		"skills=Hull&min-rarity=0":    "a rarity must be from 1 to 5",
		"skills=Hull&base-only=maybe": `base-only: "maybe" is neither 1 nor 0`,
		"skills=Hull&no-awakening=1":  "only the best deck, the atlas and the plan",
		"skills=Hull&exclude=Hermit":  `exclude: no card is called "Hermit"; did you mean`,

		"skills=Hull,Launch,Jam,Warn,Salvage,Decoy,Passage,Wind":                   "at most 7 skills",
		"skills=Hull&min-rarity=4&max-rarity=3":                                    "min rarity 4 is above max rarity 3",
		"skills=Hull&size=1&pin=Dune Hermit":                                       "do not fit in a deck of 1",
		"skills=Hull&pin=Dune Hermit@huge":                                         `no state is called "huge"`,
		"skills=Hull&pin=Dune Hermit&exclude=Dune Hermit":                          "both pinned and excluded",
		"skills=Hull&obtain=Dune Hermit":                                           "only a search in a collection",
		"skills=Passage&ignore=Dominion Harbor Lookout&ignore=Guild Harbor Howler": "every carrier of Passage is ignored",
	} {
		values, err := url.ParseQuery(text)
		check(t, err)
		q, err := solver.ParseQuery(set, values)
		err = errors.Join(err, solver.Validate(set, q))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v\nwant %s", text, err, want)
		}
	}
}

func TestTrueCostCanBreakTheCap(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	result := fixture.Solve(t, set, fixture.Query(t, set, "skills=HP:5,Null,Prox:2,UC:3&max-cost=67"))
	cheapestBuild, err := result.CheapestBuild(t.Context())
	check(t, err)
	equal(t, "costs", []int{result.Cheapest, cheapestBuild}, []int{67, 69})
}

func TestSwapsMatchBruteForce(t *testing.T) {
	forRandomQueries(t, 200, func(t *testing.T, set *dataset.Set, q solver.Query) {
		decks := first(t, fixture.Solve(t, set, q).Decks(t.Context(), solver.ByCost), 1)
		if len(decks) == 0 {
			return
		}
		cards := decks[0].Build().Cards
		slot := len(cards) - 1
		swaps, err := solver.Swaps(set, q, cards, slot)
		check(t, err)
		if slot < len(q.Skills) {
			return
		}
		// With every card pinned, the brute force only has to judge the one deck.
		pinned := solver.NewQuery(q.Skills...)
		pinned.Size, pinned.BaseOnly, pinned.Collection, pinned.Exclude = q.Size, q.BaseOnly, q.Collection, oracle.Excluding(set, q).Exclude
		for _, card := range cards {
			pinned.Pins = append(pinned.Pins, card.Placement())
		}
		if decks := oracle.Decks(set, pinned); len(decks) == 0 || !slices.EqualFunc(decks[0].Carriers, cards[:len(q.Skills)],
			func(carrier dataset.Carrier, card solver.Placed) bool { return carrier.Card == card.Card }) {
			return // pins would seat a card that carries two skills otherwise
		}
		held := func(cards ...solver.Placed) int { return oracle.Held(set, oracle.Pairs(set, q), cards) }
		var want []string
		for i, card := range set.Cards {
			if held(append(cards[:slot:slot], solver.Placed{Card: card})...) > held(cards[:slot]...) {
				continue
			}
			for state := dataset.Base; state <= card.BestState() && card != cards[slot].Card && slices.Index(set.Cards, card) == i; state++ {
				pinned.Pins[slot] = solver.Placement{Card: card.CardID, State: state}
				if len(bruteForce(set, pinned)) > 0 {
					want = append(want, pinned.Pins[slot].String())
					break
				}
			}
		}
		var got []string
		for _, swap := range swaps {
			got = append(got, swap.Placement().String())
		}
		equal(t, "swaps", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
	})
}

func TestBarePinLeavesTheCopyThatAnotherNames(t *testing.T) {
	set := fixture.Starter(t)
	q := fixture.Query(t, set, "skills=Launch&pin=Dune Hermit&pin=Dune Hermit@emax")
	hermit := q.Pins[0].Card
	q.Collection = &dataset.Collection{Holdings: []dataset.Holding{{CardID: hermit, Copies: 1}, {CardID: hermit, State: dataset.Emax, Copies: 1}}}
	check(t, solver.Validate(set, q))
}
