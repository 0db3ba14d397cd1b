package solver_test

import (
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

func choiceOfCards(set *dataset.Set, cards []solver.Placed) oracle.Choice {
	rating := solver.Rate(set, cards)
	choice := oracle.Choice{Levels: make([]int, len(set.Skills)), Cost: rating.Cost}
	for _, rated := range rating.Skills {
		at := slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == rated.Skill.Nickname })
		choice.Levels[at] = rated.Level
	}
	return choice
}

func isBetter(a, b oracle.Choice) bool {
	hasSkill := slices.Max(a.Levels) > 0
	return hasSkill && (a.Beats(b) && a.Cost <= b.Cost || slices.Equal(a.Levels, b.Levels) && a.Cost < b.Cost)
}

func TestBetterMatchesBruteForce(t *testing.T) {
	outcomes := map[bool]int{}
	random := fixture.NewRandom(1)
	forRandomBestQueries(t, 300, func(t *testing.T, set *dataset.Set, q solver.Query) {
		q.Size = max(len(q.Pins), min(q.Size, 4))
		choices := oracle.Choices(set, q, everySkill)
		anyBetter := func(deck []solver.Placed) bool {
			given := choiceOfCards(set, deck)
			return slices.ContainsFunc(choices, func(choice oracle.Choice) bool { return isBetter(choice, given) })
		}
		for range 4 {
			deck := random.Deck(set)
			before := slices.Clone(deck)
			better, err := solver.Better(t.Context(), set, q, deck)
			check(t, err)
			equal(t, "the given deck", deck, before)
			equal(t, "there is a better deck", better != nil, anyBetter(deck))
			outcomes[better != nil]++
			if better == nil {
				continue
			}
			equal(t, "it is better", isBetter(choiceOf(t, set, *better, everySkill), choiceOfCards(set, deck)), true)
			equal(t, "it can be bettered", anyBetter(better.Cards), false)
			again, err := solver.Better(t.Context(), set, q, better.Cards)
			check(t, err)
			equal(t, "a deck better than that", again, nil)
		}
	})
	equal(t, "both outcomes are common", min(outcomes[true], outcomes[false]) > 100, true)
}
