package solver_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

func everySkill(string) bool { return true }

func wantedBy(set *dataset.Set, q solver.Query) func(skill string) bool {
	return func(skill string) bool { return oracle.Weight(set, q, skill) > 0 }
}

// countedBy returns the skills in which a higher level is a gain.
func countedBy(set *dataset.Set, q solver.Query) func(skill string) bool {
	return func(skill string) bool { return oracle.Weight(set, q, skill) > 0 || oracle.Free(set, q, skill) }
}

// choiceOf rates a build anew, and puts it in the oracle's form.
func choiceOf(t *testing.T, set *dataset.Set, build solver.RatedBuild, matters func(string) bool) oracle.Choice {
	t.Helper()
	rating := solver.Rate(set, build.Cards)
	var levels []solver.Goal
	for _, rated := range rating.Skills {
		levels = append(levels, solver.Goal{Skill: rated.Skill.Nickname, Level: rated.Level})
	}
	equal(t, "levels", build.Levels, levels)
	equal(t, "cost", build.Cost, rating.Cost)
	choice := oracle.Choice{Levels: make([]int, len(set.Skills)), Cost: build.Cost, Copies: oracle.Copies(build.Cards)}
	for i, skill := range set.Skills {
		if matters(skill.Nickname) {
			choice.Levels[i] = build.Level(skill.Nickname)
		}
	}
	return choice
}

func byLevels(a, b oracle.Choice) int { return slices.Compare(b.Levels, a.Levels) }

func sumOf(set *dataset.Set, choice oracle.Choice, weight func(skill string) int) *big.Rat {
	sum := new(big.Rat)
	for i, skill := range set.Skills {
		sum.Add(sum, big.NewRat(int64(weight(skill.Nickname)*choice.Levels[i]), int64(skill.MaxLevel)))
	}
	return sum
}

func scoreOf(set *dataset.Set, q solver.Query, choice oracle.Choice) *big.Rat {
	return sumOf(set, choice, func(skill string) int { return oracle.Weight(set, q, skill) })
}

func freeSumOf(set *dataset.Set, q solver.Query, choice oracle.Choice) *big.Rat {
	return sumOf(set, choice, func(skill string) int {
		if oracle.Free(set, q, skill) {
			return 1
		}
		return 0
	})
}

// An outline is all that the rules fix of a deck that Best lists.
type outline struct {
	wantedLevels, freeSum string
	cost, copies          int
}

func outlineOf(set *dataset.Set, q solver.Query, choice oracle.Choice) outline {
	wanted := slices.Clone(choice.Levels)
	for i, skill := range set.Skills {
		wanted[i] *= min(1, oracle.Weight(set, q, skill.Nickname))
	}
	return outline{fmt.Sprint(wanted), freeSumOf(set, q, choice).String(), choice.Cost, choice.Copies}
}

// unbeaten returns what Best must list, with ties in any order.
func unbeaten(set *dataset.Set, q solver.Query) []oracle.Choice {
	choices := oracle.Choices(set, q, wantedBy(set, q))
	kept := slices.DeleteFunc(slices.Clone(choices), func(choice oracle.Choice) bool {
		return slices.ContainsFunc(choices, func(other oracle.Choice) bool { return other.Beats(choice) })
	})
	if len(kept) == 1 && slices.Max(kept[0].Levels) == 0 && len(q.Skills) == 0 {
		// The pins alone make the deck, and may have no skill.
		pinsAlone := q
		pinsAlone.Size = len(q.Pins)
		if slices.Max(oracle.Choices(set, pinsAlone, everySkill)[0].Levels) == 0 {
			return nil
		}
	}
	withFreeSkills := oracle.Choices(set, q, countedBy(set, q))
	for i, choice := range kept {
		tied := slices.DeleteFunc(slices.Clone(withFreeSkills), func(other oracle.Choice) bool {
			return other.Cost != choice.Cost || outlineOf(set, q, other).wantedLevels != fmt.Sprint(choice.Levels)
		})
		kept[i] = slices.MinFunc(tied, func(a, b oracle.Choice) int {
			return cmp.Or(freeSumOf(set, q, b).Cmp(freeSumOf(set, q, a)), a.Copies-b.Copies)
		})
	}
	slices.SortFunc(kept, func(a, b oracle.Choice) int {
		return cmp.Or(scoreOf(set, q, b).Cmp(scoreOf(set, q, a)), a.Cost-b.Cost)
	})
	return kept
}

