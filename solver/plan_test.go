package solver_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

type planProperty func(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices)

// forRandomPlans checks a property on sets of at most that many cards, and decks of at most that size.
func forRandomPlans(t *testing.T, cases, maxCards, maxSize int, property planProperty) {
	var prices solver.Prices
	withPrices := func(t *testing.T, set *dataset.Set, q solver.Query) {
		t.Log("prices:", prices)
		property(t, set, q, prices)
	}
	forRandomCases(t, cases, withPrices, func(random fixture.Random) (*dataset.Set, solver.Query) {
		set := random.Set()
		for len(set.Cards) > maxCards {
			set = random.Set()
		}
		prices = random.Prices()
		return set, random.PlanQuery(set, maxSize)
	})
}

func mustPlan(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices) *solver.PlannedDeck {
	t.Helper()
	plan, err := solver.Plan(t.Context(), set, q, prices)
	check(t, err)
	return plan
}

// holding returns a collection of rows written as "CARD@STATE,copies,in use".
func holding(t *testing.T, set *dataset.Set, rows ...string) *dataset.Collection {
	t.Helper()
	collection := &dataset.Collection{}
	for _, row := range rows {
		var held dataset.Holding
		name, counts, _ := strings.Cut(row, ",")
		placement, err := solver.ParsePlacement(set, name)
		check(t, err)
		_, err = fmt.Sscanf(counts, "%d,%d", &held.Copies, &held.InUse)
		check(t, err)
		held.CardID, held.State = placement.Card, placement.State
		collection.Holdings = append(collection.Holdings, held)
	}
	return collection
}

func cardThatAwakens(set *dataset.Set) dataset.CardID {
	return set.Cards[slices.IndexFunc(set.Cards, func(card dataset.Card) bool { return card.CanAwaken })].CardID
}

func TestPlanMatchesBruteForce(t *testing.T) {
	property := func(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices) {
		want, found := oracle.Plan(set, q, prices)
		plan := mustPlan(t, set, q, prices)
		equal(t, "there is a plan", plan != nil, found)
		if found {
			equal(t, "work", oracle.Work{Effort: plan.Effort, Cost: plan.Cost, Copies: oracle.CopiesFor(set, q, plan.Cards)}, want)
		}
	}
	t.Run("many cards", func(t *testing.T) { forRandomPlans(t, 150, 12, 3, property) })
	t.Run("some cards", func(t *testing.T) { forRandomPlans(t, 100, 6, 4, property) })
	t.Run("many slots", func(t *testing.T) { forRandomPlans(t, 40, 3, solver.MaxSize, property) })
}

func TestStepsLeadToTheDeck(t *testing.T) {
	forRandomPlans(t, 600, 12, solver.MaxSize, func(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices) {
		q.Obtain = nil
		plan := mustPlan(t, set, q, prices)
		if plan == nil {
			return
		}
		left := plan.Effort
		for _, step := range plan.Steps {
			var err error
			q.Collection, err = step.Apply(set, q.Collection)
			check(t, err)
			switch price := prices[step.Card.Rarity-1]; step.Do {
			case solver.Obtain:
				left -= step.Copies * price
			case solver.Awaken:
				left -= price
			}
			equal(t, "effort left after "+step.String(), mustPlan(t, set, q, prices).Effort, left)
		}
		equal(t, "effort left", left, 0)
		for slot, card := range plan.Cards {
			equal(t, "a card goes down a stage", plan.From[slot] > card.State, false)
		}
		cards, err := solver.Own(set, q.Collection, placementsOf(plan.Cards))
		check(t, err)
		for _, card := range cards {
			equal(t, card.String(), card.Ownership, solver.Free)
		}
		// Best would give a pin that names no state its best copy, which may cost more.
		q.Pins, q.Size = placementsOf(plan.Cards), len(plan.Cards)
		fielded, err := solver.Best(t.Context(), set, q, 1)
		check(t, err)
		equal(t, "decks that can be fielded", len(fielded), 1)
	})
}

func TestPlanGivesTheKnownOptima(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	plans, err := fixture.ReadPlans()
	check(t, err)
	equal(t, "number of optima", len(plans), 6)
	for _, want := range plans {
		plan := mustPlan(t, set, fixture.Query(t, set, want.Query), solver.DefaultPrices())
		equal(t, want.Query, fmt.Sprint(plan.Effort, plan.Cost), want.Effort+" "+want.Cost)
	}
}

