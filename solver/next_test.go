package solver_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"supportdeck/dataset"
	"supportdeck/dataset/userfile"
	"supportdeck/solver"
	"supportdeck/solver/internal/fixture"
	"supportdeck/solver/internal/oracle"
)

// forRandomCollections checks a property on queries that score decks, and mostly have a collection.
func forRandomCollections(t *testing.T, cases, maxCards, maxSize int, property planProperty) {
	var prices solver.Prices
	withPrices := func(t *testing.T, set *dataset.Set, q solver.Query) { property(t, set, q, prices) }
	forRandomCases(t, cases, withPrices, func(random fixture.Random) (*dataset.Set, solver.Query) {
		set := random.Set()
		for len(set.Cards) > maxCards {
			set = random.Set()
		}
		prices = random.Prices()
		q := random.PlanQuery(set, maxSize)
		q.Skills, q.Wants = q.Skills[:random.IntN(4)/3], random.Wants(set, len(set.Skills))
		return set, fixture.Valid(set, q)
	})
}

// firstOfBest returns a deck of score 0 where there is none, as there is not while a pin is not owned.
func firstOfBest(t *testing.T, set *dataset.Set, q solver.Query) solver.BestDeck {
	q.Collection = cmp.Or(q.Collection, &dataset.Collection{})
	decks, _ := solver.Best(t.Context(), set, q, 1)
	return append(decks, solver.BestDeck{})[0]
}

type rise struct {
	effort, cost int
	score        float64
}

func risesByBruteForce(set *dataset.Set, q solver.Query, prices solver.Prices, now float64) []rise {
	var all, rises []rise
	oracle.VisitPlans(set, q, prices, func(levels []int, work oracle.Work) {
		score, _ := scoreOf(set, q, oracle.Choice{Levels: levels}).Float64()
		all = append(all, rise{work.Effort, work.Cost, score})
	})
	slices.SortFunc(all, func(a, b rise) int { return cmp.Or(a.effort-b.effort, cmp.Compare(b.score, a.score), a.cost-b.cost) })
	for _, r := range all {
		if r.score > now {
			rises, now = append(rises, r), r.score
		}
	}
	return rises
}

func TestUpgradesMatchBruteForce(t *testing.T) {
	property := func(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices) {
		const limit = 4
		now, upgrades, err := solver.Upgrades(t.Context(), set, q, prices, limit)
		check(t, err)
		best := firstOfBest(t, set, q)
		equal(t, "now", *cmp.Or(now, &solver.BestDeck{}), best)
		var got []rise
		for _, upgrade := range upgrades {
			got = append(got, rise{upgrade.Effort, upgrade.Cost, upgrade.Score})
		}
		want := risesByBruteForce(set, q, prices, best.Score)
		equal(t, fmt.Sprint("upgrades at prices ", prices), got, want[:min(len(want), limit)])
	}
	t.Run("many cards", func(t *testing.T) { forRandomCollections(t, 120, 10, 3, property) })
	t.Run("many slots", func(t *testing.T) { forRandomCollections(t, 60, 4, 5, property) })
}

func TestLuckyCardsAndCapsAreThoseOfBest(t *testing.T) {
	lucky, rises := 0, 0
	forRandomCollections(t, 300, 14, solver.MaxSize, func(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices) {
		growth, err := solver.Next(t.Context(), set, q, prices, 1)
		check(t, err)
		now := firstOfBest(t, set, q).Score
		var cards []solver.LuckyCard
		for _, card := range set.Find(dataset.Filter{}) {
			with := q
			with.Obtain = append(slices.Clone(q.Obtain), solver.Placement{Card: card.CardID})
			if deck := firstOfBest(t, set, with); deck.Score > now {
				cards = append(cards, solver.LuckyCard{Card: card.CardID, BestDeck: deck})
			}
		}
		slices.SortStableFunc(cards, func(a, b solver.LuckyCard) int { return cmp.Compare(b.Score, a.Score) })
		equal(t, "cards", growth.Cards, cards)

		var caps []solver.CapRise
		uncapped := q
		uncapped.MaxCost = solver.NoCap
		for top := firstOfBest(t, set, uncapped).Score; now < top && len(caps) < solver.NextCaps; {
			q.MaxCost++
			if deck := firstOfBest(t, set, q); deck.Score > now {
				caps, now = append(caps, solver.CapRise{Cap: q.MaxCost, BestDeck: deck}), deck.Score
			}
		}
		equal(t, "caps", growth.Caps, caps)
		lucky, rises = lucky+len(cards), rises+len(caps)
	})
	equal(t, "both come up", lucky > 50 && rises > 5, true)
}

