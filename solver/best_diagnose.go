package solver

import (
	"context"
	"iter"
	"slices"

	"supportdeck/dataset"
)

// DiagnoseBest is [Diagnose] for a query of [Best]. It returns nil if
// Best has a deck. All its costs are true costs.
func DiagnoseBest(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	p, err := newBestProblem(set, q)
	if err != nil {
		return nil, err
	}
	s := &bestSearcher{ctx: ctx, set: set}
	return s.diagnose(p)
}

// DiagnoseAtlas is [DiagnoseBest] for a query of [Atlas], in which any skill will do.
func DiagnoseAtlas(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	anySkill := q
	anySkill.Wants = set.EqualWants()
	diagnosis, err := DiagnoseBest(ctx, set, anySkill)
	diagnosis.change(func(variant Query) Query {
		variant.Wants = q.Wants
		return variant
	})
	return diagnosis, err
}

// A bestSearcher answers by the rules of [Best]. After an error no variant has a deck.
type bestSearcher struct {
	ctx context.Context
	set *dataset.Set
	// planning reads a query as [Plan] does: it needs a level to reach, and a pin that
	// names no state need not be awakened.
	planning bool
	err      error
}

func (s *bestSearcher) diagnoser(p *choiceProblem) *diagnoser {
	q := p.query
	d := &diagnoser{searcher: s, rules: bestRules, asked: q, catalog: p.catalog}
	weights := q.Weights(p.set)
	for _, skill := range p.set.Skills {
		if q.Level(skill.Nickname) > 0 || len(q.Skills) == 0 && weights[skill.Nickname] > 0 {
			d.skills = append(d.skills, skill)
		}
	}
	return d
}

func (s *bestSearcher) diagnose(p *choiceProblem) (*Diagnosis, error) {
	diagnosis := s.diagnoser(p).diagnose()
	if s.err != nil {
		return nil, s.err
	}
	return diagnosis, nil
}

// problem returns nil if the variant cannot be searched.
func (s *bestSearcher) problem(q Query) *choiceProblem {
	if s.planning && len(q.Skills) == 0 {
		return nil
	}
	p, invalid := newChoiceProblem(s.set, q)
	if invalid != nil {
		return nil
	}
	return p
}

func (s *bestSearcher) valid(q Query) bool { return s.problem(q) != nil }

func (s *bestSearcher) mayUse(Placed) bool { return true }

func (s *bestSearcher) hasDeck(q Query) bool {
	for range s.costs(q) {
		return true
	}
	return false
}

func (s *bestSearcher) measure(q Query) (fix Fix, found bool) {
	costs := slices.Collect(s.costs(q))
	if len(costs) == 0 {
		return Fix{}, false
	}
	lowest := slices.Min(costs)
	return Fix{Query: q, Cheapest: lowest, CheapestBuild: lowest}, true
}

// costs yields the lowest cost of each way to have a deck for the query.
func (s *bestSearcher) costs(q Query) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, variant := range s.pinVariants(q) {
			for cost := range s.levelCosts(variant) {
				if !yield(cost) {
					return
				}
			}
		}
	}
}

// pinVariants returns the query with each choice of awakened pins that it allows.
// The states below emax cost as much, and add less.
func (s *bestSearcher) pinVariants(q Query) []Query {
	variants := []Query{q}
	if !s.planning || q.NoAwakening {
		return variants
	}
	for i, pin := range q.Pins {
		if pin.State != BestState {
			continue
		}
		for _, variant := range variants {
			variant.Pins = slices.Clone(variant.Pins)
			variant.Pins[i].State = dataset.Emax
			variants = append(variants, variant)
		}
	}
	return variants
}

// levelCosts yields the lowest cost of each choice of levels that answers the query.
func (s *bestSearcher) levelCosts(q Query) iter.Seq[int] {
	return func(yield func(int) bool) {
		p := s.problem(q)
		if p == nil {
			return
		}
		// With no level to reach, any wanted skill will do.
		ways, weights := [][]Goal{q.Skills}, q.Weights(p.set)
		for _, skill := range p.set.Skills {
			if len(q.Skills) == 0 && weights[skill.Nickname] > 0 {
				ways = append(ways, []Goal{{skill.Nickname, 1}})
			}
		}
		for _, least := range ways {
			if cost, found := s.cheapest(p, least); found && !yield(cost) {
				return
			}
		}
	}
}

// cheapest returns the lowest cost of those levels.
func (s *bestSearcher) cheapest(p *choiceProblem, least []Goal) (cost int, found bool) {
	if s.err != nil {
		return 0, false
	}
	p.setSkills(least, nil)
	var deck *RatedBuild
	deck, s.err = p.first(s.ctx, noProgress)
	if deck == nil {
		return 0, false
	}
	return deck.Cost, true
}
