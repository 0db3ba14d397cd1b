package rules

import (
	"slices"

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
