package optimize

import (
	"cmp"
	"context"
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver/internal/frontier"
	"supportdeck/solver/internal/lists"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A BestDeck is a deck that no other beats in the skills wanted.
type BestDeck struct {
	rules.RatedBuild
	// Score sums weight × level ÷ top level over the skills. Equal sums give equal
	// numbers, for it is rounded only once.
	Score float64
}

// Best is what package solver describes under that name.
func Best(ctx context.Context, set *dataset.Set, q query.Query, limit int, progress func(done float64)) ([]BestDeck, error) {
	if limit < 1 {
		return nil, fmt.Errorf("the limit must be 1 or more, not %d", limit)
	}
	p, err := NewBestProblem(set, q)
	if err != nil {
		return nil, err
	}
	weights := p.Query.Weights(p.Set)
	p.SetSkills(p.Query.Skills, weights)
	found, err := frontier.Best(ctx, &p.frontier, limit, progress)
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
	return lists.Map(builds, func(build rules.RatedBuild) BestDeck { return BestDeck{build, scoreOf(&build, p.Set, weights)} }), err
}

// NewBestProblem also checks the wants.
func NewBestProblem(set *dataset.Set, q query.Query) (*ChoiceProblem, error) {
	p, err := NewChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	return p, cmp.Or(query.CheckWants(&p.Query), query.CheckSomeWanted(&p.Query, p.Set))
}

// freeSkills returns weight 1 for each skill that is not wanted, but does no harm. One
// of an opposed pair may well be the other side's, so it is no gain.
func (p *ChoiceProblem) freeSkills(weights map[string]int) map[string]int {
	free := map[string]int{}
	for _, skill := range p.Set.Skills {
		if weights[skill.Nickname] == 0 {
			free[skill.Nickname] = 1
		}
	}
	for _, pair := range p.Query.Opposed(p.Set) {
		delete(free, pair[0])
		delete(free, pair[1])
	}
	return free
}

// addFreeSkills gives each deck the most of the free skills that its cost allows.
func (p *ChoiceProblem) addFreeSkills(ctx context.Context, decks []frontier.Deck, weights map[string]int) error {
	free := p.freeSkills(weights)
	if len(free) == 0 {
		return nil
	}
	for i, skill := range p.Set.Skills {
		if free[skill.Nickname] == 0 {
			p.frontier.Skills[i].Weight = 0
		} else {
			p.frontier.Skills[i] = p.chosenSkill(skill, p.Query.Level(skill.Nickname), 1)
		}
	}
	return frontier.BreakTies(ctx, &p.frontier, decks)
}

// First returns the first deck of the skills as they are set, or nil if it has no skill.
func (p *ChoiceProblem) First(ctx context.Context, progress func(float64)) (*rules.RatedBuild, error) {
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
func (p *ChoiceProblem) builds(decks []frontier.Deck) ([]rules.RatedBuild, error) {
	var builds []rules.RatedBuild
	for _, deck := range decks {
		build, err := p.build(deck)
		if err != nil {
			return nil, err
		}
		if rules.HasSkill(&build) {
			builds = append(builds, build)
		}
	}
	return builds, nil
}

func scoreOf(b *rules.RatedBuild, set *dataset.Set, weights map[string]int) float64 {
	score := 0
	for _, skill := range set.Skills {
		score += weights[skill.Nickname] * b.Level(skill.Nickname) * query.ScoreUnit / skill.MaxLevel
	}
	return float64(score) / query.ScoreUnit
}
