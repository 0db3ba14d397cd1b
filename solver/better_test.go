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

func choiceOfCards(set *dataset.Set, cards []solver.Placed) oracle.Choice {
	rating := solver.Rate(set, cards)
	choice := oracle.Choice{Levels: make([]int, len(set.Skills)), Cost: rating.Cost}
	for _, rated := range rating.Skills {
		at := slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == rated.Skill.Nickname })
		choice.Levels[at] = rated.Level
	}
	return choice
}

// isBetter takes the given deck twice: with the levels that must be kept, and with all.
func isBetter(set *dataset.Set, q solver.Query, a, kept, given oracle.Choice, givenHoldsPair bool) bool {
	hasSkill, gains := false, a.Cost < given.Cost || givenHoldsPair
	for i, skill := range set.Skills {
		if a.Levels[i] < kept.Levels[i] {
			return false
		}
		counts := countedBy(set, q)(skill.Nickname)
		gains = gains || counts && a.Levels[i] > given.Levels[i]
		hasSkill = hasSkill || a.Levels[i] > 0 && (counts || kept.Levels[i]+q.Level(skill.Nickname) > 0)
	}
	return hasSkill && gains && a.Cost <= given.Cost
}

func TestBetterMatchesBruteForce(t *testing.T) {
	outcomes := map[bool]int{}
	random := fixture.NewRandom(1)
	forRandomBestQueries(t, 300, func(t *testing.T, set *dataset.Set, q solver.Query) {
		q.Size = max(len(q.Pins), min(q.Size, 4))
		choices := oracle.Choices(set, q, everySkill)
		betterThan := func(deck []solver.Placed) func(oracle.Choice) bool {
			given, kept := choiceOfCards(set, deck), choiceOfCards(set, deck)
			levels := q.Kept(set, solver.Rate(set, deck).Levels())
			for i, skill := range set.Skills {
				kept.Levels[i] = solver.Query{Skills: levels}.Level(skill.Nickname)
			}
			holdsPair := oracle.Held(set, oracle.Pairs(set, q), deck) > 0
			return func(choice oracle.Choice) bool { return isBetter(set, q, choice, kept, given, holdsPair) }
		}
		for range 4 {
			deck := random.Deck(set)
			before := slices.Clone(deck)
			better, err := solver.Better(t.Context(), set, q, deck)
			check(t, err)
			equal(t, "the given deck", deck, before)
			equal(t, "there is a better deck", better != nil, slices.ContainsFunc(choices, betterThan(deck)))
			outcomes[better != nil]++
			if better == nil {
				continue
			}
			equal(t, "it is better", betterThan(deck)(choiceOf(t, set, *better, everySkill)), true)
			equal(t, "it can be bettered", slices.ContainsFunc(choices, betterThan(better.Cards)), false)
			again, err := solver.Better(t.Context(), set, q, better.Cards)
			check(t, err)
			equal(t, "a deck better than that", again, nil)
		}
	})
	equal(t, "both outcomes are common", min(outcomes[true], outcomes[false]) > 100, true)
}

func TestBetterNeverImprovesOnBest(t *testing.T) {
	property := func(t *testing.T, set *dataset.Set, q solver.Query) {
		decks, err := solver.Best(t.Context(), set, q, 10)
		check(t, err)
		for _, deck := range decks {
			better, err := solver.Better(t.Context(), set, q, deck.Cards)
			check(t, err)
			equal(t, fmt.Sprint("a deck better than ", deck.Cards), better, nil)
		}
	}
	t.Run("small sets", func(t *testing.T) { forRandomBestQueries(t, 1000, property) })
	inCollections := func(t *testing.T, set *dataset.Set) {
		forRandomCases(t, 60, property, func(random fixture.Random) (*dataset.Set, solver.Query) {
			q := solver.NewQuery()
			q.Wants, q.MaxCost = random.Wants(set, 1+random.IntN(4)), 15+random.IntN(80)
			q.Collection = random.Collection(set.Cards, 30+random.IntN(120))
			return set, q
		})
	}
	t.Run("starter set", func(t *testing.T) { inCollections(t, fixture.Starter(t)) })
	t.Run("real cards", func(t *testing.T) { inCollections(t, fixture.Edition(t, "2017-08")) })
}

func TestKeptLevelsDropOneSkillOfAPair(t *testing.T) {
	set := fixture.Starter(t)
	levels := fixture.Query(t, set, "skills=Hull:2,Warn:1,Decoy:2,Passage:5,Wind").Skills
	for text, want := range map[string]string{
		"":                             "[Hull:2 Decoy:2 Passage:5]",
		"want=Warn=3,Decoy,Wind":       "[Hull:2 Warn Wind]",
		"side=freeborn&avoid=Decoy":    "[Hull:2 Warn Wind]",
		"side=freeborn&skills=Passage": "[Hull:2 Decoy:2 Passage:5]",
		"skills=Warn,Decoy":            "[Hull:2 Warn Decoy:2 Passage:5]",
		"allow-opposed=1&avoid=Hull":   "[Warn Decoy:2 Passage:5 Wind]",
	} {
		equal(t, text, fmt.Sprint(fixture.Query(t, set, text).Kept(set, levels)), want)
	}
}
