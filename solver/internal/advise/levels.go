package advise

import (
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// Levels is described at solver.Levels.
func Levels(ctx context.Context, set *dataset.Set, q query.Query) ([]query.Goal, error) {
	a, err := newLevelsAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	reachable := make([]query.Goal, len(set.Skills))
	for i, skill := range set.Skills {
		// A deck for one level serves every lower one, so the first miss is the
		// last. It is also the only slow search: the others stop at their first deck.
		// An empty query is no shortcut, for a new skill widens what min matches counts.
		level := 0
		for level < skill.MaxLevel && a.hasDeck(a.asked.Query.WithLevel(skill.Nickname, level+1)) {
			level++
		}
		reachable[i] = query.Goal{Skill: skill.Nickname, Level: level}
	}
	return advice(a, reachable)
}

// newLevelsAdvisor also takes a query with no skill yet.
func newLevelsAdvisor(ctx context.Context, set *dataset.Set, q query.Query) (*advisor, error) {
	if len(q.Skills) > 0 {
		return newAdvisor(ctx, set, q)
	}
	m, err := model.Compile(set, q)
	return &advisor{ctx: ctx, set: set, asked: m}, err
}

// Unreached is the cost of a level that has no deck.
const Unreached = -1

// A SkillCosts holds the lowest true cost of each level of a skill.
type SkillCosts struct {
	Skill string // its nickname
	// Costs starts at level 1. A level with no deck is [Unreached].
	Costs []int
}

// LevelCosts is described at solver.LevelCosts.
func LevelCosts(ctx context.Context, set *dataset.Set, q query.Query) ([]SkillCosts, error) {
	a, err := newLevelsAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	q = a.asked.Query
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

// Sizes is described at solver.Sizes.
func Sizes(ctx context.Context, set *dataset.Set, q query.Query) ([]SizeCost, error) {
	a, err := newAdvisor(ctx, set, q)
	if err != nil {
		return nil, err
	}
	var sizes []SizeCost
	q = a.asked.Query
	for q.Size = 1; q.Size <= query.MaxSize; q.Size++ {
		if cost, found := a.cheapest(q, 0); found {
			sizes = append(sizes, SizeCost{q.Size, cost})
		}
	}
	return advice(a, sizes)
}
