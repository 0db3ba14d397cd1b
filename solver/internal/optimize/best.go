package optimize

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"supportdeck/dataset"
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

// Best is described at solver.Best.
func Best(ctx context.Context, set *dataset.Set, q query.Query, limit int, progress func(done float64)) ([]BestDeck, error) {
	if limit < 1 {
		return nil, fmt.Errorf("the limit must be 1 or more, not %d", limit)
	}
	p, err := CompileBest(set, q)
	if err != nil {
		return nil, err
	}
	weights := p.Query.Weights(p.Set)
	free := p.freeSkills(weights)
	both := maps.Clone(weights)
	maps.Copy(both, free)
	s := p.newSearch(ctx, p.wishes(p.Query.Skills, both), progress)
	s.wish(p.wishes(p.Query.Skills, weights))
	leaders, err := s.lead(limit)
	if err != nil {
		return nil, err
	}
	// Only the first can lack a skill, for any other deck would beat it.
	if first, err := p.firstBuild(leaders); first == nil {
		return nil, err
	}
	for _, deck := range leaders {
		s.addFreeSkills(deck, p.wishes(p.Query.Skills, free))
	}
	if err := cmp.Or(s.err, ctx.Err()); err != nil {
		return nil, err
	}
	decks := make([]BestDeck, len(leaders))
	for i, deck := range leaders {
		decks[i].Score = float64(deck.score) / query.ScoreUnit
		decks[i].RatedBuild, err = p.build(deck)
		if err != nil {
			return nil, err
		}
	}
	return decks, nil
}

// CompileBest is [Compile], and also checks the wants.
func CompileBest(set *dataset.Set, q query.Query) (*Problem, error) {
	p, err := Compile(set, q)
	if err != nil {
		return nil, err
	}
	return p, p.checkWants()
}

func (p *Problem) checkWants() error {
	return cmp.Or(query.CheckWants(&p.Query), query.CheckSomeWanted(&p.Query, p.Set))
}

// freeSkills returns weight 1 for each skill that is not wanted, but does no harm. One
// of an opposed pair may well be the other side's, so it is no gain.
func (p *Problem) freeSkills(weights map[string]int) map[string]int {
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

// addFreeSkills gives a deck the most of the free skills that its cost allows. That is
// one more search, which holds the deck's other levels and scores only the free skills.
func (s *search) addFreeSkills(deck *found, wishes []wish) {
	tied := *deck
	tied.score = 0
	for i, level := range deck.levels {
		if wishes[i].weight == 0 {
			wishes[i] = wish{least: int(level), top: int(level)}
		}
		tied.score += wishes[i].weight * int(level)
	}
	if !slices.ContainsFunc(wishes, func(w wish) bool { return w.weight > 0 }) {
		return
	}
	s.wish(wishes)
	s.maxCost, s.progress = deck.rank.cost(), noProgress
	l := &leaders{search: s, most: 1, decks: []*found{&tied}, bar: &tied, settled: math.MaxInt}
	s.run(l, 0, 1)
	deck.levels, deck.cards = l.decks[0].levels, l.decks[0].cards
}

// Cheapest returns the cheapest deck that reaches some levels, or nil if there is none with a
// skill. With no level to reach, any wanted skill will do.
func (p *Problem) Cheapest(ctx context.Context, least []query.Goal) (*rules.RatedBuild, error) {
	leaders, err := p.newSearch(ctx, p.wishes(least, nil), noProgress).lead(1)
	if err != nil {
		return nil, err
	}
	build, err := p.firstBuild(leaders)
	if build != nil || err != nil || len(least) > 0 {
		return build, err
	}
	s := p.scoringSearch(ctx)
	deck := s.lowest(byCost, above(nil), 0)
	if err := s.finish(); deck == nil || err != nil {
		return nil, err
	}
	return p.firstBuild([]*found{deck})
}

// firstBuild returns nil if there is no deck, or the first has no skill.
func (p *Problem) firstBuild(decks []*found) (*rules.RatedBuild, error) {
	if len(decks) == 0 {
		return nil, nil
	}
	build, err := p.build(decks[0])
	if err != nil || !rules.HasSkill(&build) {
		return nil, err
	}
	return &build, nil
}

func noProgress(float64) {}
