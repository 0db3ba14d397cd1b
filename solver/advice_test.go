package solver_test

import (
	"fmt"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

// bruteForce returns the decks of a query, and none if it is not valid.
func bruteForce(set *dataset.Set, q solver.Query) []oracle.Deck {
	if solver.Validate(set, q) != nil {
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
		if len(q.Skills) > 0 && solver.Validate(set, q) != nil {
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
		if lowest != solver.Unreached && deck.MinCost >= lowest {
			continue
		}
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

func TestTradeoffsUnderARealCap(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	tradeoffs, err := solver.Tradeoffs(t.Context(), set, fixture.Query(t, set, "skills=Null,HP,Prep,Prox&max-cost=80"))
	check(t, err)
	equal(t, "trade-offs", fmt.Sprint(tradeoffs),
		"[{[Null HP:4 Prep:5 Prox:3] 80} {[Null HP:5 Prep:3 Prox:3] 72} {[Null HP:5 Prep:5 Prox:2] 79}]")
}
