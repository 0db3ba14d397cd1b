package solver

import (
	"context"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
)

// A Result is the answer to a query. It is safe for concurrent use.
type Result struct {
	// Count is the number of decks.
	Count *big.Int
	// BaseCount is how many of them also hold with every card valued at base.
	BaseCount *big.Int
	// Cheapest is the lowest minimum cost of a deck. It is 0 if there is none.
	Cheapest int

	problem   *problem
	shortlist shortlist
	// usage is the number of decks by seat and option.
	usage [][]circuit.Count
}

// An Option adjusts how a search runs, but never its answer.
type Option func(*options)

type options struct{ progress func(done float64) }

func newOptions(opts []Option) options {
	chosen := options{progress: noProgress}
	for _, opt := range opts {
		opt(&chosen)
	}
	return chosen
}

// WithProgress has the search report the share of its work that is done, from
// 0 to 1. It reports often, and on the goroutine that searches.
func WithProgress(report func(done float64)) Option {
	return func(o *options) { o.progress = report }
}

// Solve counts the decks that answer a query and finds their lowest cost.
func Solve(ctx context.Context, set *dataset.Set, q Query, opts ...Option) (*Result, error) {
	p, err := compile(set, q)
	if err != nil {
		return nil, err
	}
	return p.solve(ctx, newOptions(opts).progress)
}

func (p *problem) solve(ctx context.Context, progress func(float64)) (*Result, error) {
	result := &Result{problem: p}
	for _, seat := range p.seats {
		result.usage = append(result.usage, make([]circuit.Count, len(seat.options)))
	}
	var count, baseCount circuit.Count
	countBase := p.baseCounter(ctx)
	for group, err := range p.groups(ctx, progress) {
		if err != nil {
			return nil, err
		}
		base, err := countBase(group)
		if err != nil {
			return nil, err
		}
		count, baseCount = count.Plus(group.count), baseCount.Plus(base)
		for seat, usage := range result.usage {
			usage[group.opening[seat]] = usage[group.opening[seat]].Plus(group.count)
		}
		result.shortlist.add(group)
	}
	result.shortlist.settle()
	result.Count, result.BaseCount = count.Big(), baseCount.Big()
	if !result.Empty() {
		result.Cheapest = result.shortlist.groups[0].cheapest
	}
	progress(1)
	return result, nil
}

// baseCounter returns a function that counts a group's base decks.
func (p *problem) baseCounter(ctx context.Context) func(group) (circuit.Count, error) {
	var walk *openingWalk
	var cache *gapCache[tally]
	return func(g group) (circuit.Count, error) {
		if p.query.BaseOnly {
			return g.count, nil
		}
		if walk == nil {
			walk = p.openingWalk(atBase)
			cache = newGapCache(walk.stock, readTally)
		}
		hopeful := walk.computeGap(g.opening, len(p.seats))
		if !hopeful {
			return circuit.Count{}, nil
		}
		tally, err := cache.get(ctx, &walk.gap)
		return tally.count, err
	}
}

// Empty reports whether the search proved that there is no deck.
func (r *Result) Empty() bool { return r.Count.Sign() == 0 }

// Query returns the query, with the set's own spelling of every name.
func (r *Result) Query() Query { return r.problem.query }

// Set returns the set that was searched, which lacks the excluded cards.
func (r *Result) Set() *dataset.Set { return r.problem.set }

// A CarrierCount is the number of decks in which a card carries a skill.
type CarrierCount struct {
	Skill string // its nickname
	Card  dataset.Card
	Decks *big.Int
}

// Carriers returns a count for each card that could carry each of the skills,
// in the query's order and then the data's.
func (r *Result) Carriers() []CarrierCount {
	var counts []CarrierCount
	for n, seat := range r.problem.seats {
		for i, option := range seat.options {
			// A collection has one option for each state that a card is owned in.
			if i == 0 || seat.options[i-1].Card != option.Card {
				counts = append(counts, CarrierCount{seat.skill.Nickname, option.Card, new(big.Int)})
			}
			decks := counts[len(counts)-1].Decks
			decks.Add(decks, r.usage[n][i].Big())
		}
	}
	return counts
}
