package rules

import (
	"fmt"
	"slices"
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver/internal/query"
)

// A RatedBuild is real cards, and the levels that they give. The carriers of its
// active skills come first, in the data's order of skills.
type RatedBuild struct {
	Build
	// Levels are those that [Rate] gives. A carrier that is there only for its
	// affiliations may have level 0.
	Levels []query.Goal
}

// NewRatedBuild reorders the cards that it is given.
func NewRatedBuild(set *dataset.Set, cards []query.Placed) RatedBuild {
	rating := Rate(set, cards)
	others := cards
	for _, rated := range rating.Skills {
		at := slices.IndexFunc(others, func(card query.Placed) bool { return card.CardID == rated.Carrier.CardID })
		if at >= 0 && rated.Level > 0 {
			carrier := others[at]
			copy(others[1:], others[:at])
			others[0], others = carrier, others[1:]
		}
	}
	return RatedBuild{Build{rating.Cost, cards}, rating.Levels()}
}

// Level returns the level of the skill with that nickname, or 0.
func (b *RatedBuild) Level(nickname string) int { return query.LevelOf(b.Levels, nickname) }

// HasSkill reports whether any level is above 0.
func HasSkill(b *RatedBuild) bool {
	return slices.ContainsFunc(b.Levels, func(goal query.Goal) bool { return goal.Level > 0 })
}

// ChangesFrom says how the levels differ from those of another deck, which may be nil, as in
// "Prep 4→5, +Null 1, −HP". The gains come first.
func (b *RatedBuild) ChangesFrom(other *RatedBuild) string {
	if other == nil {
		other = &RatedBuild{}
	}
	var gains, losses []string
	for _, goal := range b.Levels {
		switch before := other.Level(goal.Skill); {
		case goal.Level > before && before == 0:
			gains = append(gains, fmt.Sprint("+", goal.Skill, " ", goal.Level))
		case goal.Level > before:
			gains = append(gains, fmt.Sprint(goal.Skill, " ", before, "→", goal.Level))
		case goal.Level < before && goal.Level > 0:
			losses = append(losses, fmt.Sprint(goal.Skill, " ", before, "→", goal.Level))
		}
	}
	for _, goal := range other.Levels {
		if goal.Level > 0 && b.Level(goal.Skill) == 0 {
			losses = append(losses, "−"+goal.Skill)
		}
	}
	return strings.Join(append(gains, losses...), ", ")
}
