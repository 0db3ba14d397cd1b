// Package optimize chooses a deck's skills, their levels and its cards.
//
// There is one search, in search.go. It adds carriers to a deck one at a time, and
// leaves a branch as soon as the bounds in outlook.go show that it holds nothing of use.
// A completion then fills the other slots. What is of use is for an objective to say:
// there is one for [Best], one for [Atlas], and one for [Plan] and [Upgrades].
package optimize

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/check"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A Problem is a checked query, read as [Best] reads it.
type Problem struct {
	*model.Model
	checker check.Checker
	// oppositions has that of each carrier of an opposed skill. barred are the skills that
	// are opposed to one that the query asks for.
	oppositions map[dataset.CardID]opposition
	barred      uint64
	// workshop is set if any card may be made, at some effort.
	workshop *workshop
	// LoosePins lets a pin that names no state take any, as in a plan.
	LoosePins bool
}

// An opposition says which cards may share a deck. Its sets of skills have a bit for each
// of the set's skills.
type opposition struct {
	// carries has the card's skills that have an opposite, and bars those opposites.
	carries, bars uint64
}

// Compile checks a query that chooses its own levels.
func Compile(set *dataset.Set, q query.Query) (*Problem, error) {
	m, err := model.Compile(set, q)
	if err != nil {
		return nil, err
	}
	return newProblem(m)
}

func newProblem(m *model.Model) (*Problem, error) {
	switch q := &m.Query; {
	case q.MinMatches > 0 || len(q.Ignore) > 0:
		return nil, errors.New("min matches and ignored carriers belong to the search for exact levels")
	case len(q.Pins) > q.Size:
		return nil, fmt.Errorf("%d pinned cards need a size of at least %[1]d, not %d", len(q.Pins), q.Size)
	case slices.ContainsFunc(m.Set.Skills, func(s dataset.Skill) bool { return len(s.Carriers) > dataset.MaxCarriers }):
		return nil, fmt.Errorf("a skill passes the limit of %d carriers", dataset.MaxCarriers)
	}
	p := &Problem{Model: m, checker: check.New(m), oppositions: map[dataset.CardID]opposition{}}
	for _, pair := range m.Query.Opposed(m.Set) {
		p.oppose(pair[0], pair[1])
		p.oppose(pair[1], pair[0])
	}
	return p, nil
}

func (p *Problem) oppose(nickname, opposite string) {
	own, other := query.SkillIndex(p.Set, nickname), query.SkillIndex(p.Set, opposite)
	for _, carrier := range p.Set.Skills[own].Carriers {
		known := p.oppositions[carrier.CardID]
		p.oppositions[carrier.CardID] = opposition{known.carries | 1<<own, known.bars | 1<<other}
	}
	if p.Query.AsksFor(p.Set, nickname) {
		p.barred |= 1 << other
	}
}

// A wish is what a search asks of one skill.
type wish struct {
	// least is 0 if a deck may go without the skill. With top 0 it plays no part.
	least, top int
	// weight is the score of each level.
	weight int
}

// wishes has one for each of the set's skills. They reach the least levels, and
// leave the levels of the skills that weigh anything to the search.
func (p *Problem) wishes(least []query.Goal, weights map[string]int) []wish {
	wishes := make([]wish, len(p.Set.Skills))
	for i, skill := range p.Set.Skills {
		level := query.LevelOf(least, skill.Nickname)
		wishes[i] = wish{least: level, top: level}
		if weight := weights[skill.Nickname]; weight > 0 {
			wishes[i] = wish{level, skill.MaxLevel, weight * query.ScoreUnit / skill.MaxLevel}
		}
	}
	return wishes
}

// A found is a deck that a search has found.
type found struct {
	// levels has one for each of the set's skills.
	levels []uint8
	score  int
	rank   rank
	// cards start with the pins.
	cards []pick
}

// A pick is a card of a deck, in the state that the deck needs.
type pick struct {
	card  *dataset.Card
	state dataset.State
}

// build returns a deck as real cards, once the checker has passed it.
func (p *Problem) build(deck *found) (rules.RatedBuild, error) {
	cards := make([]query.Placed, len(deck.cards))
	for i, pick := range deck.cards {
		cards[i] = query.Placed{Card: *pick.card, State: pick.state}
	}
	for i, pin := range p.Query.Pins {
		if p.LoosePins && pin.State == query.BestState {
			p.checker.Pins[i].State = cards[i].State
		}
	}
	build := rules.NewRatedBuild(p.Set, cards)
	claimed := make([]query.Goal, 0, query.MaxSize)
	for i, level := range deck.levels {
		if level > 0 {
			claimed = append(claimed, query.Goal{Skill: p.Set.Skills[i].Nickname, Level: int(level)})
		}
	}
	return build, p.checker.Build(&build, deck.rank.cost(), claimed)
}
