package advise

import (
	"cmp"
	"context"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/optimize"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// DiagnoseBest is described at solver.DiagnoseBest.
func DiagnoseBest(ctx context.Context, set *dataset.Set, q query.Query) (*Diagnosis, error) {
	p, err := optimize.CompileBest(set, q)
	if err != nil {
		return nil, err
	}
	s := &bestSearcher{ctx: ctx, set: set}
	diagnosis, err := s.diagnose(p)
	if diagnosis == nil || err != nil {
		return nil, err
	}
	if err := addGains(ctx, set, diagnosis.Acquisitions); err != nil {
		return nil, err
	}
	return diagnosis, nil
}

// addGains gives each fix the levels of its best deck, and puts the highest score first.
func addGains(ctx context.Context, set *dataset.Set, fixes []Fix) error {
	scores := map[string]float64{}
	for i, fix := range fixes {
		decks, err := optimize.Best(ctx, set, fix.Query, 1, func(float64) {})
		if err != nil {
			return err
		}
		for _, deck := range decks {
			fixes[i].Gains = slices.DeleteFunc(deck.Levels, func(goal query.Goal) bool { return goal.Level == 0 })
			scores[fix.Text] = deck.Score
		}
	}
	lists.SortBy(fixes, func(a, b Fix) int { return cmp.Compare(scores[b.Text], scores[a.Text]) })
	return nil
}

// DiagnoseAtlas is [DiagnoseBest] for a query of [Atlas], in which any skill will do.
func DiagnoseAtlas(ctx context.Context, set *dataset.Set, q query.Query) (*Diagnosis, error) {
	anySkill := q
	anySkill.Wants = set.EqualWants()
	diagnosis, err := DiagnoseBest(ctx, set, anySkill)
	diagnosis.change(func(variant query.Query) query.Query {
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

func (s *bestSearcher) diagnoser(p *optimize.Problem) *diagnoser {
	return &diagnoser{searcher: s, reading: query.AsBest, asked: p.Query, catalog: p.Catalog, skills: wantedSkills(p.Model, len(p.Skills) == 0)}
}

// wantedSkills returns those that have a level to reach, and if the score matters, those that weigh anything.
func wantedSkills(m *model.Model, scoreMatters bool) []dataset.Skill {
	weights := m.Query.Weights(m.Set)
	return slices.DeleteFunc(slices.Clone(m.Set.Skills), func(skill dataset.Skill) bool {
		return m.Query.Level(skill.Nickname) == 0 && (!scoreMatters || weights[skill.Nickname] == 0)
	})
}

func (s *bestSearcher) diagnose(p *optimize.Problem) (*Diagnosis, error) {
	diagnosis := s.diagnoser(p).diagnose()
	if s.err != nil {
		return nil, s.err
	}
	return diagnosis, nil
}

// problem returns nil if the variant cannot be searched.
func (s *bestSearcher) problem(q query.Query) *optimize.Problem {
	if s.planning && len(q.Skills) == 0 {
		return nil
	}
	p, invalid := optimize.Compile(s.set, q)
	if invalid != nil {
		return nil
	}
	p.LoosePins = s.planning
	return p
}

func (s *bestSearcher) valid(q query.Query) bool { return s.problem(q) != nil }

func (s *bestSearcher) mayUse(query.Placed) bool { return true }

func (s *bestSearcher) hasDeck(q query.Query) bool {
	_, found := s.measure(q)
	return found
}

func (s *bestSearcher) measure(q query.Query) (fix Fix, found bool) {
	cost, found := s.cheapest(s.problem(q), q.Skills)
	return Fix{Query: q, Cheapest: cost, CheapestBuild: cost}, found
}

// cheapest returns the lowest cost of those levels.
func (s *bestSearcher) cheapest(p *optimize.Problem, least []query.Goal) (cost int, found bool) {
	if s.err != nil || p == nil {
		return 0, false
	}
	var deck *rules.RatedBuild
	deck, s.err = p.Cheapest(s.ctx, least)
	if deck == nil {
		return 0, false
	}
	return deck.Cost, true
}
