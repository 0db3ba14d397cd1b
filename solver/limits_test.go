package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/fixture"
)

// wideSet has that many five-star profiles of cost 1 or 2. Every other one has
// affiliation 0, which the one skill needs twice over.
func wideSet(profiles int) *dataset.Set {
	set := &dataset.Set{Affiliations: make([]string, dataset.MaxAffiliations)}
	for i := range profiles {
		id := dataset.CardID{Name: fmt.Sprint("Card ", i), Rarity: 5}
		set.Cards = append(set.Cards, dataset.Card{CardID: id, Cost: 1 + i%2, Affiliations: dataset.Affiliations(i)})
	}
	carrier := dataset.Carrier{Card: set.Cards[0], Needs: []dataset.Affiliation{0}, Thresholds: []int{10}}
	set.Skills = []dataset.Skill{{Name: "Skill", Nickname: "S", MaxLevel: 1, Carriers: []dataset.Carrier{carrier}}}
	return set
}

func TestCountsPassSixtyFourBits(t *testing.T) {
	const half = dataset.MaxCards / 2
	multisets := func(size int64) *big.Int { return new(big.Int).Binomial(half+size-1, size) }
	set, want := wideSet(dataset.MaxCards), new(big.Int)
	// A deck with that many helpers, of cost 2, costs 7 + helpers.
	for helpers := int64(2); helpers <= 6; helpers++ {
		want.Add(want, new(big.Int).Mul(multisets(helpers), multisets(6-helpers)))
		if helpers == 3 {
			capped := fixture.Solve(t, set, fixture.Query(t, set, "skills=S&max-cost=10"))
			equal(t, "count under the cap", capped.Count.String(), want.String())
		}
	}
	result := fixture.Solve(t, set, fixture.Query(t, set, "skills=S"))
	equal(t, "counts", fmt.Sprint(result.Count, result.BaseCount, want.BitLen() > 64), fmt.Sprint(want, want, true))
	for _, order := range []solver.Order{solver.ByBuild, solver.ByCost, solver.Classic} {
		equal(t, "cost of the 100th deck", first(t, result.Decks(t.Context(), order), 100)[99].MinCost, 9)
	}
}

// Each number of skills has its own tightest packing: three lanes a skill, each
// missing as much as the free slots can give.
func TestWidestGapsFit(t *testing.T) {
	for skills := 1; skills < solver.MaxSize; skills++ {
		slots := solver.MaxSize - skills
		everything := dataset.Card{CardID: dataset.CardID{Name: "All", Rarity: 5}, Affiliations: 1<<(3*skills) - 1, CanAwaken: true}
		carrier := dataset.Card{CardID: dataset.CardID{Name: "Carrier", Rarity: 1}}
		set, q := &dataset.Set{Cards: []dataset.Card{everything, carrier}}, solver.NewQuery()
		for lane := range dataset.Affiliation(3 * skills) {
			short := everything
			short.Name, short.Affiliations = fmt.Sprint("All but ", lane), everything.Affiliations&^dataset.AffiliationsOf(lane)
			set.Cards = append(set.Cards, short)
			if lane%3 == 0 {
				needs := dataset.Carrier{Card: carrier, Needs: []dataset.Affiliation{lane, lane + 1, lane + 2}, Thresholds: []int{54 * slots / 10}}
				set.Skills = append(set.Skills, dataset.Skill{Nickname: short.Name, MaxLevel: 1, Carriers: []dataset.Carrier{needs}})
				q = q.WithLevel(short.Name, 1)
			}
		}
		result := fixture.Solve(t, set, q)
		equal(t, fmt.Sprint("decks for ", skills, " skills"), fmt.Sprint(result.Count, len(first(t, result.Decks(t.Context(), solver.Classic), all))), "1 1")
	}
}

func TestCancelledSearchesClaimNothing(t *testing.T) {
	set := fixture.Starter(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, text := range []string{"skills=Hull:5,Launch:5", "skills=Hull:5&size=1"} {
		q := fixture.Query(t, set, text)
		_, solveErr := solver.Solve(ctx, set, q)
		_, levelsErr := solver.Levels(ctx, set, q)
		_, sizesErr := solver.Sizes(ctx, set, q)
		_, tradeoffsErr := solver.Tradeoffs(ctx, set, q)
		_, diagnoseErr := solver.Diagnose(ctx, set, q)
		_, histogramErr := solver.Histogram(ctx, set, q)
		_, costsErr := solver.LevelCosts(ctx, set, q)
		_, _, buildErr := solver.CheapestBuild(ctx, set, q)
		_, bestErr := solver.Best(ctx, set, q, 1)
		_, atlasErr := solver.Atlas(ctx, set, q)
		_, noBestErr := solver.DiagnoseBest(ctx, set, q)
		_, planErr := solver.Plan(ctx, set, q, solver.DefaultPrices())
		_, noPlanErr := solver.DiagnosePlan(ctx, set, q)
		_, whyErr := solver.WhyNoPlan(ctx, set, q)
		_, betterErr := solver.Better(ctx, set, q, nil)
		for i, err := range []error{
			solveErr, levelsErr, sizesErr, tradeoffsErr, diagnoseErr, histogramErr, costsErr, buildErr, bestErr, atlasErr, noBestErr,
			planErr, noPlanErr, whyErr, betterErr,
		} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%s: search %d gives %v", text, i, err)
			}
		}
	}
}

