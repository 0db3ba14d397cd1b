package optimize

import (
	"context"
	"maps"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// Better is described at solver.Better.
func Better(ctx context.Context, set *dataset.Set, q query.Query, deck []query.Placed, progress func(done float64)) (*rules.RatedBuild, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	if err := query.CheckWants(&p.Query); err != nil {
		return nil, err
	}
	given := rules.NewRatedBuild(set, slices.Clone(deck))
	kept := p.Query.Kept(set, given.Levels)
	var least []query.Goal
	for _, skill := range set.Skills {
		least = append(least, query.Goal{Skill: skill.Nickname, Level: max(query.LevelOf(kept, skill.Nickname), p.Query.Level(skill.Nickname))})
	}
	weights := p.Query.Weights(set)
	maps.Copy(weights, p.freeSkills(weights))
	s := p.newSearch(ctx, p.wishes(least, weights), progress)
	s.maxCost = min(s.maxCost, given.Cost)
	leaders, err := s.lead(1)
	if err != nil {
		return nil, err
	}
	first, err := p.firstBuild(leaders)
	counts := func(goal query.Goal) bool {
		return goal.Level > 0 && weights[goal.Skill]+query.LevelOf(least, goal.Skill) > 0
	}
	if first == nil || !slices.ContainsFunc(first.Levels, counts) {
		return nil, err
	}
	// If the highest score is the given deck's own, this is the cheapest deck for its levels.
	higher := func(goal query.Goal) bool { return weights[goal.Skill] > 0 && goal.Level > given.Level(goal.Skill) }
	if first.Cost < given.Cost || slices.ContainsFunc(first.Levels, higher) || len(query.HeldPairs(p.Query.Opposed(set), given.Levels)) > 0 {
		return first, nil
	}
	return nil, nil
}
