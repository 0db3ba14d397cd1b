package solver

import (
	"context"

	"supportdeck/dataset"
)

// DiagnoseBest is [Diagnose] for a query of [Best] or [Atlas]. It returns nil if
// Best has a deck. All its costs are true costs.
func DiagnoseBest(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	p, err := newChoiceProblem(set, q)
	if err != nil {
		return nil, err
	}
	if err := p.query.checkWants(); err != nil {
		return nil, err
	}
	s := &bestSearcher{ctx: ctx, set: set}
	d := diagnoser{searcher: s, rules: bestRules, asked: p.query, catalog: p.catalog}
	for _, skill := range p.set.Skills {
		if p.query.Level(skill.Nickname) > 0 || len(q.Skills) == 0 && p.query.Weight(skill.Nickname) > 0 {
			d.skills = append(d.skills, skill)
		}
	}
	diagnosis := d.diagnose()
	if s.err != nil {
		return nil, s.err
	}
	return diagnosis, nil
}

// A bestSearcher answers by the rules of [Best]. After an error no variant has a deck.
type bestSearcher struct {
	ctx context.Context
	set *dataset.Set
	err error
}

func (s *bestSearcher) valid(q Query) bool {
	_, err := newChoiceProblem(s.set, q)
	return err == nil
}

func (s *bestSearcher) hasDeck(q Query) bool {
	_, found := s.measure(q)
	return found
}

func (s *bestSearcher) measure(q Query) (fix Fix, found bool) {
	p, invalid := newChoiceProblem(s.set, q)
	if invalid != nil {
		return Fix{}, false
	}
	// With no level to reach, any wanted skill will do.
	leasts := [][]Goal{q.Skills}
	for _, skill := range p.set.Skills {
		if len(q.Skills) == 0 && q.Weight(skill.Nickname) > 0 {
			leasts = append(leasts, []Goal{{skill.Nickname, 1}})
		}
	}
	for _, least := range leasts {
		cost, fits := s.cheapest(p, least)
		if fits && (!found || cost < fix.Cheapest) {
			fix, found = Fix{Query: q, Cheapest: cost, CheapestBuild: cost}, true
		}
	}
	return fix, found
}

// cheapest returns the lowest cost of those levels.
func (s *bestSearcher) cheapest(p *choiceProblem, least []Goal) (cost int, found bool) {
	p.skills, p.frontier.Skills = nil, nil
	for _, skill := range p.set.Skills {
		if level := levelOf(least, skill.Nickname); level > 0 {
			p.addSkill(skill, level, level, 0)
		}
	}
	var decks []BestDeck
	if s.err == nil {
		decks, s.err = p.best(s.ctx, 1, noProgress)
	}
	if len(decks) == 0 {
		return 0, false
	}
	return decks[0].Cost, true
}