func TestCancellingEndsAListingWithItsError(t *testing.T) {
	set := fixture.Starter(t)
	result := fixture.Solve(t, set, fixture.Query(t, set, "skills=Hull"))
	for _, order := range []solver.Order{solver.ByBuild, solver.ByCost, solver.Classic} {
		ctx, cancel := context.WithCancel(t.Context())
		var errs []error
		for _, err := range result.Decks(ctx, order) {
			errs = append(errs, err)
			cancel()
		}
		cancel()
		equal(t, "errors", fmt.Sprint(errs), "[<nil> context canceled]")
	}
}

// searches are those that report progress. Each says how many decks it found.
var searches = map[string]func(context.Context, *dataset.Set, solver.Option) (int, error){
	"Best": func(ctx context.Context, set *dataset.Set, progress solver.Option) (int, error) {
		decks, err := solver.Best(ctx, set, solver.NewQuery(), 10, progress)
		return len(decks), err
	},
	"Atlas": func(ctx context.Context, set *dataset.Set, progress solver.Option) (int, error) {
		rows, err := solver.Atlas(ctx, set, solver.NewQuery().WithLevel("Jam", 1), progress)
		return len(rows), err
	},
	"Plan": func(ctx context.Context, set *dataset.Set, progress solver.Option) (int, error) {
		q := solver.NewQuery().WithLevel("Hull", 5).WithLevel("Launch", 5)
		plan, err := solver.Plan(ctx, set, q, solver.DefaultPrices(), progress)
		if plan == nil {
			return 0, err
		}
		return 1, err
	},
	"Solve": func(ctx context.Context, set *dataset.Set, progress solver.Option) (int, error) {
		result, err := solver.Solve(ctx, set, solver.NewQuery().WithLevel("Hull", 1).WithLevel("Launch", 1), progress)
		if result == nil {
			return 0, err
		}
		return int(result.Count.Int64()), err
	},
}

func TestProgressRisesToOne(t *testing.T) {
	for name, search := range searches {
		var reports []float64
		_, err := search(t.Context(), fixture.Starter(t), solver.WithProgress(func(done float64) { reports = append(reports, done) }))
		check(t, err)
		if len(reports) < 10 || !slices.IsSorted(reports) || reports[0] < 0 || reports[len(reports)-1] != 1 {
			t.Errorf("%s reports %v", name, reports)
		}
	}
}

func TestSearchesStoppedHalfwayGiveNoDecks(t *testing.T) {
	for name, search := range searches {
		ctx, cancel := context.WithCancel(t.Context())
		decks, err := search(ctx, fixture.Starter(t), solver.WithProgress(func(done float64) {
			if done > 0.5 {
				cancel()
			}
		}))
		cancel()
		if decks > 0 || !errors.Is(err, context.Canceled) {
			t.Errorf("%s gives %d decks and %v", name, decks, err)
		}
	}
}

// simpleSet has a card for each skill, which reaches the top level on its own.
func simpleSet(skills, levels int) *dataset.Set {
	set := &dataset.Set{Affiliations: []string{"Any"}}
	for i := range skills {
		card := dataset.Card{CardID: dataset.CardID{Name: fmt.Sprint("Card ", i), Rarity: 1}, Cost: 1 + i, Affiliations: 1}
		carrier := dataset.Carrier{Card: card, Needs: []dataset.Affiliation{0}, Thresholds: slices.Repeat([]int{1}, levels)}
		set.Cards = append(set.Cards, card)
		set.Skills = append(set.Skills, dataset.Skill{Nickname: fmt.Sprint("S", i), MaxLevel: levels, Carriers: []dataset.Carrier{carrier}})
	}
	return set
}

