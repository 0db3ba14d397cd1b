package optimize_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/query"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The sets are the real one with invented carriers or skills. HiGHS found the optima.
func TestGrownSetsGiveTheKnownOptima(t *testing.T) {
	fixture.NeedRealData(t)
	grown := func(name string) *dataset.Set {
		set, _, err := userfile.Open(fixture.RealPath("../cases/grown", name))
		return must(set, err)
	}
	carriers, skills := grown("carriers-5x"), grown("skills-33")
	wanted := must(solver.Best(t.Context(), carriers, fixture.Query(t, carriers, "want=HP,Prep,Null,BRC,Ambush"), 10))[0]
	every := must(solver.Best(t.Context(), skills, solver.NewQuery(), 1))[0]
	plan := must(solver.Plan(t.Context(), carriers, fixture.Query(t, carriers, "skills=HP,Prep,Null,Prox,BRC,Ambush"), solver.DefaultPrices()))
	got := fmt.Sprintf("%v at %d, %v at %d, %d at %d", wanted.Score, wanted.Cost, every.Score, every.Cost, plan.Effort, plan.Cost)
	if want := "5 at 49, 7 at 77, 20 at 45"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// crowded returns a set that is too large for the brute force, in which some cards carry two skills.
func crowded(t *testing.T, random fixture.Random) *dataset.Set {
	starter := fixture.Starter(t)
	starter.Skills = starter.Skills[:6]
	set := random.Grown(starter, 2, 1)
	for range random.IntN(4) {
		pair := random.Perm(len(set.Skills))
		from, to := set.Skills[pair[0]].Carriers[0], set.Skills[pair[1]].Carriers
		if !slices.ContainsFunc(to, func(c dataset.Carrier) bool { return c.Card == from.Card }) {
			to[len(to)-1].Card = from.Card
		}
	}
	set.Notes.Opposed = []dataset.Pair{{set.Skills[0].Nickname, set.Skills[1].Nickname}}
	return set
}

// The atlas uses no bound on scores and no passes, so it checks those of Best.
func TestTheBoundsOnScoresLoseNoDeck(t *testing.T) {
	for seed := range uint64(40) {
		random := fixture.NewRandom(seed)
		set, q := crowded(t, random), solver.NewQuery()
		q.Size, q.MaxCost = 3+random.IntN(5), 20+random.IntN(100)
		if random.IntN(2) == 0 {
			q.Collection = random.Collection(set.Cards, 100)
		}
		for _, skill := range set.Skills {
			q.Wants = append(q.Wants, solver.Want{Skill: skill.Nickname, Weight: 1 + random.IntN(1+random.IntN(dataset.MaxWeight))})
		}
		want := unbeaten(set, &q, must(solver.Atlas(t.Context(), set, q)))
		for _, limit := range []int{1, 4, 30} {
			var got [][2]int
			for _, deck := range must(solver.Best(t.Context(), set, q, limit)) {
				got = append(got, [2]int{-int(math.Round(deck.Score * query.ScoreUnit)), deck.Cost})
			}
			if want := want[:min(limit, len(want))]; !slices.Equal(got, want) {
				t.Fatalf("seed %d, limit %d:\ngot  %v\nwant %v", seed, limit, got, want)
			}
		}
	}
}

// unbeaten returns the negated score and the cost of each maximal row, in order.
func unbeaten(set *dataset.Set, q *solver.Query, rows []solver.AtlasRow) [][2]int {
	var found [][2]int
	for _, row := range rows {
		score := 0
		for i, skill := range set.Skills {
			score += q.Wants[i].Weight * row.Level(skill.Nickname) * query.ScoreUnit / skill.MaxLevel
		}
		if row.Maximal {
			found = append(found, [2]int{-score, row.Cost})
		}
	}
	slices.SortFunc(found, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return found
}

// The atlas and the plan share no bound on effort or on levels.
func TestAPlanWithoutPricesCostsWhatTheAtlasSays(t *testing.T) {
	for seed := range uint64(6) {
		random := fixture.NewRandom(seed)
		set := crowded(t, random)
		rows := must(solver.Atlas(t.Context(), set, solver.NewQuery()))
		for range 20 {
			row, q := rows[random.IntN(len(rows))], solver.NewQuery()
			for _, goal := range row.Levels {
				q = q.WithLevel(goal.Skill, goal.Level)
			}
			if plan := must(solver.Plan(t.Context(), set, q, solver.Prices{})); plan == nil || plan.Cost != row.Cost {
				t.Fatalf("seed %d: %v costs %d, but the plan is %v", seed, q.Skills, row.Cost, plan)
			}
		}
	}
}
