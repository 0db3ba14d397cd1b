package solver

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"
)

// A group is all decks with one opening. It has at least one.
type group struct {
	opening opening
	// The tally's lowest cost is that of the whole deck.
	tally
}

func (g group) compare(other group) int {
	return cmp.Or(g.cheapest-other.cheapest, bytes.Compare(g.opening[:], other.opening[:]))
}

// groups yields the problem's groups in classic order.
func (p *problem) groups(ctx context.Context, progress func(float64)) iter.Seq2[group, error] {
	return func(yield func(group, error) bool) {
		walk := p.openingWalk(p.query.tier())
		cache := newGapCache(walk.stock, readTally)
		for opening := range walk.openings(ctx, progress) {
			tally, err := cache.get(ctx, &walk.gap)
			if err != nil {
				yield(group{}, err)
				return
			}
			tally.cheapest += walk.spent
			if !tally.count.IsZero() && !yield(group{opening, tally}, nil) {
				return
			}
		}
		if err := ctx.Err(); err != nil {
			yield(group{}, err)
		}
	}
}

// shortlistLength bounds the groups held at once. Only tests change it.
var shortlistLength = 1 << 16

// A shortlist keeps the cheapest of the groups added to it.
type shortlist struct {
	groups []group
	cut    bool
}

func (s *shortlist) add(g group) {
	s.groups = append(s.groups, g)
	if len(s.groups) == 2*shortlistLength {
		s.settle()
	}
}

func (s *shortlist) settle() {
	slices.SortFunc(s.groups, group.compare)
	if len(s.groups) > shortlistLength {
		s.groups, s.cut = s.groups[:shortlistLength], true
	}
}

// groupsByCost yields every group, cheapest first. When a shortlist that was
// cut runs out, another pass over the openings draws up the next.
func (r *Result) groupsByCost(ctx context.Context) iter.Seq2[group, error] {
	return func(yield func(group, error) bool) {
		for list := r.shortlist; ; list.settle() {
			for _, group := range list.groups {
				if !yield(group, nil) {
					return
				}
			}
			if !list.cut {
				return
			}
			last := list.groups[len(list.groups)-1]
			list = shortlist{}
			for group, err := range r.problem.groups(ctx, noProgress) {
				if err != nil {
					yield(group, err)
					return
				}
				if group.compare(last) > 0 {
					list.add(group)
				}
			}
		}
	}
}

// A Group is the decks of a result that have the same carriers.
type Group struct {
	// Count is the number of decks, at least 1.
	Count *big.Int
	// Cheapest is the first of [Group.Decks].
	Cheapest Deck

	problem *problem
	group   group
}

// Groups yields the groups, in the order of their cheapest decks.
func (r *Result) Groups(ctx context.Context) iter.Seq2[Group, error] {
	return func(yield func(Group, error) bool) {
		for group, err := range r.groupsByCost(ctx) {
			var cheapest Deck
			if err == nil {
				cheapest, err = r.problem.deck(ctx, group.opening, group.fillers[:r.problem.slots()])
			}
			if !yield(Group{group.count.Big(), cheapest, r.problem, group}, err) || err != nil {
				return
			}
		}
	}
}

// Decks yields the group's decks in cost order.
func (g Group) Decks(ctx context.Context) iter.Seq2[Deck, error] {
	alone := func(yield func(group, error) bool) { yield(g.group, nil) }
	return g.problem.decks(ctx, g.problem.ranker().merge(ctx, alone))
}
