package solver

import (
	"context"
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver/internal/frontier"
)

// A BestDeck is a deck that no other beats in the skills wanted.
type BestDeck struct {
	RatedBuild
	// Score sums weight × level ÷ top level over the skills. Equal sums give equal
	// numbers, for it is rounded only once.
	Score float64
}

// scoreUnit is a score of 1. Every top level divides it, so scores are whole numbers.
const scoreUnit = 2520

// Best chooses the skills, their levels and the size of the deck. Among the skills
// of weight above 0, it finds the choices of levels that no deck beats: none is as
// high in each skill and higher in one. It returns the cheapest deck for each, by
// falling score and then rising cost, and at most limit of them. Of equally cheap
// decks it takes one that needs the fewest base copies to make.
//
// A deck here is up to Size real cards, with the levels and the cost that [Rate]
// gives it. It reaches the query's Skills, of which there may be none. The rarity
// limits, BaseOnly and NoAwakening hold for every card but the pins, and BaseOnly
// bars evolved cards. MinMatches and Ignore are errors.
//
// A deck with no skill is never listed. If there is none, [DiagnoseBest] says why.
// With an error there are no decks, for those found so far may not be the best.
func Best(ctx context.Context, set *dataset.Set, q Query, limit int, opts ...Option) ([]BestDeck, error) {
	if limit < 1 {
		return nil, fmt.Errorf("the limit must be 1 or more, not %d", limit)
	}
	p, err := newChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	if err := p.query.checkWants(); err != nil {
		return nil, err
	}
	p.setSkills(p.query.Skills, p.query.Weight)
	return p.best(ctx, limit, newOptions(opts).progress)
}

// setSkills has the search reach the least levels, and choose those of the skills that weigh anything.
func (p *choiceProblem) setSkills(leastLevels []Goal, weightOf func(nickname string) int) {
	p.skills, p.frontier.Skills = nil, nil
	for _, skill := range p.set.Skills {
		least, weight := levelOf(leastLevels, skill.Nickname), weightOf(skill.Nickname)
		switch {
		case weight > 0:
			p.addSkill(skill, least, skill.MaxLevel, weight*scoreUnit/skill.MaxLevel)
		case least > 0:
			p.addSkill(skill, least, least, 0)
		}
	}
}

func noWeight(string) int { return 0 }

func (p *choiceProblem) best(ctx context.Context, limit int, progress func(float64)) ([]BestDeck, error) {
	found, err := frontier.Best(ctx, &p.frontier, limit, progress)
	if err != nil {
		return nil, err
	}
	var decks []BestDeck
	for _, deck := range found {
		build, err := p.build(deck)
		if err != nil {
			return nil, err
		}
		score := 0
		for i, skill := range p.skills {
			score += p.frontier.Skills[i].Weight * build.Level(skill.Nickname)
		}
		if build.hasSkill() {
			decks = append(decks, BestDeck{build, float64(score) / scoreUnit})
		}
	}
	return decks, nil
}
