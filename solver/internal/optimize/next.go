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

// Part reports the progress of some work as a share of the whole, from done on.
func Part(progress func(float64), done, share float64) func(float64) {
	return func(ofPart float64) { progress(done + share*ofPart) }
}

// FirstDeck returns the first deck of [Best], or nil. There is none while a pin is not owned.
func FirstDeck(ctx context.Context, set *dataset.Set, q query.Query) (*BestDeck, error) {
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

// Outscores reports whether some deck scores more than that one, which may be nil.
func (p *Problem) Outscores(ctx context.Context, deck *BestDeck) (bool, error) {
	s := p.scoringSearch(ctx)
	return s.anyDeck(above(deck), anyRank) != nil, s.finish()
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
	now, err := FirstDeck(ctx, set, q)
	if err != nil {
		return nil, nil, err
	}
	s := p.scoringSearch(ctx)
	var upgrades []Upgrade
	for score, effort := above(now), 0; len(upgrades) < limit; {
		s.progress = Part(progress, float64(len(upgrades))/float64(limit), 1/float64(limit))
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
	best, err := FirstDeck(ctx, set, q)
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
		best, err = FirstDeck(ctx, set, q)
		if err != nil {
			return nil, err
		}
		rises = append(rises, CapRise{q.MaxCost, *best})
	}
	return rises, nil
}
