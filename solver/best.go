package solver

import (
	"cmp"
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
// decks it takes one with the highest sum of level ÷ top level over the skills of weight
// 0 that have no opposite, and of those one that needs the fewest base copies to make.
//
// A deck here is up to Size real cards, with the levels and the cost that [Rate]
// gives it. It reaches the query's Skills, of which there may be none. The rarity
// limits, BaseOnly and NoAwakening hold for every card but the pins, and BaseOnly
// bars evolved cards. MinMatches and Ignore are errors. No deck holds carriers of both
// skills of a pair that is [Query.Opposed].
//
// A deck with no skill is never listed. If there is none, [DiagnoseBest] says why.
// With an error there are no decks, for those found so far may not be the best.
func Best(ctx context.Context, set *dataset.Set, q Query, limit int, opts ...Option) ([]BestDeck, error) {
	if limit < 1 {
		return nil, fmt.Errorf("the limit must be 1 or more, not %d", limit)
	}
	p, err := newBestProblem(set, q)
	if err != nil {
		return nil, err
	}
	weights := p.query.Weights(p.set)
	p.setSkills(p.query.Skills, weights)
	found, err := frontier.Best(ctx, &p.frontier, limit, newOptions(opts).progress)
	if err != nil {
		return nil, err
	}
	// Only the first can lack a skill, for any other deck would beat it.
	if builds, err := p.builds(found[:min(1, len(found))]); len(builds) == 0 {
		return nil, err
	}
	if err := p.addFreeSkills(ctx, found, weights); err != nil {
		return nil, err
	}
	builds, err := p.builds(found)
	return mapped(builds, func(build RatedBuild) BestDeck { return BestDeck{build, build.score(p.set, weights)} }), err
}

// newBestProblem also checks the wants.
func newBestProblem(set *dataset.Set, q Query) (*choiceProblem, error) {
	p, err := newChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	return p, cmp.Or(p.query.checkWants(), p.query.checkSomeWanted(p.set))
}

// freeSkills returns weight 1 for each skill that is not wanted, but does no harm. One
// of an opposed pair may well be the other side's, so it is no gain.
func (p *choiceProblem) freeSkills(weights map[string]int) map[string]int {
	free := map[string]int{}
	for _, skill := range p.set.Skills {
		if weights[skill.Nickname] == 0 {
			free[skill.Nickname] = 1
		}
	}
	for _, pair := range p.query.Opposed(p.set) {
		delete(free, pair[0])
		delete(free, pair[1])
	}
	return free
}

// addFreeSkills gives each deck the most of the free skills that its cost allows.
func (p *choiceProblem) addFreeSkills(ctx context.Context, decks []frontier.Deck, weights map[string]int) error {
	free := p.freeSkills(weights)
	if len(free) == 0 {
		return nil
	}
	for i, skill := range p.set.Skills {
		if free[skill.Nickname] == 0 {
			p.frontier.Skills[i].Weight = 0
		} else {
			p.frontier.Skills[i] = p.chosenSkill(skill, p.query.Level(skill.Nickname), 1)
		}
	}
	return frontier.BreakTies(ctx, &p.frontier, decks)
}

// first returns the first deck of the skills as they are set, or nil if it has no skill.
func (p *choiceProblem) first(ctx context.Context, progress func(float64)) (*RatedBuild, error) {
	found, err := frontier.Best(ctx, &p.frontier, 1, progress)
	if err != nil {
		return nil, err
	}
	builds, err := p.builds(found)
	if len(builds) == 0 {
		return nil, err
	}
	return &builds[0], nil
}

// builds leaves out a deck with no skill.
func (p *choiceProblem) builds(decks []frontier.Deck) ([]RatedBuild, error) {
	var builds []RatedBuild
	for _, deck := range decks {
		build, err := p.build(deck)
		if err != nil {
			return nil, err
		}
		if build.hasSkill() {
			builds = append(builds, build)
		}
	}
	return builds, nil
}

func (b *RatedBuild) score(set *dataset.Set, weights map[string]int) float64 {
	score := 0
	for _, skill := range set.Skills {
		score += weights[skill.Nickname] * b.Level(skill.Nickname) * scoreUnit / skill.MaxLevel
	}
	return float64(score) / scoreUnit
}
