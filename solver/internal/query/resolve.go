package query

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// Resolve returns the query with the set's own spelling of every name, so that
// names can be compared exactly.
func Resolve(q Query, set *dataset.Set) (Query, error) {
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
	q.Skills = lists.Map(q.Skills, func(goal Goal) Goal { return Goal{nickname(goal.Skill), goal.Level} })
	q.Wants = lists.Map(q.Wants, func(want Want) Want { return Want{Skill: nickname(want.Skill), Weight: want.Weight} })
	q.Avoid = lists.Map(q.Avoid, nickname)
	if q.Side != "" {
		side, err := set.FindSide(q.Side)
		q.Side, errs = side.Name, append(errs, err)
	}
	q.Ignore, q.Exclude = lists.Map(q.Ignore, card), lists.Map(q.Exclude, card)
	q.Pins, q.Obtain, q.Evolve = lists.Map(q.Pins, placement), lists.Map(q.Obtain, placement), lists.Map(q.Evolve, placement)
	if err := errors.Join(errs...); err != nil {
		return q, err
	}
	return q, q.checkAvoided(set)
}

// CheckRanges checks what every search asks of a query.
func CheckRanges(q *Query) error {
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

// GoalSkills returns the skill of each goal of a resolved query, and checks the goals.
func GoalSkills(q *Query, set *dataset.Set) ([]dataset.Skill, error) {
	var skills []dataset.Skill
	for i, goal := range q.Skills {
		skill := set.Skills[SkillIndex(set, goal.Skill)]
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

// SkillIndex takes a nickname as the set spells it.
func SkillIndex(set *dataset.Set, nickname string) int {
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

// ErrNoSkill refuses a query that has no level to reach, where one is needed.
var ErrNoSkill = errors.New("choose at least one skill")
