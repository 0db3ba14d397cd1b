package solver

import (
	"context"
	"maps"
	"slices"

	"supportdeck/dataset"
)

// Better returns a deck that is as high as the given one in every skill and no dearer,
// and is higher in some skill or cheaper. It returns nil if the query allows none.
//
// The query is read as [Best] reads it, so its Collection keeps the answer to the
// player's free cards. The given deck need not fit the query. A gain in an unwanted skill
// of an opposed pair does not count, so no deck that Best lists has a better one. None is
// better than the answer either.
//
// Only the levels that [Query.Kept] returns must be kept. If the given deck holds an opposed
// pair, a deck that keeps those and is no dearer is better.
func Better(ctx context.Context, set *dataset.Set, q Query, deck []Placed, opts ...Option) (*RatedBuild, error) {
	p, err := newChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	if err := p.query.checkWants(); err != nil {
		return nil, err
	}
	given := newRatedBuild(set, slices.Clone(deck))
	kept := p.query.Kept(set, given.Levels)
	var least []Goal
	for _, skill := range set.Skills {
		least = append(least, Goal{skill.Nickname, max(levelOf(kept, skill.Nickname), p.query.Level(skill.Nickname))})
	}
	weights := p.query.Weights(set)
	maps.Copy(weights, p.freeSkills(weights))
	p.setSkills(least, weights)
	p.frontier.MaxCost = min(p.frontier.MaxCost, given.Cost)
	found, err := p.first(ctx, newOptions(opts).progress)
	counts := func(goal Goal) bool { return goal.Level > 0 && weights[goal.Skill]+levelOf(least, goal.Skill) > 0 }
	if found == nil || !slices.ContainsFunc(found.Levels, counts) {
		return nil, err
	}
	// If the highest score is the given deck's own, this is the cheapest deck for its levels.
	higher := func(goal Goal) bool { return weights[goal.Skill] > 0 && goal.Level > given.Level(goal.Skill) }
	if found.Cost < given.Cost || slices.ContainsFunc(found.Levels, higher) || len(HeldPairs(p.query.Opposed(set), given.Levels)) > 0 {
		return found, nil
	}
	return nil, nil
}
