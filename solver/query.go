package solver

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

const (
	// MaxSize is the number of slots in a support deck.
	MaxSize = 7
	// NoCap is the [Query.MaxCost] that allows any cost.
	NoCap = -1
	// BestState in a [Placement] stands for the card's best state, or its best
	// owned one in a collection.
	BestState dataset.State = -1
)

// A Query says which decks are wanted. Start from [NewQuery] or [ParseQuery].
//
// The fields are described as [Solve] and its advice read them. [Best] says how it
// and [Atlas] differ, and [Plan] reads them as those do.
type Query struct {
	Skills []Goal
	// Wants are the weights that [Best] and [Better] go by. If there are none, those of
	// the set's first preset hold.
	Wants []Want
	// Avoid lists skills whose carriers count as not being in the set. None may be asked for.
	Avoid []string
	// Side names the player's side, or is "". The other sides' skills are avoided unless
	// they are asked for, and its own has weight 1 unless the wants name it.
	Side string
	// AllowOpposed lets a deck hold both skills of an opposed pair. [Solve] always does.
	AllowOpposed bool
	// Size is the exact number of cards.
	Size int
	// MaxCost caps a deck's minimum cost.
	MaxCost int
	// BaseOnly keeps only the decks that hold with every card valued at base.
	BaseOnly bool
	// NoAwakening bars awakened cards. Only [Best], [Atlas] and [Plan] take it.
	NoAwakening bool
	// MinRarity and MaxRarity bound a filler's rarity. Carriers are exempt.
	MinRarity, MaxRarity int
	// MinMatches is how many of the affiliations that the deck's carriers need,
	// taken together, a filler must have.
	MinMatches int
	// Ignore lists cards that are not used as carriers.
	Ignore []dataset.CardID
	// Exclude lists cards that count as not being in the set.
	Exclude []dataset.CardID
	// Pins are in every deck, and pass every filter. A pin is the carrier of the
	// first of the skills that it carries and that no earlier pin has taken.
	Pins []Placement

	// Collection, if set, limits decks to the cards owned, as they are.
	Collection *dataset.Collection
	// Obtain adds a copy of each of these cards to the collection.
	Obtain []Placement
	// Evolve raises the least evolved free copy of each of these cards.
	Evolve []Placement
}

// A Goal is a skill, by nickname or full name, and the level that it must reach.
type Goal struct {
	Skill string
	Level int
}

// A Placement is a named card in a state.
type Placement struct {
	Card  dataset.CardID
	State dataset.State
}

// NewQuery returns a query for a full deck with no filter and no cap.
func NewQuery(skills ...Goal) Query {
	return Query{Skills: skills, Size: MaxSize, MaxCost: NoCap, MinRarity: dataset.MinRarity, MaxRarity: dataset.MaxRarity}
}

// Capped reports whether the query has a cost cap.
func (q Query) Capped() bool { return q.MaxCost != NoCap }

// OverCap reports whether a cost breaks the cap. A counted deck's true cost may.
func (q Query) OverCap(cost int) bool { return q.Capped() && cost > q.MaxCost }

// Level returns the level asked of the skill with that nickname, or 0.
func (q Query) Level(nickname string) int { return levelOf(q.Skills, nickname) }

func levelOf(goals []Goal, nickname string) int {
	for _, goal := range goals {
		if goal.Skill == nickname {
			return goal.Level
		}
	}
	return 0
}

// WithLevel returns a query that asks that level of the skill with that
// nickname. A new skill comes last, and level 0 drops it.
func (q Query) WithLevel(nickname string, level int) Query {
	q.Skills = slices.Clone(q.Skills)
	switch at := slices.IndexFunc(q.Skills, func(goal Goal) bool { return goal.Skill == nickname }); {
	case at >= 0 && level == 0:
		q.Skills = slices.Delete(q.Skills, at, at+1)
	case at >= 0:
		q.Skills[at].Level = level
	case level > 0:
		q.Skills = append(q.Skills, Goal{nickname, level})
	}
	return q
}

// tier returns the tier at which decks must hold.
func (q Query) tier() tier {
	if q.BaseOnly {
		return atBase
	}
	return atBest
}

// budget returns what is left of a query's MaxCost after spending that much.
func budget(maxCost, spent int) int32 {
	if maxCost == NoCap || maxCost >= cover.NoBudget {
		return cover.NoBudget
	}
	return int32(maxCost - spent)
}

// Validate returns the error that [Solve] would start with.
func (q Query) Validate(set *dataset.Set) error {
	_, err := compile(set, q)
	return err
}

