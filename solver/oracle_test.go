package solver_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

// A summary is a deck in a form that the solver's and the oracle's share.
type summary struct {
	Carriers, Fillers string
	Levels            string
	Base              bool
	MinCost, MaxCost  int
}

func slotName(cards []dataset.Card, state dataset.State, fixed bool) string {
	return fmt.Sprint(cards[0].Name, "/", len(cards), "@", state, fixed, " ")
}

func summarize(decks []solver.Deck) []summary {
	summaries := make([]summary, len(decks))
	for i, deck := range decks {
		s := summary{Base: deck.Base, MinCost: deck.MinCost, MaxCost: deck.MaxCost}
		for _, carrier := range deck.Carriers {
			s.Carriers += slotName([]dataset.Card{carrier.Card}, carrier.State, carrier.Fixed)
			s.Levels += fmt.Sprint(carrier.Level)
		}
		for _, filler := range deck.Fillers {
			s.Fillers += slotName(filler.Members, filler.State, filler.Fixed)
		}
		summaries[i] = s
	}
	return summaries
}

func summarizeOracle(decks []oracle.Deck) []summary {
	summaries := make([]summary, len(decks))
	for i, deck := range decks {
		s := summary{Base: deck.Base, MinCost: deck.MinCost, MaxCost: deck.MaxCost}
		for n, slot := range deck.Slots {
			if n < len(deck.Carriers) {
				s.Carriers += slotName(slot.Cards, slot.State, slot.Fixed)
				s.Levels += fmt.Sprint(deck.Levels[n])
			} else {
				s.Fillers += slotName(slot.Cards, slot.State, slot.Fixed)
			}
		}
		summaries[i] = s
	}
	return summaries
}

func byCost(a, b summary) int { return a.MinCost - b.MinCost }

// sameInCostOrder checks that got is want in cost order, with ties in any order.
func sameInCostOrder(t *testing.T, got, want []summary) {
	t.Helper()
	if !slices.IsSortedFunc(got, byCost) {
		t.Fatalf("decks are not in cost order: %v", got)
	}
	byName := func(a, b summary) int { return strings.Compare(a.Carriers+a.Fillers, b.Carriers+b.Fillers) }
	equal(t, "decks", slices.SortedFunc(slices.Values(got), byName), slices.SortedFunc(slices.Values(want), byName))
}

func cheapestOf(decks []oracle.Deck) int {
	if len(decks) == 0 {
		return 0
	}
	return slices.MinFunc(decks, func(a, b oracle.Deck) int { return a.MinCost - b.MinCost }).MinCost
}

func TestDecksMatchBruteForce(t *testing.T) {
	shrinkLimits(t)
	forRandomQueries(t, 1500, func(t *testing.T, set *dataset.Set, q solver.Query) {
		decks := oracle.Decks(set, q)
		want, result := summarizeOracle(decks), fixture.Solve(t, set, q)
		base := slices.DeleteFunc(slices.Clone(want), func(deck summary) bool { return !deck.Base })
		equal(t, "count", result.Count.String(), fmt.Sprint(len(want)))
		equal(t, "base count", result.BaseCount.String(), fmt.Sprint(len(base)))
		equal(t, "cheapest", result.Cheapest, cheapestOf(decks))
		equal(t, "classic order", summarize(first(t, result.Decks(t.Context(), solver.Classic), all)), want)
		sameInCostOrder(t, summarize(first(t, result.Decks(t.Context(), solver.ByCost), all)), want)
	})
}

func TestGroupsMatchBruteForce(t *testing.T) {
	shrinkLimits(t)
	forRandomQueries(t, 300, func(t *testing.T, set *dataset.Set, q solver.Query) {
		want := map[string][]summary{}
		for _, deck := range summarizeOracle(oracle.Decks(set, q)) {
			want[deck.Carriers] = append(want[deck.Carriers], deck)
		}
		var leads []summary
		for _, group := range first(t, fixture.Solve(t, set, q).Groups(t.Context()), all) {
			decks := summarize(first(t, group.Decks(t.Context()), all))
			equal(t, "cheapest deck", summarize([]solver.Deck{group.Cheapest}), decks[:1])
			equal(t, "count", group.Count.String(), fmt.Sprint(len(decks)))
			sameInCostOrder(t, decks, want[decks[0].Carriers])
			delete(want, decks[0].Carriers)
			leads = append(leads, decks[0])
		}
		equal(t, "groups not listed", want, nil)
		equal(t, "groups are in cost order", slices.IsSortedFunc(leads, byCost), true)
	})
}

