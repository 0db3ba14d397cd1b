package optimize

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// Growth is how a player's best deck can get better.
type Growth struct {
	// Now is the first deck of [Best] in the collection, or nil.
	Now      *BestDeck
	Upgrades []Upgrade
	// Cards are by falling score.
	Cards []LuckyCard
	Caps  []CapRise
}

// An Upgrade is the highest score that some effort allows, and no less effort does.
type Upgrade struct {
	rules.PlannedDeck
	Score float64
}

// A CapRise is a cap at which the best score rises, with the best deck for it.
type CapRise struct {
	Cap int
	BestDeck
}

// NextCaps is how many rises of the cap [Next] gives.
const NextCaps = 3

// Next is described at solver.Next.
func Next(ctx context.Context, set *dataset.Set, q query.Query, prices query.Prices, limit int, progress func(done float64)) (*Growth, error) {
	q.Collection = cmp.Or(q.Collection, &dataset.Collection{})
	var g Growth
	var err error
	g.Now, g.Upgrades, err = Upgrades(ctx, set, q, prices, limit, part(progress, 0, 0.6))
	if err != nil {
		return nil, err
	}
	g.Cards, err = LuckyCards(ctx, set, q, part(progress, 0.6, 0.4))
	if err != nil {
		return nil, err
	}
	g.Caps, err = CapRises(ctx, set, q, NextCaps)
	if err != nil {
		return nil, err
	}
	return &g, nil
}

// part reports the progress of some work as a share of the whole, from done on.
func part(progress func(float64), done, share float64) func(float64) {
	return func(ofPart float64) { progress(done + share*ofPart) }
}

// firstDeck returns the first deck of [Best], or nil. There is none while a pin is not owned.
func firstDeck(ctx context.Context, set *dataset.Set, q query.Query) (*BestDeck, error) {
	decks, err := Best(ctx, set, q, 1, noProgress)
	if len(decks) == 0 {
		return nil, unlessUnownedPin(err)
	}
	return &decks[0], nil
}

func unlessUnownedPin(err error) error {
	if _, unowned := errors.AsType[model.UnownedPinError](err); unowned {
		return nil
	}
	return err
}

// above returns the least score that is higher than a deck's, which may be nil.
func above(deck *BestDeck) int {
	if deck == nil {
		return 1
	}
	return int(math.Round(deck.Score*query.ScoreUnit)) + 1
}

func (p *Problem) scoringSearch(ctx context.Context) *search {
	return p.newSearch(ctx, p.wishes(p.Query.Skills, p.Query.Weights(p.Set)), noProgress)
}

// Upgrades is described at solver.Upgrades.
func Upgrades(ctx context.Context, set *dataset.Set, q query.Query, prices query.Prices, limit int, progress func(done float64)) (*BestDeck, []Upgrade, error) {
	if limit < 1 {
		return nil, nil, fmt.Errorf("the limit must be 1 or more, not %d", limit)
	}
	q.Collection = cmp.Or(q.Collection, &dataset.Collection{})
	p, err := compileWorkshop(set, q, prices)
	if err != nil {
		return nil, nil, err
	}
	if err := cmp.Or(query.CheckPrices(prices), p.checkWants()); err != nil {
		return nil, nil, err
	}
	now, err := firstDeck(ctx, set, q)
	if err != nil {
		return nil, nil, err
	}
	s := p.scoringSearch(ctx)
	var upgrades []Upgrade
	for score, effort := above(now), 0; len(upgrades) < limit; {
		s.progress = part(progress, float64(len(upgrades))/float64(limit), 1/float64(limit))
		deck := s.lowest(byEffort, score, effort)
		if err := s.finish(); err != nil {
			return nil, nil, err
		}
		if deck == nil {
			break
		}
		plan, err := p.plan(deck)
		if err != nil {
			return nil, nil, err
		}
		upgrades = append(upgrades, Upgrade{*plan, float64(deck.score) / query.ScoreUnit})
		score, effort = deck.score+1, plan.Effort+1
	}
	return now, upgrades, nil
}

// CapRises is described at solver.CapRises.
func CapRises(ctx context.Context, set *dataset.Set, q query.Query, limit int) ([]CapRise, error) {
	best, err := firstDeck(ctx, set, q)
	if err != nil || !q.Capped() {
		return nil, err
	}
	uncapped := q
	uncapped.MaxCost = query.NoCap
	p, err := Compile(set, uncapped)
	if err != nil {
		return nil, unlessUnownedPin(err)
	}
	s := p.scoringSearch(ctx)
	var rises []CapRise
	for len(rises) < limit {
		deck := s.lowest(byCost, above(best), q.MaxCost+1)
		if err := s.finish(); err != nil {
			return nil, err
		}
		if deck == nil {
			break
		}
		// Best settles the ties, so that it gives this very deck at that cap.
		q.MaxCost = deck.rank.cost()
		best, err = firstDeck(ctx, set, q)
		if err != nil {
			return nil, err
		}
		rises = append(rises, CapRise{q.MaxCost, *best})
	}
	return rises, nil
}
