package solver

import (
	"cmp"
	"context"
	"slices"

	"supportdeck/dataset"
)

// Levels returns the highest level that each of the set's skills can reach, in
// the data's order, with the rest of the query held. A skill that the query
// lacks is added to it. Level 0 means that there is no such deck.
//
// Unlike other searches, it accepts a query with no skill yet.
func Levels(ctx context.Context, set *dataset.Set, q Query) ([]Goal, error) {
	a, err := newLevelsAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	reachable := make([]Goal, len(set.Skills))
	for i, skill := range set.Skills {
		// A deck for one level serves every lower one, so the first miss is the
		// last. It is also the only slow search: the others stop at their first deck.
		// An empty query is no shortcut, for a new skill widens what min matches counts.
		level := 0
		for level < skill.MaxLevel && a.hasDeck(a.asked.query.WithLevel(skill.Nickname, level+1)) {
			level++
		}
		reachable[i] = Goal{skill.Nickname, level}
	}
	return advice(a, reachable)
}

func newLevelsAdvisor(ctx context.Context, set *dataset.Set, q Query) (*advisor, error) {
	if len(q.Skills) > 0 {
		return newAdvisor(ctx, set, q)
	}
	q, err := q.resolved(set)
	if err != nil {
		return nil, err
	}
	catalog, err := sharedCatalog(set, q)
	p := &problem{catalog: catalog, query: q}
	return &advisor{ctx: ctx, set: set, asked: p}, err
}

// Unreached is the cost of a level that has no deck.
const Unreached = -1

// A SkillCosts holds the lowest true cost of each level of a skill.
type SkillCosts struct {
	Skill string // its nickname
	// Costs starts at level 1. A level with no deck is [Unreached].
	Costs []int
}

// LevelCosts returns the costs of each of the set's skills, in the data's order. As
// with [Levels] the rest of the query is held, and it may have no skill yet. Its
// cap is left out.
func LevelCosts(ctx context.Context, set *dataset.Set, q Query) ([]SkillCosts, error) {
	a, err := newLevelsAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	// With no skill, a bad option would else pass for levels with no deck.
	q = a.asked.query
	_, pinsErr := a.asked.pinnedCards(q)
	if err := cmp.Or(q.checkRanges(), pinsErr); err != nil {
		return nil, err
	}
	all := make([]SkillCosts, len(set.Skills))
	for i, skill := range set.Skills {
		all[i] = SkillCosts{skill.Nickname, slices.Repeat([]int{Unreached}, skill.MaxLevel)}
		// A deck for one level serves every lower one, so costs never fall.
		floor := 0
		for below := range skill.MaxLevel {
			cost, found := a.cheapestUncappedBuild(q.WithLevel(skill.Nickname, below+1), floor)
			if !found {
				break
			}
			all[i].Costs[below], floor = cost, cost
		}
	}
	return advice(a, all)
}

// A SizeCost is a deck size that works, and its lowest minimum cost.
type SizeCost struct{ Size, Cheapest int }

// Sizes returns each size at which the query has a deck, smallest first. A slot
// may stay empty in the game, so a smaller deck is often a cheaper one.
func Sizes(ctx context.Context, set *dataset.Set, q Query) ([]SizeCost, error) {
	a, err := newAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	var sizes []SizeCost
	for q = a.asked.query.withSize(1); q.Size <= MaxSize; q.Size++ {
		if cost, found := a.cheapest(q); found {
			sizes = append(sizes, SizeCost{q.Size, cost})
		}
	}
	return advice(a, sizes)
}

func (q Query) withSize(size int) Query {
	q.Size = size
	return q
}
