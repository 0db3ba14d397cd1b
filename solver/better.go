package solver

import (
	"context"
	"slices"

	"supportdeck/dataset"
)

// Better returns a deck that is as high as the given one in every skill and no dearer,
// and is higher in some skill or cheaper. It returns nil if the query allows none.
//
// The query is read as [Best] reads it, so its Collection keeps the answer to the
// player's free cards. The given deck need not fit the query. Of all better decks this
// is the first that Best would list with no Wants, so none is better than it in turn.
func Better(ctx context.Context, set *dataset.Set, q Query, deck []Placed, opts ...Option) (*RatedBuild, error) {
	p, err := newChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	given := newRatedBuild(set, slices.Clone(deck))
	var least []Goal
	for _, skill := range p.set.Skills {
		least = append(least, Goal{skill.Nickname, max(given.Level(skill.Nickname), p.query.Level(skill.Nickname))})
	}
	p.setSkills(least, func(string) int { return 1 })
	p.frontier.MaxCost = min(p.frontier.MaxCost, given.Cost)
	decks, err := p.best(ctx, 1, newOptions(opts).progress)
	if len(decks) == 0 {
		return nil, err
	}
	// If the highest score is the given deck's own, this is the cheapest deck for its levels.
	found := &decks[0].RatedBuild
	higher := func(goal Goal) bool { return goal.Level > given.Level(goal.Skill) }
	if found.Cost < given.Cost || slices.ContainsFunc(found.Levels, higher) {
		return found, nil
	}
	return nil, nil
}
