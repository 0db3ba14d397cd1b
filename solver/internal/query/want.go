package query

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
)

// A Want is a skill, by nickname or full name, and how much it matters, from 0 to
// [dataset.MaxWeight]. A skill that a query's wants leave out has 0.
type Want = dataset.Want

func checkWeight(w Want) error {
	if w.Weight < 0 || w.Weight > dataset.MaxWeight {
		return fmt.Errorf("the weight of %s must be from 0 to %d, not %d", w.Skill, dataset.MaxWeight, w.Weight)
	}
	return nil
}

func parseWants(set *dataset.Set, text string) ([]Want, error) {
	wants, err := parseList(text, func(text string) (Want, error) { return parseWant(set, text) })
	if err == nil && len(wants) == 0 {
		err = errors.New("name at least one skill")
	}
	return wants, err
}

func parseWant(set *dataset.Set, text string) (Want, error) {
	skill, digits, err := cutSkill(set, text, "=")
	if err != nil {
		// A colon is an easy slip, but "HP:5" could mean a weight or a level.
		if meant, digits, colonErr := cutSkill(set, text, ":"); colonErr == nil {
			err = fmt.Errorf("a weight is written %s=%s; a level that must be reached goes in skills", meant.Nickname, digits)
		}
		return Want{}, err
	}
	weight, err := strconv.Atoi(strings.TrimSpace(digits))
	if err != nil {
		return Want{}, fmt.Errorf("the weight of %s must be a whole number, not %q", skill.Nickname, digits)
	}
	want := Want{Skill: skill.Nickname, Weight: weight}
	return want, checkWeight(want)
}

// CheckWants checks those of a resolved query.
func CheckWants(q *Query) error {
	for i, want := range q.Wants {
		if err := checkWeight(want); err != nil {
			return err
		}
		if slices.ContainsFunc(q.Wants[:i], func(earlier Want) bool { return earlier.Skill == want.Skill }) {
			return fmt.Errorf("%s is given a weight twice", want.Skill)
		}
	}
	return nil
}

// CheckSomeWanted checks that a resolved query has something to score by.
func CheckSomeWanted(q *Query, set *dataset.Set) error {
	switch {
	case len(set.Skills) == 0:
		return errors.New("the set has no skill yet")
	case len(q.Weights(set)) > 0:
		return nil
	case slices.ContainsFunc(q.wants(set), func(want Want) bool { return want.Weight > 0 }):
		return errors.New("every skill that is wanted is also avoided; give another one a weight")
	}
	return errors.New("every weight is 0; give at least one skill a weight above 0")
}

func (q Query) wants(set *dataset.Set) []Want {
	if len(q.Wants) == 0 {
		return set.Presets()[0].Wants
	}
	return q.Wants
}

// Weights returns those that are above 0, by nickname. It takes in the set's first preset,
// the player's side and the avoided skills. The query must spell names as the set does.
func (q Query) Weights(set *dataset.Set) map[string]int {
	weights := map[string]int{}
	for _, side := range set.Notes.Sides {
		if side.Name == q.Side {
			weights[side.Skill] = 1
		}
	}
	for _, want := range q.wants(set) {
		weights[want.Skill] = want.Weight
	}
	avoided := q.Avoided(set)
	maps.DeleteFunc(weights, func(skill string, weight int) bool { return weight == 0 || slices.Contains(avoided, skill) })
	return weights
}

// ScoreUnit is a score of 1. Every top level divides it, so scores are whole numbers.
const ScoreUnit = 2520
