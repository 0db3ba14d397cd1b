package advise

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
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
	q := p.Query
	d := &diagnoser{searcher: s, reading: query.AsBest, asked: q, catalog: p.Catalog}
	weights := q.Weights(p.Set)
	for _, skill := range p.Set.Skills {
		if q.Level(skill.Nickname) > 0 || len(q.Skills) == 0 && weights[skill.Nickname] > 0 {
			d.skills = append(d.skills, skill)
		}
	}
	return d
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
	return p
}

func (s *bestSearcher) valid(q query.Query) bool { return s.problem(q) != nil }

func (s *bestSearcher) mayUse(query.Placed) bool { return true }

func (s *bestSearcher) hasDeck(q query.Query) bool {
	for range s.costs(q) {
		return true
	}
	return false
}

func (s *bestSearcher) measure(q query.Query) (fix Fix, found bool) {
	costs := slices.Collect(s.costs(q))
	if len(costs) == 0 {
		return Fix{}, false
	}
	lowest := slices.Min(costs)
	return Fix{Query: q, Cheapest: lowest, CheapestBuild: lowest}, true
}

// costs yields the lowest cost of each way to have a deck for the query.
func (s *bestSearcher) costs(q query.Query) iter.Seq[int] {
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
func (s *bestSearcher) pinVariants(q query.Query) []query.Query {
	variants := []query.Query{q}
	if !s.planning || q.NoAwakening {
		return variants
	}
	for i, pin := range q.Pins {
		if pin.State != query.BestState {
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
func (s *bestSearcher) levelCosts(q query.Query) iter.Seq[int] {
	return func(yield func(int) bool) {
		p := s.problem(q)
		if p == nil {
			return
		}
		// With no level to reach, any wanted skill will do.
		ways, weights := [][]query.Goal{q.Skills}, q.Weights(p.Set)
		for _, skill := range p.Set.Skills {
			if len(q.Skills) == 0 && weights[skill.Nickname] > 0 {
				ways = append(ways, []query.Goal{{Skill: skill.Nickname, Level: 1}})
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
func (s *bestSearcher) cheapest(p *optimize.Problem, least []query.Goal) (cost int, found bool) {
	if s.err != nil {
		return 0, false
	}
	var deck *rules.RatedBuild
	deck, s.err = p.Cheapest(s.ctx, least)
	if deck == nil {
		return 0, false
	}
	return deck.Cost, true
}