func TestALuckyCopyIsNotTheOneThatTheQueryEvolves(t *testing.T) {
	set := fixture.Starter(t)
	const carrier = "2* Dominion Mirage Mechanic"
	q := fixture.Query(t, set, "want=Hull&size=2&evolve="+carrier+"@emax")
	q.Collection = holding(t, set, carrier+"@evo1,1,0")
	cards, err := solver.LuckyCards(t.Context(), set, q)
	check(t, err)
	at := slices.IndexFunc(cards, func(card solver.LuckyCard) bool { return card.Card.String() == carrier })
	equal(t, "a copy is at evo1", slices.ContainsFunc(cards[at].Cards, func(card solver.Placed) bool { return card.State == dataset.Evo1 }), false)
}

func TestAnUnownedPinHidesNoFaultOfTheQuery(t *testing.T) {
	set := fixture.Starter(t)
	q := solver.NewQuery()
	q.Pins, q.MinMatches = []solver.Placement{{Card: set.Cards[0].CardID}}, 1
	if _, err := solver.LuckyCards(t.Context(), set, q); err == nil {
		t.Error("min matches is taken")
	}
}

func TestTheNewcomersUpgrades(t *testing.T) {
	set := fixture.Edition(t, "2017-08")
	path := fixture.RealPath("../cases/newcomer.csv")
	content, err := os.ReadFile(path)
	check(t, err)
	read, err := userfile.ReadCollection(set, path, bytes.NewReader(content))
	check(t, err)
	q := fixture.Query(t, set, "max-cost=60")
	q.Collection = &read.Collection
	now, upgrades, err := solver.Upgrades(t.Context(), set, q, solver.DefaultPrices(), solver.DefaultUpgrades)
	check(t, err)
	got := map[int]float64{-1: now.Score}
	for _, upgrade := range upgrades {
		got[upgrade.Effort] = upgrade.Score
	}
	equal(t, "scores by effort", got, map[int]float64{-1: 7. / 3, 4: 19. / 5, 6: 62. / 15, 8: 5, 14: 26. / 5, 16: 6})
}

func TestAStoppedSearchForGrowthClaimsNothing(t *testing.T) {
	set, q := fixture.Starter(t), solver.NewQuery()
	q.Collection = fixture.NewRandom(1).Collection(set.Cards, 60)
	for _, share := range []float64{0, 0.3, 0.8} {
		stopAt := func() (context.Context, solver.Option) {
			ctx, stop := context.WithCancel(t.Context())
			t.Cleanup(stop)
			return ctx, solver.WithProgress(func(done float64) {
				if done >= share {
					stop()
				}
			})
		}
		ctx, progress := stopAt()
		growth, err := solver.Next(ctx, set, q, solver.DefaultPrices(), 3, progress)
		equal(t, "next", fmt.Sprint(growth, err), "<nil> context canceled")
		ctx, progress = stopAt()
		sorted, err := solver.Keep(ctx, set, q, solver.Need{Upgrades: q, Limit: 3}, progress)
		equal(t, "keep", fmt.Sprint(sorted, err), "<nil> context canceled")
	}
}

type tally map[solver.Placement]int

func tallyOf(lists ...[]dataset.Holding) tally {
	copies := tally{}
	for _, held := range slices.Concat(lists...) {
		if held.Free() > 0 {
			copies[solver.Placement{Card: held.CardID, State: held.State}] += held.Free()
		}
	}
	return copies
}