func TestPlanStartsFromWhatIsOwned(t *testing.T) {
	set := fixture.Starter(t)
	card := cardThatAwakens(set).String()
	for _, test := range []struct {
		pins  []string
		owned []string
		want  string
	}{
		{[]string{"emax"}, nil, "Obtain 4 copies of #; Evolve # from base to emax, using up 3 base copies"},
		{[]string{"emax"}, []string{"base,4,0"}, "Evolve # from base to emax, using up 3 base copies"},
		{[]string{"evo2"}, []string{"evo1,3,0", "emax,1,0"}, "Obtain 1 copy of #; Evolve # from evo1 to evo2, using up 1 base copy"},
		{[]string{"evo2", "evo1"}, []string{"evo1,1,0", "base,3,0"}, "Evolve # from base to evo2, using up 2 base copies"},
		{[]string{"base", "base"}, []string{"base,2,1"}, "Obtain 1 copy of #"},
		{[]string{"awakened"}, []string{"emax,1,0"}, "Awaken #"},
		{[]string{"awakened"}, []string{"awakened,1,0"}, ""},
	} {
		q := fixture.Query(t, set, "skills=Hull&pin="+card+"@"+strings.Join(test.pins, "&pin="+card+"@"))
		q.Collection = &dataset.Collection{}
		for _, row := range test.owned {
			q.Collection.Holdings = append(q.Collection.Holdings, holding(t, set, card+"@"+row).Holdings...)
		}
		var got []string
		for _, step := range mustPlan(t, set, q, solver.DefaultPrices()).Steps {
			if step.Card.String() == card {
				got = append(got, strings.ReplaceAll(step.String(), card, "#"))
			}
		}
		equal(t, fmt.Sprint(test.pins, test.owned), strings.Join(got, "; "), test.want)
	}
}

func TestFreeingANamedCopyLowersTheEffort(t *testing.T) {
	named := 0
	forRandomPlans(t, 600, 12, solver.MaxSize, func(t *testing.T, set *dataset.Set, q solver.Query, _ solver.Prices) {
		if q.Collection == nil {
			return
		}
		for i := range q.Collection.Holdings {
			if held := &q.Collection.Holdings[i]; i%2 == 0 {
				held.InUse = held.Copies
			}
		}
		plan := mustPlan(t, set, q, solver.DefaultPrices())
		if plan == nil {
			return
		}
		for _, held := range plan.InUse {
			named++
			freed := q
			freed.Obtain = append(slices.Clone(q.Obtain), solver.Placement{Card: held.CardID, State: held.State})
			equal(t, "freeing "+held.String()+" helps", mustPlan(t, set, freed, solver.DefaultPrices()).Effort < plan.Effort, true)
		}
	})
	equal(t, "some copies are named", named > 0, true)
}

func TestACopyInUseIsNamedIfItCouldServe(t *testing.T) {
	set := fixture.Starter(t)
	const carrier = "2* Dominion Mirage Mechanic"
	for options, want := range map[string]int{"": 1, "&base-only=1": 0, "&base-only=1&pin=" + carrier: 1, "&pin=" + carrier + "@base": 0} {
		q := fixture.Query(t, set, "skills=Hull&size=1"+options)
		q.Collection = holding(t, set, carrier+"@emax,1,1", "Dune Hermit@base,1,1")
		plan := mustPlan(t, set, q, solver.DefaultPrices())
		equal(t, "copies to free with "+options, plan.InUse, q.Collection.Holdings[:want])
		equal(t, "the carrier has a copy in use", plan.HasCopyInUse(plan.Cards[0].CardID), want > 0)
	}
}

