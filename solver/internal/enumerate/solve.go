package enumerate

import (
	"context"
	"math/big"

	"supportdeck/dataset"
	"supportdeck/solver/internal/circuit"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
)

// A Result is the answer to a query. It is safe for concurrent use.
type Result struct {
	// Count is the number of decks.
	Count *big.Int
	// BaseCount is how many of them also hold with every card valued at base.
	BaseCount *big.Int
	// Cheapest is the lowest minimum cost of a deck. It is 0 if there is none.
	Cheapest int

	groups groupSource
	// usage is the number of decks by goal and candidate.
	usage [][]circuit.Count
}

// Solve counts the decks that answer a query and finds their lowest cost.
func Solve(ctx context.Context, set *dataset.Set, q query.Query, progress func(done float64)) (*Result, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	return p.Solve(ctx, progress)
}

// Solve counts the decks, and finds their lowest cost.
func (p *Problem) Solve(ctx context.Context, progress func(float64)) (*Result, error) {
	result := &Result{usage: make([][]circuit.Count, len(p.goals))}
	for n, goal := range p.goals {
		result.usage[n] = make([]circuit.Count, len(goal.candidates))
	}
	var count circuit.Count
	base, first := &baseCounter{problem: p}, &shortlist{length: Limits.Shortlist}
	err := p.countBatches(ctx, progress, base, func(batch *batch, tallies []cover.Tally) {
		for i, tally := range tallies {
			count = count.Plus(tally.Count)
			result.addUsage(batch.choices[i], tally.Count)
		}
		first.addCounted(batch, tallies)
	})
	if err != nil {
		return nil, err
	}
	first.settle()
	result.groups = p.countedGroups(first)
	result.Count, result.BaseCount = count.Big(), base.count.Big()
	l := result.groups.listing(ctx)
	for group := range l.groupsByCost {
		result.Cheapest = int(group.floor)
		break
	}
	if l.err != nil {
		return nil, l.err
	}
	progress(1)
	return result, nil
}

func (r *Result) addUsage(o carrierChoice, decks circuit.Count) {
	for goal, usage := range r.usage {
		usage[o[goal]] = usage[o[goal]].Plus(decks)
	}
}

// Empty reports whether the search proved that there is no deck.
func (r *Result) Empty() bool { return r.Count.Sign() == 0 }

// Query returns the query, with the set's own spelling of every name.
func (r *Result) Query() query.Query { return r.groups.Query }

// Set returns the set that was searched, which lacks the excluded cards.
func (r *Result) Set() *dataset.Set { return r.groups.Set }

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
	for n, goal := range r.groups.goals {
		for i, candidate := range goal.candidates {
			// A collection has one candidate for each state that a card is owned in.
			if i == 0 || goal.candidates[i-1].Card != candidate.Card {
				counts = append(counts, CarrierCount{goal.skill.Nickname, candidate.Card, new(big.Int)})
			}
			decks := counts[len(counts)-1].Decks
			decks.Add(decks, r.usage[n][i].Big())
		}
	}
	return counts
}
