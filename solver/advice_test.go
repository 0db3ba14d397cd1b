package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

// bruteForce returns the decks of a query, and none if it is not valid.
func bruteForce(set *dataset.Set, q solver.Query) []oracle.Deck {
	if q.Validate(set) != nil {
		return nil
	}
	return oracle.Decks(set, q)
}

func TestLevelsMatchBruteForce(t *testing.T) {
	forRandomQueries(t, 150, func(t *testing.T, set *dataset.Set, q solver.Query) {
		if len(q.Skills) == 1 && q.Size < 5 {
			q.Skills = nil
		}
		var want []solver.Goal
		for _, skill := range set.Skills {
			level := skill.MaxLevel
			for level > 0 && len(bruteForce(set, q.WithLevel(skill.Nickname, level))) == 0 {
				level--
			}
			want = append(want, solver.Goal{Skill: skill.Nickname, Level: level})
		}
		got, err := solver.Levels(t.Context(), set, q)
		check(t, err)
		equal(t, "levels", got, want)
	})
}

func TestLevelCostsMatchBruteForce(t *testing.T) {
	forRandomQueries(t, 100, func(t *testing.T, set *dataset.Set, q solver.Query) {
		// Larger decks would take the brute force too long.
		q.Size = min(q.Size, 5)
		q.Skills = q.Skills[:min(len(q.Skills)-1, 3)]
		if q.Size < len(q.Pins) {
			return
		}
		got, err := solver.LevelCosts(t.Context(), set, q)
		if len(q.Skills) > 0 && q.Validate(set) != nil {
			equal(t, "an invalid query is refused", err != nil, true)
			return
		}
		check(t, err)
		q.MaxCost = solver.NoCap
		var want []solver.SkillCosts
		for _, skill := range set.Skills {
			costs := make([]int, skill.MaxLevel)
			for i := range costs {
				costs[i] = lowestTrueCost(set, q.WithLevel(skill.Nickname, i+1))
			}
			want = append(want, solver.SkillCosts{Skill: skill.Nickname, Costs: costs})
		}
		equal(t, "level costs", got, want)
	})
}

func lowestTrueCost(set *dataset.Set, q solver.Query) int {
	lowest := solver.Unreached
	for _, deck := range bruteForce(set, q) {
		if cost, _ := oracle.BestBuild(deck, q.Skills); lowest == solver.Unreached || cost < lowest {
			lowest = cost
		}
	}
	return lowest
}

func TestSizesMatchBruteForce(t *testing.T) {
	forRandomQueries(t, 150, func(t *testing.T, set *dataset.Set, q solver.Query) {
		got, err := solver.Sizes(t.Context(), set, q)
		check(t, err)
		var want []solver.SizeCost
		for q.Size = 1; q.Size <= solver.MaxSize; q.Size++ {
			if decks := bruteForce(set, q); len(decks) > 0 {
				want = append(want, solver.SizeCost{Size: q.Size, Cheapest: cheapestOf(decks)})
			}
		}
		equal(t, "sizes", got, want)
	})
}

func TestTradeoffsMatchBruteForce(t *testing.T) {
	forRandomQueries(t, 200, func(t *testing.T, set *dataset.Set, q solver.Query) {
		var want []solver.Tradeoff
		var choose func(q solver.Query, seat int)
		choose = func(q solver.Query, seat int) {
			if seat == len(q.Skills) {
				if !slices.ContainsFunc(q.Skills, func(goal solver.Goal) bool {
					return len(bruteForce(set, q.WithLevel(goal.Skill, goal.Level+1))) > 0
				}) {
					want = append(want, solver.Tradeoff{Skills: q.Skills, Cheapest: cheapestOf(bruteForce(set, q))})
				}
				return
			}
			for level := 1; len(bruteForce(set, q.WithLevel(q.Skills[seat].Skill, level))) > 0; level++ {
				choose(q.WithLevel(q.Skills[seat].Skill, level), seat+1)
			}
		}
		lowest := q
		for _, goal := range q.Skills {
			lowest = lowest.WithLevel(goal.Skill, 1)
		}
		choose(lowest, 0)
		got, err := solver.Tradeoffs(t.Context(), set, q)
		check(t, err)
		equal(t, "trade-offs", got, want)
	})
}

