package solver

import (
	"context"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
)

// A Result is the answer to a query. It is safe for concurrent use.
type Result struct {
	// Count is the number of decks.
	Count *big.Int
	// BaseCount is how many of them also hold with every card valued at base.
	BaseCount *big.Int
	// Cheapest is the lowest minimum cost of a deck. It is 0 if there is none.
	Cheapest int

	problem *problem
	groups  groupSource
	// cheapestGroup has a deck of the lowest minimum cost, if there is any.
	cheapestGroup group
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
	result := &Result{problem: p, usage: make([][]circuit.Count, len(p.seats))}
	for n, seat := range p.seats {
		result.usage[n] = make([]circuit.Count, len(seat.options))
	}
	var count circuit.Count
	base, first := &baseCounter{problem: p}, &shortlist{length: shortlistLength}
	err := p.countBatches(ctx, progress, base, func(batch *batch, tallies []cover.Tally) {
		for i, tally := range tallies {
			count = count.Plus(tally.Count)
			result.addUsage(batch.openings[i], tally.Count)
		}
		first.addCounted(batch, tallies)
	})
	if err != nil {
		return nil, err
	}
	first.settle()
	result.groups = p.countedGroups(first)
	result.Count, result.BaseCount = count.Big(), base.count.Big()
	for group, err := range result.groups.byCost(ctx) {
		if err != nil {
			return nil, err
		}
		result.cheapestGroup, result.Cheapest = group, int(group.floor)
		break
	}
	progress(1)
	return result, nil
}

func (r *Result) addUsage(o opening, decks circuit.Count) {
	for seat, usage := range r.usage {
		usage[o[seat]] = usage[o[seat]].Plus(decks)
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
