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

func missingSkills(t *testing.T, set *dataset.Set, q solver.Query) ([]solver.BestDeck, []solver.MissingSkill) {
	t.Helper()
	decks, err := solver.Best(t.Context(), set, q, 1)
	check(t, err)
	missing, err := solver.MissingSkills(t.Context(), set, q, decks)
	check(t, err)
	return decks, missing
}

func TestMissingSkillsMatchBruteForce(t *testing.T) {
	causes := map[solver.Cause]int{}
	forRandomBestQueries(t, 400, func(t *testing.T, set *dataset.Set, q solver.Query) {
		q.Size = max(len(q.Pins), min(q.Size, 4))
		decks, missing := missingSkills(t, set, q)
		if len(decks) == 0 {
			return
		}
		best, uncapped := choiceOf(t, set, decks[0].RatedBuild, wantedBy(set, q)), q
		uncapped.MaxCost = solver.NoCap
		choices := oracle.Choices(set, uncapped, wantedBy(set, q))
		for i, skill := range set.Skills {
			at := slices.IndexFunc(missing, func(m solver.MissingSkill) bool { return m.Skill == skill.Nickname })
			equal(t, skill.Nickname+" is named", at >= 0, wantedBy(set, q)(skill.Nickname) && best.Levels[i] == 0)
			if at < 0 {
				continue
			}
			alone := lowestCost(choices, func(c oracle.Choice) bool { return c.Levels[i] > 0 })
			beside := lowestCost(choices, func(c oracle.Choice) bool { return c.Levels[i] > 0 && c.Beats(best) })
			got := missing[at]
			holds := map[solver.Cause]bool{
				solver.ByCards:    alone < 0,
				solver.ByCap:      q.OverCap(alone) && got.Cap == alone,
				solver.ByOpposite: beside < 0 && slices.ContainsFunc(oracle.Pairs(set, q), func(pair dataset.Pair) bool { return slices.Contains(pair[:], skill.Nickname) }),
				solver.ByScore:    alone >= 0 && !q.OverCap(alone) && got.Cap == max(0, beside),
			}
			equal(t, fmt.Sprint(got, " with costs ", alone, beside), holds[got.Cause], true)
			causes[got.Cause]++
		}
	})
	equal(t, "causes that were met", len(causes), 4)
}

// lowestCost returns -1 if no choice fits.
func lowestCost(choices []oracle.Choice, fits func(oracle.Choice) bool) int {
	lowest := -1
	for _, choice := range choices {
		if fits(choice) && (lowest < 0 || choice.Cost < lowest) {
			lowest = choice.Cost
		}
	}
	return lowest
}

func TestMissingSkillsNameTheCardsOrTheCap(t *testing.T) {
	set := fixture.Starter(t)
	words := func(q solver.Query) string {
		_, missing := missingSkills(t, set, q)
		return fmt.Sprint(missing)
	}
	q := fixture.Query(t, set, "want=Hull,Jam=2,Launch=3")
	q.Collection = holding(t, set, "2* Dominion Mirage Mechanic@base,3,0", "Dune Hermit@base,1,0")
	equal(t, "in a collection", words(q), "[{Launch cards 0 You have a carrier, but not the cards that it needs.} {Jam cards 0 You have no free card that carries it.}]")
	equal(t, "under a cap", words(fixture.Query(t, set, "want=Hull,Jam&max-cost=9")), "[{Jam cap 20 It needs a cap of 20.}]")
}

func TestAnEmptyAnswerSaysWhenOpposedSkillsAreTheCause(t *testing.T) {
	set := fixture.Starter(t)
	const cause = "unless it holds skills that work against each other: Warn and Decoy, or Passage and Wind."
	// Its one carrier of Hull also carries Wind.
	q := fixture.Query(t, set, "skills=Hull,Passage")
	q.Collection = holding(t, set, "Guild Void Wingmate@base,1,0", "Dominion Harbor Lookout@base,1,0", "Dominion Harbor Hermit@base,1,0")
	for maxCost, byRule := range map[int]bool{solver.NoCap: true, 1: false} {
		q.MaxCost = maxCost
		diagnosis, err := solver.DiagnoseBest(t.Context(), set, q)
		check(t, err)
		equal(t, diagnosis.Text, strings.HasSuffix(diagnosis.Text, cause), byRule)
		equal(t, "the rule can be lifted", slices.ContainsFunc(diagnosis.Fixes, func(fix solver.Fix) bool { return fix.Text == "Allow opposed skills" }), byRule)
	}
}
