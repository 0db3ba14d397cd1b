package solver

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
)

// MaxWeight is the highest weight of a [Want].
const MaxWeight = 100

// A Want is a skill, by nickname or full name, and how much it matters, from 0 to
// [MaxWeight]. In a query with no wants every skill has weight 1. In any other, a
// skill that is left out has 0.
type Want struct {
	Skill  string
	Weight int
}

// String returns the want as "HP=3", or as "Null" at weight 1.
func (w Want) String() string {
	if w.Weight == 1 {
		return w.Skill
	}
	return w.Skill + "=" + strconv.Itoa(w.Weight)
}

func (w Want) check() error {
	if w.Weight < 0 || w.Weight > MaxWeight {
		return fmt.Errorf("the weight of %s must be from 0 to %d, not %d", w.Skill, MaxWeight, w.Weight)
	}
	return nil
}

func parseWants(set *dataset.Set, text string) ([]Want, error) {
	// Far more than all names hold, and a bound on the work.
	const maxPieces = 4 * dataset.MaxSkills
	pieces := strings.Split(text, ",")
	if len(pieces) > maxPieces {
		return nil, fmt.Errorf("a set has at most %d skills", dataset.MaxSkills)
	}
	wants, err := parseList(pieces, func(text string) (Want, error) { return parseWant(set, text) })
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
	want := Want{skill.Nickname, weight}
	return want, want.check()
}

// checkWants checks those of a resolved query.
func (q Query) checkWants() error {
	for i, want := range q.Wants {
		if err := want.check(); err != nil {
			return err
		}
		if slices.ContainsFunc(q.Wants[:i], func(earlier Want) bool { return earlier.Skill == want.Skill }) {
			return fmt.Errorf("%s is given a weight twice", want.Skill)
		}
	}
	if len(q.Wants) > 0 && !slices.ContainsFunc(q.Wants, func(want Want) bool { return want.Weight > 0 }) {
		return errors.New("every weight is 0; give at least one skill a weight above 0")
	}
	return nil
}

// Weight returns the weight of the skill with that nickname.
func (q Query) Weight(nickname string) int {
	if len(q.Wants) == 0 {
		return 1
	}
	for _, want := range q.Wants {
		if want.Skill == nickname {
			return want.Weight
		}
	}
	return 0
}