// checkClassic checks a query for [Solve], whose decks have a slot for each skill.
func (q Query) checkClassic() error {
	if len(q.Skills) == 0 {
		return errors.New("choose at least one skill")
	}
	if err := q.checkRanges(); err != nil {
		return err
	}
	switch {
	case q.Size < len(q.Skills):
		return fmt.Errorf("%d skills need a size of at least %[1]d, not %d", len(q.Skills), q.Size)
	case q.NoAwakening:
		return errors.New("only the best deck, the atlas and the plan can bar awakening")
	}
	return nil
}

// checkRanges checks what every search asks of a query.
func (q Query) checkRanges() error {
	switch {
	case len(q.Skills) > MaxSize:
		return fmt.Errorf("a deck holds at most %d skills, not %d", MaxSize, len(q.Skills))
	case q.Size < 1 || q.Size > MaxSize:
		return fmt.Errorf("the size must be from 1 to %d, not %d", MaxSize, q.Size)
	case len(q.Pins) > MaxSize:
		return fmt.Errorf("a deck holds at most %d pinned cards, not %d", MaxSize, len(q.Pins))
	case q.MaxCost < NoCap:
		return fmt.Errorf("the cost cap cannot be %d", q.MaxCost)
	case q.MinMatches < 0 || q.MinMatches > dataset.MaxAffiliations:
		return fmt.Errorf("min matches must be from 0 to %d, not %d", dataset.MaxAffiliations, q.MinMatches)
	case q.Collection == nil && len(q.Obtain)+len(q.Evolve) > 0:
		return errors.New("only a search in a collection can obtain or evolve cards")
	}
	for _, rarity := range []int{q.MinRarity, q.MaxRarity} {
		if rarity < dataset.MinRarity || rarity > dataset.MaxRarity {
			return fmt.Errorf("a rarity must be from %d to %d, not %d", dataset.MinRarity, dataset.MaxRarity, rarity)
		}
	}
	if q.MinRarity > q.MaxRarity {
		return fmt.Errorf("min rarity %d is above max rarity %d", q.MinRarity, q.MaxRarity)
	}
	return nil
}

// goalSkills returns the skill of each goal of a resolved query, and checks the goals.
func (q Query) goalSkills(set *dataset.Set) ([]dataset.Skill, error) {
	var skills []dataset.Skill
	for i, goal := range q.Skills {
		skill := set.Skills[skillIndex(set, goal.Skill)]
		if err := checkLevel(skill, goal.Level); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(q.Skills[:i], func(earlier Goal) bool { return earlier.Skill == goal.Skill }) {
			return nil, fmt.Errorf("%s is asked for twice", goal.Skill)
		}
		skills = append(skills, skill)
	}
	return skills, nil
}

// resolved returns the query with the set's own spelling of every name, so that
// names can be compared exactly.
func (q Query) resolved(set *dataset.Set) (Query, error) {
	var errs []error
	card := func(id dataset.CardID) dataset.CardID {
		found, err := set.Card(id)
		errs = append(errs, err)
		return found.CardID
	}
	placement := func(p Placement) Placement { return Placement{card(p.Card), p.State} }
	nickname := func(name string) string {
		skill, err := findSkill(set, name)
		errs = append(errs, err)
		return skill.Nickname
	}
	q.Skills = mapped(q.Skills, func(goal Goal) Goal { return Goal{nickname(goal.Skill), goal.Level} })
	q.Wants = mapped(q.Wants, func(want Want) Want { return Want{Skill: nickname(want.Skill), Weight: want.Weight} })
	q.Avoid = mapped(q.Avoid, nickname)
	if q.Side != "" {
		side, err := set.FindSide(q.Side)
		q.Side, errs = side.Name, append(errs, err)
	}
	q.Ignore, q.Exclude = mapped(q.Ignore, card), mapped(q.Exclude, card)
	q.Pins, q.Obtain, q.Evolve = mapped(q.Pins, placement), mapped(q.Obtain, placement), mapped(q.Evolve, placement)
	if err := errors.Join(errs...); err != nil {
		return q, err
	}
	return q, q.checkAvoided(set)
}

// skillIndex takes a nickname as the set spells it.
func skillIndex(set *dataset.Set, nickname string) int {
	return slices.IndexFunc(set.Skills, func(skill dataset.Skill) bool { return skill.Nickname == nickname })
}

// findSkill is [dataset.Set.FindSkill], but much quicker for a nickname as the set spells it.
func findSkill(set *dataset.Set, name string) (dataset.Skill, error) {
	for _, skill := range set.Skills {
		if skill.Nickname == name {
			return skill, nil
		}
	}
	return set.FindSkill(name)
}
