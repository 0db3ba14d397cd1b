// Package enumerate counts and lists the decks that reach given levels. It walks the choices
// of carriers, and has package cover count the ways to fill the slots that each leaves.
package enumerate

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A Problem is a checked query, laid out for the search. It is read-only.
type Problem struct {
	model.Model
	// goals has one entry for each skill, in the query's order.
	goals []goal
	// pinnedFillers are the pinned cards that carry none of the skills.
	pinnedFillers []model.SlotCard
	checker       check.Checker
}

// A goal is one level to reach, and the slot of that skill's carrier.
type goal struct {
	skill      dataset.Skill
	level      int
	candidates []candidate
}

// A candidate is a card that may carry the skill of a goal.
type candidate struct {
	model.SlotCard
	carrier   dataset.Carrier
	needs     dataset.Affiliations
	threshold int16
	summaries [details]summary
}

// A summary of some candidates in a row has their highest values and their lowest cost.
type summary struct {
	candidates, cost int
	values           [model.Valuations]int16
}

func (m summary) with(other summary) summary {
	m.candidates += other.candidates
	m.cost = min(m.cost, other.cost)
	for valuation, value := range other.values {
		m.values[valuation] = max(m.values[valuation], value)
	}
	return m
}

// Compile checks a query of [Solve], whose decks have a slot for each skill.
func Compile(set *dataset.Set, q query.Query) (*Problem, error) {
	m, err := model.Compile(set, q)
	if err != nil {
		return nil, err
	}
	return NewProblem(m)
}

// NewProblem lays a model out, if its query is one of [Solve].
func NewProblem(m *model.Model) (*Problem, error) {
	q := &m.Query
	switch {
	case len(q.Skills) == 0:
		return nil, query.ErrNoSkill
	case q.Size < len(q.Skills):
		return nil, fmt.Errorf("%d skills need a size of at least %[1]d, not %d", len(q.Skills), q.Size)
	case q.NoAwakening:
		return nil, errors.New("only the best deck, the atlas and the plan can bar awakening")
	}
	p := &Problem{Model: *m, checker: check.New(m)}
	for i, skill := range m.Skills {
		p.goals = append(p.goals, goal{skill: skill, level: q.Skills[i].Level})
	}
	if err := p.placePins(); err != nil {
		return nil, err
	}
	for i := range p.goals {
		if goal := &p.goals[i]; goal.candidates == nil {
			if err := p.offerCarriers(goal); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func (p *Problem) offerCarriers(goal *goal) error {
	ignored := 0
	goal.candidates = make([]candidate, 0, len(goal.skill.Carriers))
	for _, carrier := range goal.skill.Carriers {
		switch {
		case slices.Contains(p.Query.Ignore, carrier.CardID):
			ignored++
		case p.InCollection:
			for held := range p.FreeHoldings(carrier.CardID) {
				goal.offer(carrier, held)
			}
		default:
			goal.offer(carrier, model.NewSlotCard(query.Placed{Card: carrier.Card, State: carrier.BestState()}, false))
		}
	}
	if ignored > 0 && ignored == len(goal.skill.Carriers) {
		return fmt.Errorf("every carrier of %s is ignored", goal.skill.Nickname)
	}
	return nil
}

func (s *goal) offer(carrier dataset.Carrier, card model.SlotCard) {
	own := summary{candidates: 1, cost: card.Cost, values: card.Values}
	added := candidate{
		SlotCard:  card,
		carrier:   carrier,
		needs:     dataset.AffiliationsOf(carrier.Needs...),
		threshold: cover.Threshold(carrier.Thresholds[s.level-1]),
		summaries: [details]summary{own, own},
	}
	for i := len(s.candidates) - 1; i >= 0 && s.candidates[i].differsOnlyInState(&added); i-- {
		s.candidates[i].summaries[byCard] = s.candidates[i].summaries[byCard].with(own)
	}
	s.candidates = append(s.candidates, added)
}

func (o *candidate) differsOnlyInState(other *candidate) bool {
	return o.needs == other.needs && o.threshold == other.threshold && o.Card == other.Card
}

func (p *Problem) placePins() error {
	for _, card := range p.Pins {
		if !p.pinAsCarrier(card) {
			p.pinnedFillers = append(p.pinnedFillers, card)
		}
	}
	if p.slots() < 0 {
		return fmt.Errorf("the skills and the pinned cards do not fit in a deck of %d", p.Query.Size)
	}
	return nil
}

func (p *Problem) pinAsCarrier(card model.SlotCard) (chosen bool) {
	for i := range p.goals {
		for _, carrier := range p.goals[i].skill.Carriers {
			if p.goals[i].candidates == nil && carrier.Card == card.Card {
				p.goals[i].offer(carrier, card)
				return true
			}
		}
	}
	return false
}

// slots returns the number of slots that are left for fillers.
func (p *Problem) slots() int { return p.Query.Size - len(p.goals) - len(p.pinnedFillers) }

// withNewCopy returns a problem for each slot that a further copy of a card could take
// in a collection, with the copy in it. The checker knows nothing of that copy.
func (p *Problem) withNewCopy(card query.Placed) []*Problem {
	added := model.NewSlotCard(card, true)
	added.Holding, added.Copies = len(p.Owned), 1
	var all []*Problem
	if p.slots() > 0 {
		asFiller := *p
		asFiller.pinnedFillers = append(slices.Clone(p.pinnedFillers), added)
		all = append(all, &asFiller)
	}
	for n, original := range p.goals {
		taken := goal{skill: original.skill, level: original.level}
		for _, carrier := range original.skill.Carriers {
			if carrier.CardID == card.CardID {
				taken.offer(carrier, added)
			}
		}
		if len(taken.candidates) > 0 {
			asCarrier := *p
			asCarrier.goals = slices.Clone(p.goals)
			asCarrier.goals[n] = taken
			all = append(all, &asCarrier)
		}
	}
	return all
}

func (p *Problem) newDeck(o carrierChoice, fillers []int) rules.Deck {
	carriers := make([]rules.Carrier, len(p.goals))
	for n := range p.goals {
		goal := &p.goals[n]
		candidate := &goal.candidates[o[n]]
		carriers[n] = rules.Carrier{Carrier: candidate.carrier, Skill: &goal.skill, Goal: goal.level, State: candidate.State, Fixed: candidate.Fixed}
	}
	all := make([]rules.Filler, 0, len(p.pinnedFillers)+len(fillers))
	for _, pin := range p.pinnedFillers {
		all = append(all, rules.NamedFiller(pin.Placed))
	}
	for _, filler := range fillers {
		all = append(all, p.Fillers[filler])
	}
	return rules.NewDeck(carriers, all)
}
