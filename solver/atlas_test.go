package solver_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

func TestAtlasMatchesBruteForce(t *testing.T) {
	forRandomBestQueries(t, 500, func(t *testing.T, set *dataset.Set, q solver.Query) {
		want := oracle.Choices(set, q, everySkill)
		want = slices.DeleteFunc(want, func(choice oracle.Choice) bool { return slices.Max(choice.Levels) == 0 })
		slices.SortFunc(want, func(a, b oracle.Choice) int { return cmp.Or(a.Cost-b.Cost, byLevels(a, b)) })

		rows, err := solver.Atlas(t.Context(), set, q)
		check(t, err)
		var got []oracle.Choice
		for _, row := range rows {
			choice := choiceOf(t, set, row.RatedBuild, everySkill)
			beaten := slices.ContainsFunc(want, func(other oracle.Choice) bool { return other.Beats(choice) })
			equal(t, fmt.Sprint(choice, " is maximal"), row.Maximal, !beaten)
			got = append(got, choice)
		}
		equal(t, "rows", got, want)
	})
}

// The brute force cannot reach the real cards. The search for exact levels can, and
// agrees with the atlas there because no real card carries two skills.
func TestRealAtlas(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	atlas := func(query string, want ...int) []solver.AtlasRow {
		rows, err := solver.Atlas(t.Context(), set, fixture.Query(t, set, query))
		check(t, err)
		maximal := slices.DeleteFunc(slices.Clone(rows), func(row solver.AtlasRow) bool { return !row.Maximal })
		equal(t, "rows and maximal rows of "+query, []int{len(rows), len(maximal)}, want)
		return rows
	}
	atlas("", 21_205, 1_973)
	rows := atlas("allow-opposed=1", 29_770, 3_347)

	random := fixture.NewRandom(1)
	for i := range 100 * *rounds {
		q := solver.NewQuery(random.Goals(set, 1+i%6)...)
		got, want := math.MaxInt, math.MaxInt
		for _, row := range rows {
			if !slices.ContainsFunc(q.Skills, func(goal solver.Goal) bool { return row.Level(goal.Skill) < goal.Level }) {
				got = min(got, row.Cost)
			}
		}
		for q.Size = len(q.Skills); q.Size <= solver.MaxSize; q.Size++ {
			cost, found, err := solver.CheapestBuild(t.Context(), set, q)
			check(t, err)
			if found {
				want = min(want, cost)
			}
		}
		equal(t, fmt.Sprint("cost of ", q.Skills), got, want)
	}
}

// Best passes over most choices by their scores, and Atlas over none.
func TestBestAgreesWithTheAtlas(t *testing.T) {
	set := fixture.Starter(t)
	forRandomCases(t, 20, func(t *testing.T, set *dataset.Set, q solver.Query) {
		rows, err := solver.Atlas(t.Context(), set, q)
		check(t, err)
		var want [][2]float64
		for _, row := range rows {
			if row.Maximal {
				score, _ := scoreOf(set, q, choiceOf(t, set, row.RatedBuild, everySkill)).Float64()
				want = append(want, [2]float64{-score, float64(row.Cost)})
			}
		}
		slices.SortFunc(want, func(a, b [2]float64) int { return slices.Compare(a[:], b[:]) })
		decks, err := solver.Best(t.Context(), set, q, 10)
		check(t, err)
		var got [][2]float64
		for _, deck := range decks {
			got = append(got, [2]float64{-deck.Score, float64(deck.Cost)})
		}
		equal(t, "scores and costs", got, want[:min(10, len(want))])
	}, func(random fixture.Random) (*dataset.Set, solver.Query) {
		q := solver.NewQuery()
		q.MaxCost, q.Collection = 20+random.IntN(80), random.Collection(set.Cards, 60+random.IntN(90))
		for _, skill := range set.Skills {
			q.Wants = append(q.Wants, solver.Want{Skill: skill.Nickname, Weight: 1 + random.IntN(3)})
		}
		return set, q
	})
}

func BenchmarkAtlas(b *testing.B) {
	set := fixture.Edition(b, "2017-08")
	for b.Loop() {
		_, err := solver.Atlas(b.Context(), set, solver.NewQuery())
		check(b, err)
	}
}