func TestApplyLeavesOtherRowsAlone(t *testing.T) {
	set := fixture.Starter(t)
	stray := dataset.Holding{CardID: dataset.CardID{Name: "Nobody", Rarity: 1}, Copies: 2}
	collection := holding(t, set, "Dune Hermit@base,2,1", "Dune Hermit@base,1,0")
	card := collection.Holdings[0].CardID
	collection.Holdings[1].Name = "dune hermit"
	collection.Holdings = append(collection.Holdings, stray)
	before := slices.Clone(collection.Holdings)

	after, err := solver.Step{Do: solver.Evolve, Card: card, Copies: 1, State: dataset.Evo1}.Apply(set, collection)
	check(t, err)
	equal(t, "after", after.Holdings, append(holding(t, set, "Dune Hermit@base,1,1", "Dune Hermit@evo1,1,0").Holdings, stray))
	equal(t, "before", collection.Holdings, before)
}

func TestAStepThatCannotBeDoneSaysWhy(t *testing.T) {
	set := fixture.Starter(t)
	card := cardThatAwakens(set)
	collection := holding(t, set, card.String()+"@base,3,1", card.String()+"@emax,1,1")
	for want, step := range map[string]solver.Step{
		"takes 3 free base copies, and the collection has 2": {Do: solver.Evolve, Card: card, Copies: 2, State: dataset.Evo2},
		"takes 1 free evo1 copy, and the collection has 0":   {Do: solver.Evolve, Card: card, Copies: 1, From: dataset.Evo1, State: dataset.Evo2},
		"takes 1 free emax copy":                             {Do: solver.Awaken, Card: card, From: dataset.Emax, State: dataset.Awakened},
		"no step can evolve":                                 {Do: solver.Evolve, Card: card, State: dataset.Emax},
		"no step can obtain":                                 {Do: solver.Obtain, Card: card, Copies: -1},
		"no card is called":                                  {Do: solver.Obtain, Card: dataset.CardID{Name: "Nobody", Rarity: 1}, Copies: 1},
	} {
		if _, err := step.Apply(set, collection); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v\nwant %s", step, err, want)
		}
	}
}

func TestBadPricesNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"":              "give 5 prices, one for each rarity as in 1,2,4,8,16, not 1",
		"1,2,4,8,16,32": "not 6",
		"1,2,,8,16":     `the price of a 3* card must be a whole number from 0 to 9999, not ""`,
		"1,2.5,4,8,16":  `2* card must be a whole number from 0 to 9999, not "2.5"`,
		"-1,2,4,8,16":   "1* card must be a whole number from 0 to 9999, not -1",
		"1,2,4,8,10000": "5* card must be a whole number from 0 to 9999, not 10000",
	} {
		if _, err := solver.ParsePrices(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v\nwant %s", text, err, want)
		}
	}
	prices, err := solver.ParsePrices(" 0, 010 ,3,4,9999")
	check(t, err)
	equal(t, "prices", prices.String(), "0,10,3,4,9999")

	set := fixture.Starter(t)
	_, err = solver.Plan(t.Context(), set, fixture.Query(t, set, "skills=Hull"), solver.Prices{-1})
	equal(t, "Plan refuses a negative price", err != nil, true)
}

func TestFixesForAPlanHoldAndNoneIsMissed(t *testing.T) {
	forRandomPlans(t, 300, 12, solver.MaxSize, func(t *testing.T, set *dataset.Set, q solver.Query, _ solver.Prices) {
		diagnosis, err := solver.DiagnosePlan(t.Context(), set, q)
		check(t, err)
		j := judge{t, set, q, diagnosis, func(q solver.Query) verdict {
			// At no price the plan is the cheapest deck. A query that is not valid has none.
			plan, _ := solver.Plan(t.Context(), set, q, solver.Prices{})
			if plan == nil {
				return verdict{}
			}
			return verdict{Works: true, Cheapest: plan.Cost, CheapestBuild: plan.Cost}
		}, true}
		j.checkAll()

		reason, err := solver.WhyNoPlan(t.Context(), set, q)
		check(t, err)
		equal(t, "the reason", reason, cmp.Or(diagnosis, &solver.Diagnosis{}).Text)
	})
}

func BenchmarkPlan(b *testing.B) {
	set := fixture.Edition(b, "2017-08")
	plans, err := fixture.ReadPlans()
	check(b, err)
	for i, known := range plans {
		q := fixture.Query(b, set, known.Query)
		b.Run(fmt.Sprint("row ", i+1), func(b *testing.B) {
			for b.Loop() {
				_, err := solver.Plan(b.Context(), set, q, solver.DefaultPrices())
				check(b, err)
			}
		})
	}
}