func TestEveryFixWorks(t *testing.T) {
	forRandomQueries(t, 300, func(t *testing.T, set *dataset.Set, q solver.Query) {
		diagnosis, err := solver.Diagnose(t.Context(), set, q)
		check(t, err)
		equal(t, "there is a diagnosis", diagnosis != nil, len(oracle.Decks(set, q)) == 0)
		if diagnosis == nil {
			return
		}
		check(t, diagnosis.Clash.Validate(set))
		equal(t, "decks of the clash", len(oracle.Decks(set, diagnosis.Clash)), 0)
		for _, fix := range slices.Concat(diagnosis.Fixes, diagnosis.Acquisitions) {
			decks := bruteForce(set, fix.Query)
			if len(decks) == 0 {
				t.Fatalf("%q gives no deck", fix.Text)
			}
			equal(t, fix.Text, fmt.Sprint(fix.Count, fix.Cheapest), fmt.Sprint(len(decks), cheapestOf(decks)))
		}
	})
}

func TestEverySingleFixIsOffered(t *testing.T) {
	forRandomQueries(t, 300, func(t *testing.T, set *dataset.Set, q solver.Query) {
		diagnosis, err := solver.Diagnose(t.Context(), set, q)
		check(t, err)
		if diagnosis == nil {
			return
		}
		// expect wants a fix for the first of the changes that works.
		expect := func(from, to int, format string, change func(q solver.Query, value int) solver.Query) {
			for value := from; value != to; {
				value += max(-1, min(1, to-from))
				if len(bruteForce(set, change(q, value))) == 0 {
					continue
				}
				text := strings.ReplaceAll(format, "#", fmt.Sprint(value))
				if !slices.ContainsFunc(diagnosis.Fixes, func(fix solver.Fix) bool { return strings.HasPrefix(fix.Text, text) }) {
					t.Fatalf("%q works, but is not among %v", text, diagnosis.Fixes)
				}
				return
			}
		}
		for _, goal := range q.Skills {
			withLevel := func(q solver.Query, level int) solver.Query { return q.WithLevel(goal.Skill, level) }
			expect(goal.Level, 1, "Lower "+goal.Skill+" to #", withLevel)
			expect(1, 0, "Drop "+goal.Skill, withLevel)
		}
		expect(q.Size, solver.MaxSize, "Add ", func(q solver.Query, size int) solver.Query { q.Size = size; return q })
		expect(q.MinRarity, 1, "Lower min rarity to #", func(q solver.Query, to int) solver.Query { q.MinRarity = to; return q })
		expect(q.MaxRarity, 5, "Raise max rarity to #", func(q solver.Query, to int) solver.Query { q.MaxRarity = to; return q })
		expect(q.MinMatches, 0, "Lower min matches to #", func(q solver.Query, to int) solver.Query { q.MinMatches = to; return q })

		uncapped := q
		uncapped.MaxCost = solver.NoCap
		if needed := lowestTrueCost(set, uncapped); needed != solver.Unreached {
			expect(needed-1, needed, "Raise the cap to #", func(q solver.Query, to int) solver.Query { q.MaxCost = to; return q })
		}
	})
}

func TestEveryAcquisitionIsOffered(t *testing.T) {
	forRandomQueries(t, 500, func(t *testing.T, set *dataset.Set, q solver.Query) {
		if q.Collection == nil {
			return
		}
		diagnosis, err := solver.Diagnose(t.Context(), set, q)
		check(t, err)
		if diagnosis == nil {
			return
		}
		var got, want []string
		for _, fix := range diagnosis.Acquisitions {
			got = append(got, fmt.Sprint(fix.Query.Obtain, fix.Query.Evolve))
		}
		for i, card := range set.Cards {
			for _, evolve := range []bool{false, true} {
				for state := dataset.Base; state <= card.BestState() && slices.Index(set.Cards, card) == i; state++ {
					changed := q
					if placement := []solver.Placement{{Card: card.CardID, State: state}}; evolve {
						changed.Evolve = placement
					} else {
						changed.Obtain = placement
					}
					if len(bruteForce(set, changed)) > 0 {
						want = append(want, fmt.Sprint(changed.Obtain, changed.Evolve))
						break
					}
				}
			}
		}
		equal(t, "acquisitions", slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))
		cheapestFirst := slices.IsSortedFunc(diagnosis.Acquisitions, func(a, b solver.Fix) int { return a.Cheapest - b.Cheapest })
		equal(t, "cheapest first", cheapestFirst, true)
	})
}

func TestTradeoffsUnderARealCap(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	tradeoffs, err := solver.Tradeoffs(t.Context(), set, fixture.Query(t, set, "skills=Null,HP,Prep,Prox&max-cost=80"))
	check(t, err)
	equal(t, "trade-offs", fmt.Sprint(tradeoffs),
		"[{[Null HP:4 Prep:5 Prox:3] 80} {[Null HP:5 Prep:3 Prox:3] 72} {[Null HP:5 Prep:5 Prox:2] 79}]")
}