func TestHistogramAndCarrierCountsMatchBruteForce(t *testing.T) {
	forRandomQueries(t, 500, func(t *testing.T, set *dataset.Set, q solver.Query) {
		costs, carriers := map[int]int64{}, map[string]int64{}
		oracle.Visit(set, q, func(deck *oracle.Deck) {
			costs[deck.MinCost]++
			for seat, carrier := range deck.Carriers {
				carriers[q.Skills[seat].Skill+carrier.Name]++
			}
		})
		var got, want [][2]int64
		histogram, err := solver.Histogram(t.Context(), set, q)
		check(t, err)
		for _, bar := range histogram {
			got = append(got, [2]int64{int64(bar.Cost), bar.Decks.Int64()})
		}
		for _, cost := range slices.Sorted(maps.Keys(costs)) {
			want = append(want, [2]int64{int64(cost), costs[cost]})
		}
		equal(t, "histogram", got, want)

		for _, carrier := range fixture.Solve(t, set, q).Carriers() {
			equal(t, "decks with "+carrier.Card.Name, carrier.Decks.Int64(), carriers[carrier.Skill+carrier.Card.Name])
			delete(carriers, carrier.Skill+carrier.Card.Name)
		}
		equal(t, "carriers not counted", carriers, nil)
	})
}

func TestBuildsMatchBruteForce(t *testing.T) {
	shrinkLimits(t)
	forRandomQueries(t, 1000, func(t *testing.T, set *dataset.Set, q solver.Query) {
		result := fixture.Solve(t, set, q)
		if result.Count.Int64() > 200 {
			return
		}
		decks, lowest := first(t, result.Decks(t.Context(), solver.Classic), all), 0
		for i, want := range oracle.Decks(set, q) {
			build := decks[i].Build()
			cost, evolved := oracle.BestBuild(want, q.Skills)
			equal(t, "true cost", build.Cost, cost)
			checkBuild(t, build, want, q.Skills, evolved)
			if i == 0 || cost < lowest {
				lowest = cost
			}
		}
		got, err := result.CheapestBuild(t.Context())
		check(t, err)
		equal(t, "cheapest build", got, lowest)
		got, found, err := solver.CheapestBuild(t.Context(), set, q)
		check(t, err)
		equal(t, "cheapest build without a count", fmt.Sprint(got, found), fmt.Sprint(lowest, len(decks) > 0))
	})
}

func TestTrueOrderMatchesBruteForce(t *testing.T) {
	shrinkLimits(t)
	forRandomQueries(t, 1000, func(t *testing.T, set *dataset.Set, q solver.Query) {
		result := fixture.Solve(t, set, q)
		if result.Count.Int64() > 200 {
			return
		}
		// With true costs in the place of minimum ones, the order is by cost.
		decks, wanted := first(t, result.Decks(t.Context(), solver.ByBuild), all), oracle.Decks(set, q)
		got, want := summarize(decks), summarizeOracle(wanted)
		for i := range got {
			got[i].MinCost = decks[i].Build().Cost
		}
		for i := range want {
			want[i].MinCost, _ = oracle.BestBuild(wanted[i], q.Skills)
		}
		sameInCostOrder(t, got, want)
	})
}

// checkBuild checks that a build makes the deck, with no needless evolution.
func checkBuild(t *testing.T, build solver.Build, deck oracle.Deck, goals []solver.Goal, wantEvolved int) {
	t.Helper()
	holdsWithout := func(lowered int) bool {
		for seat := range deck.Carriers {
			level := oracle.Level(&deck.Carriers[seat], deck.Slots, func(slot int) dataset.State {
				if slot == lowered {
					return build.Cards[slot].State - 1
				}
				return build.Cards[slot].State
			})
			if level < goals[seat].Level {
				return false
			}
		}
		return true
	}
	equal(t, "the build holds", holdsWithout(-1), true)
	evolved := 0
	for i, card := range build.Cards {
		slot := deck.Slots[i]
		if !slices.Contains(slot.Cards, card.Card) || card.State > card.BestState() || slot.Fixed && card.State != slot.State {
			t.Fatalf("%v cannot take slot %v", card, slot)
		}
		if card.State > dataset.Base {
			evolved++
			equal(t, "a step of evolution is needless", !slot.Fixed && holdsWithout(i), false)
		}
	}
	equal(t, "evolved cards", evolved, wantEvolved)
}