func TestBestMatchesBruteForce(t *testing.T) {
	forRandomBestQueries(t, 500, func(t *testing.T, set *dataset.Set, q solver.Query) {
		want := unbeaten(set, q)
		var shorter []string
		for _, limit := range []int{1, 2, 3, len(want) + 1} {
			decks, err := solver.Best(t.Context(), set, q, limit)
			check(t, err)
			equal(t, "number of decks", len(decks), min(limit, len(want)))
			var seen []string
			for i, deck := range decks {
				got := outlineOf(set, q, choiceOf(t, set, deck.RatedBuild, everySkill))
				score, _ := scoreOf(set, q, want[i]).Float64()
				equal(t, "score and cost", fmt.Sprint(deck.Score, got.cost), fmt.Sprint(score, want[i].Cost))
				if !slices.ContainsFunc(want, func(other oracle.Choice) bool { return outlineOf(set, q, other) == got }) {
					t.Fatalf("%v is not among %v", got, want)
				}
				equal(t, "a choice is listed twice", slices.Contains(seen, got.wantedLevels), false)
				equal(t, "opposed pairs", oracle.Held(set, oracle.Pairs(set, q), deck.Cards), 0)
				seen = append(seen, got.wantedLevels)
			}
			equal(t, "the start of a longer list", seen[:len(shorter)], shorter)
			shorter = seen
		}
	})
}

func TestTheLimitDoesNotDecideATie(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	q := fixture.Query(t, set, "want=BRC=3,BPR=5,CotLS=3,LotDS=3,Prep=5&max-cost=111")
	for _, limit := range []int{1, 11} {
		decks, err := solver.Best(t.Context(), set, q, limit)
		check(t, err)
		equal(t, fmt.Sprint("CotLS at limit ", limit), decks[0].Level("CotLS"), 1)
	}
}

func TestAnEmptyCollectionIsToldWhatToGet(t *testing.T) {
	set := fixture.Starter(t)
	for text, want := range map[string]string{
		"want=Hull":      "Obtain 2* Dominion Mirage Mechanic",
		"want=Jam":       "Reset every option and use any cards",
		"skills=Decoy:3": "Keep Decoy, with every option reset and any cards",
	} {
		q := fixture.Query(t, set, text)
		q.Collection = &dataset.Collection{}
		diagnosis, err := solver.DiagnoseBest(t.Context(), set, q)
		check(t, err)
		equal(t, text, slices.Concat(diagnosis.Fixes, diagnosis.Acquisitions)[0].Text, want)
	}
}

func TestBestGivesTheKnownOptima(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	optima, err := fixture.ReadOptima()
	check(t, err)
	equal(t, "number of optima", len(optima), 19)
	for _, want := range optima {
		decks, err := solver.Best(t.Context(), set, fixture.Query(t, set, want.Query), 10)
		check(t, err)
		fraction, _ := new(big.Rat).SetString(want.Score)
		score, _ := fraction.Float64()
		equal(t, want.Query, fmt.Sprint(decks[0].Score, " ", strconv.Itoa(decks[0].Cost)), fmt.Sprint(score, " ", want.Cost))
	}
}

func TestBadWishesNameTheirCause(t *testing.T) {
	set := fixture.Starter(t)
	for text, want := range map[string]string{
		"want=Hul=2":                             `want: no skill is called "Hul"; did you mean "Hull"`,
		"want=Hull=101":                          "the weight of Hull must be from 0 to 100, not 101",
		"want=Hull=-1":                           "from 0 to 100, not -1",
		"want=Hull=1.5":                          `the weight of Hull must be a whole number, not "1.5"`,
		"want=Hull:5":                            "a weight is written Hull=5",
		"want=Hull=0,Jam=0":                      "every weight is 0",
		"want=,":                                 "name at least one skill",
		"want=Hull,hull plating=2":               "Hull is given a weight twice",
		"skills=Hull,Hull:2":                     "Hull is asked for twice",
		"min-matches=1":                          "belong to the search for exact levels",
		"ignore=Dune Hermit":                     "belong to the search for exact levels",
		"skills=Hull&avoid=hull plating":         "Hull is both asked for and avoided",
		"pin=Dune Hermit&avoid=Launch":           "Launch is avoided, but a pinned card carries it",
		"want=Hull&avoid=Hull":                   "every skill that is wanted is also avoided",
		"avoid=Hul":                              `avoid: no skill is called "Hul"`,
		"preset=war":                             `no preset is called "war": use "patrol", "trade" or "equal"`,
		"preset=equal&want=Hull":                 "give either weights or one preset",
		"side=dark":                              `no side is called "dark": use "dominion", "freeborn" or "neither"`,
		"size=0":                                 "the size must be from 1 to 7",
		"size=1&pin=Dune Hermit&pin=Dune Hermit": "2 pinned cards need a size of at least 2, not 1",
	} {
		values, err := url.ParseQuery(text)
		check(t, err)
		q, parseErr := solver.ParseQuery(set, values)
		_, err = solver.Best(t.Context(), set, q, 1)
		err = errors.Join(parseErr, err)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v\nwant %s", text, err, want)
		}
	}
}

func BenchmarkBest(b *testing.B) {
	set := fixture.Edition(b, "2017-08")
	optima, err := fixture.ReadOptima()
	check(b, err)
	for i, known := range optima {
		q := fixture.Query(b, set, known.Query)
		b.Run(fmt.Sprint("row ", i+1), func(b *testing.B) {
			for b.Loop() {
				_, err := solver.Best(b.Context(), set, q, 10)
				check(b, err)
			}
		})
	}
}