// atlasIn returns the levels and costs of an atlas, or its error.
func atlasIn(t *testing.T, set *dataset.Set, q solver.Query, holdings []dataset.Holding) string {
	q.Collection = &dataset.Collection{Holdings: holdings}
	rows, err := solver.Atlas(t.Context(), set, q)
	text := fmt.Sprint(err)
	for _, row := range rows {
		text += fmt.Sprintln(row.Cost, slices.DeleteFunc(row.Levels, func(goal solver.Goal) bool { return goal.Level == 0 }))
	}
	return text
}

func TestKeepHasItsProperties(t *testing.T) {
	forRandomCollections(t, 400, 14, solver.MaxSize, func(t *testing.T, set *dataset.Set, q solver.Query, prices solver.Prices) {
		q.Obtain = nil
		need := solver.Need{Upgrades: q, Prices: prices, Limit: 2}
		sorted, err := solver.Keep(t.Context(), set, q, need)
		if q.Collection == nil {
			equal(t, "error", err, solver.ErrNoCollection)
			return
		}
		if _, atlasErr := solver.Atlas(t.Context(), set, q); atlasErr != nil {
			equal(t, "the error for a pin that is not owned", fmt.Sprint(err), atlasErr.Error())
			return
		}
		check(t, err)
		equal(t, "all copies", tallyOf(sorted.Keep, sorted.ForUpgrades, sorted.ToEvolve, sorted.Spare), tallyOf(q.Collection.Holdings))
		checkKept(t, set, q, sorted.Keep)
		checkSetAside(t, set, need, sorted)
	})
}

func checkKept(t *testing.T, set *dataset.Set, q solver.Query, kept []dataset.Holding) {
	whole := atlasIn(t, set, q, q.Collection.Holdings)
	equal(t, "atlas", atlasIn(t, set, q, kept), whole)
	ofCard := map[dataset.CardID]int{}
	for _, held := range kept {
		ofCard[held.CardID] += held.Copies
	}
	for card := range maps.Keys(tallyOf(q.Collection.Holdings)) {
		equal(t, "a carrier is not kept", set.SkillsOf(card.Card) != nil && ofCard[card.Card] == 0, false)
	}
	for i, held := range kept {
		isPinned := slices.ContainsFunc(q.Pins, func(pin solver.Placement) bool { return pin.Card == held.CardID })
		if set.SkillsOf(held.CardID) != nil && ofCard[held.CardID] == 1 || isPinned && whole == "<nil>" {
			continue
		}
		fewer := slices.Clone(kept)
		fewer[i].Copies--
		equal(t, held.String()+" could go", atlasIn(t, set, q, fewer) == whole, false)
	}
}

func checkSetAside(t *testing.T, set *dataset.Set, need solver.Need, sorted *solver.Sorted) {
	q := need.Upgrades
	now, upgrades, err := solver.Upgrades(t.Context(), set, q, need.Prices, need.Limit)
	check(t, err)
	q.Collection = &dataset.Collection{Holdings: slices.Concat(sorted.Keep, sorted.ForUpgrades)}
	equal(t, "score", firstOfBest(t, set, q).Score, cmp.Or(now, &solver.BestDeck{}).Score)
	for _, upgrade := range upgrades {
		collection := q.Collection
		for _, step := range upgrade.Steps {
			collection, err = step.Apply(set, collection)
			check(t, err)
		}
		cards, err := solver.Own(set, collection, placementsOf(upgrade.Cards))
		check(t, err)
		for _, card := range cards {
			equal(t, card.String(), card.Ownership, solver.Free)
		}
	}
	stages := map[dataset.CardID]int{}
	for _, held := range q.Collection.Holdings {
		stages[held.CardID] += held.Copies * int(max(0, dataset.Emax-held.State))
	}
	for _, held := range sorted.ToEvolve {
		stages[held.CardID] -= held.Copies
		equal(t, "too many to evolve", stages[held.CardID] < 0 || held.State != dataset.Base, false)
	}
	for _, held := range sorted.Spare {
		equal(t, "too few to evolve", held.State == dataset.Base && stages[held.CardID] > 0, false)
	}
}
