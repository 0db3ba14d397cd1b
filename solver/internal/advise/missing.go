package advise

import (
	"context"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/optimize"
	"supportdeck/solver/internal/query"
)

// A Cause is why the best deck lacks a wanted skill.
type Cause string

// A skill has the first of these causes that holds.
const (
	// ByCards is a skill that no deck of the cards on offer has, whatever it may cost.
	ByCards Cause = "cards"
	// ByCap is one whose cheapest deck is over the cap.
	ByCap Cause = "cap"
	// ByOpposite is one that is opposed to a skill of the deck, or to one that is asked for.
	ByOpposite Cause = "opposed"
	// ByScore is one that some deck has, but only in place of levels that score as much or more.
	ByScore Cause = "score"
)

// A MissingSkill is a wanted one that a deck lacks.
type MissingSkill struct {
	// Skill is its nickname.
	Skill string
	Cause Cause
	// Cap is the lowest that would help, or 0. It gives a deck with the skill for [ByCap],
	// and one that also has all of the deck's wanted levels for [ByScore].
	Cap int
	// Text is a sentence that can follow the skill's name, such as "It needs a cap of 41."
	Text string
}

// MissingSkills is described at solver.MissingSkills.
func MissingSkills(ctx context.Context, set *dataset.Set, q query.Query, decks []optimize.BestDeck) ([]MissingSkill, error) {
	var levels []query.Goal
	if len(decks) > 0 {
		levels = decks[0].Levels
	} else if len(q.Skills) > 0 {
		return nil, nil
	}
	uncapped := q
	uncapped.MaxCost = query.NoCap
	p, err := optimize.CompileBest(set, uncapped)
	if err != nil {
		return nil, err
	}
	s := missingSearch{bestSearcher: bestSearcher{ctx: ctx}, problem: p, maxCost: q.MaxCost, levels: levels, weights: p.Query.Weights(set)}
	var missing []MissingSkill
	for _, skill := range p.Set.Skills {
		if s.weights[skill.Nickname] > 0 && query.LevelOf(levels, skill.Nickname) == 0 {
			missing = append(missing, s.explain(skill))
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	lists.SortBy(missing, func(a, b MissingSkill) int { return s.weights[b.Skill] - s.weights[a.Skill] })
	return missing, nil
}

type missingSearch struct {
	bestSearcher
	// problem has no cap. The query's is maxCost.
	problem *optimize.Problem
	maxCost int
	levels  []query.Goal
	weights map[string]int
}

func (s *missingSearch) explain(skill dataset.Skill) MissingSkill {
	p, nickname := s.problem, skill.Nickname
	because := func(cause Cause, maxCost int, format string, args ...any) MissingSkill {
		return MissingSkill{nickname, cause, maxCost, fmt.Sprintf(format, args...)}
	}
	opposed := p.Query.Opposed(p.Set)
	if other := query.Opposite(opposed, nickname, query.AskedFor(&p.Query, p.Set)); other != "" {
		return because(ByOpposite, 0, "It works against %s, which you ask for.", other)
	}
	alone := p.Query.WithLevel(nickname, 1).Skills
	cost, found := s.cheapest(p, alone)
	switch {
	case !found:
		return because(ByCards, 0, "%s", s.whyNoCards(skill))
	case s.maxCost != query.NoCap && cost > s.maxCost:
		return because(ByCap, cost, "It needs a cap of %d.", cost)
	}
	active := slices.DeleteFunc(slices.Clone(s.levels), func(goal query.Goal) bool { return goal.Level == 0 || s.weights[goal.Skill] == 0 })
	if other := query.Opposite(opposed, nickname, lists.Map(active, func(goal query.Goal) string { return goal.Skill })); other != "" {
		return because(ByOpposite, 0, "It works against %s, which is in the deck.", other)
	}
	// Of two levels of one skill the first counts, and the deck's is the higher.
	if cost, found := s.cheapest(p, slices.Concat(active, alone)); found {
		return because(ByScore, cost, "Beside these levels it needs a cap of %d.", cost)
	}
	return because(ByScore, 0, "No cards fit it in beside these levels, at any cap.")
}

func (s *missingSearch) whyNoCards(skill dataset.Skill) string {
	p := s.problem
	owned := func(carrier dataset.Carrier) bool { return p.HoldingsOf[carrier.CardID] != model.Span{} }
	switch {
	case p.InCollection && !slices.ContainsFunc(skill.Carriers, owned):
		return "You have no free card that carries it."
	case !p.HasCarrier(skill):
		return "This search allows no card that carries it."
	case len(p.Query.Skills) > 0:
		return "No cards reach it beside " + query.GoalsInWords(&p.Query) + ", at any cap."
	case p.InCollection:
		return "You have a carrier, but not the cards that it needs."
	}
	return "The cards that this search allows do not reach it, at any cap."
}