// repeatedSkills has each skill of the starter set many times, on other cards.
func repeatedSkills(t *testing.T) *dataset.Set {
	set, random := fixture.Starter(t), fixture.NewRandom(1)
	set.Skills = slices.Repeat(set.Skills, dataset.MaxSkills/len(set.Skills))
	for i := range set.Skills {
		skill := &set.Skills[i]
		skill.Nickname, skill.Carriers = fmt.Sprint("S", i), slices.Clone(skill.Carriers)
		for n, card := range random.Perm(len(set.Cards))[:len(skill.Carriers)] {
			skill.Carriers[n].Card = set.Cards[card]
		}
	}
	return set
}

func TestAnAtlasPastItsLimitsIsRefused(t *testing.T) {
	// The first has 198,439 rows, and the others far too many choices to walk.
	for name, set := range map[string]*dataset.Set{
		"21 skills": simpleSet(21, 1), "64 skills": simpleSet(64, 1), "10 levels": simpleSet(20, 10), "with fillers": repeatedSkills(t),
	} {
		rows, err := solver.Atlas(t.Context(), set, solver.NewQuery())
		if rows != nil || !errors.Is(err, solver.ErrAtlasTooLarge) {
			t.Errorf("%s gives %d rows and %v", name, len(rows), err)
		}
	}
}

func TestManySkillsAreNoObstacleUnderACap(t *testing.T) {
	q := solver.NewQuery()
	q.MaxCost = 20
	rows, err := solver.Atlas(t.Context(), simpleSet(dataset.MaxSkills, 2), q)
	check(t, err)
	// That many sets of different whole numbers add up to at most 20.
	equal(t, "rows", len(rows), 370)

	decks, err := solver.Best(t.Context(), simpleSet(dataset.MaxSkills, 2), q, 1)
	check(t, err)
	equal(t, "score and cost", fmt.Sprint(decks[0].Score, decks[0].Cost), "5 15")
}

// Every deck here needs a dear card awakened, so millions have a minimum cost below
// the lowest true cost. They must not all wait for their turn.
func TestTheTrueOrderCopesWithDearAwakening(t *testing.T) {
	card := func(name string, cost int, affiliations dataset.Affiliations) dataset.Card {
		return dataset.Card{CardID: dataset.CardID{Name: name, Rarity: 3}, Cost: cost, Affiliations: affiliations}
	}
	// Three cards of 3.3 miss the threshold of 10 by a tenth. Only pins and the carrier have its need.
	carrier, helper := card("Carrier", 1000, 1), card("Helper", 1, 1)
	carrier.CanAwaken = true
	set := &dataset.Set{Cards: []dataset.Card{carrier, helper}}
	set.Skills = []dataset.Skill{{Nickname: "S", MaxLevel: 1, Carriers: []dataset.Carrier{
		{Card: carrier, Needs: []dataset.Affiliation{0}, Thresholds: []int{10}},
	}}}
	for i := range 500 {
		filler := card(fmt.Sprint("Filler ", i), 1+i%50, dataset.Affiliations(i+1)<<1)
		filler.Rarity = 1
		set.Cards = append(set.Cards, filler)
	}
	q := fixture.Query(t, set, "skills=S&max-rarity=1&pin=Helper&pin=Helper")
	decks := first(t, fixture.Solve(t, set, q).Decks(t.Context(), solver.ByBuild), 716)
	// Ten fillers cost 1, and four slots hold 715 multisets of those.
	equal(t, "true costs", []int{decks[0].Build().Cost, decks[714].Build().Cost, decks[715].Build().Cost}, []int{1106, 1106, 1107})
}

func TestACountPastTheMemoryLimitIsRefused(t *testing.T) {
	old := circuit.MaxBytes
	circuit.MaxBytes = 1000
	t.Cleanup(func() { circuit.MaxBytes = old })
	set := fixture.Starter(t)
	_, err := solver.Solve(t.Context(), set, fixture.Query(t, set, "skills=Hull:5,Launch:5"))
	equal(t, "too large", errors.Is(err, solver.ErrTooLarge), true)
}

// One card of many skills has millions of choices of levels, all of which take a filler.
func TestOneCardOfManySkillsIsRefusedAnAtlas(t *testing.T) {
	set := simpleSet(12, 10)
	for _, skill := range set.Skills {
		skill.Carriers[0] = dataset.Carrier{Card: set.Cards[0], Needs: []dataset.Affiliation{0}, Thresholds: []int{1, 2, 2, 3, 3, 4, 4, 5, 5, 6}}
	}
	_, err := solver.Atlas(t.Context(), set, solver.NewQuery())
	equal(t, "too large", errors.Is(err, solver.ErrAtlasTooLarge), true)
}
