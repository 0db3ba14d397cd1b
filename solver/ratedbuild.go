package solver

import (
	"slices"

	"supportdeck/dataset"
)

// A RatedBuild is real cards, and the levels that they give. The carriers of its
// active skills come first, in the data's order of skills.
type RatedBuild struct {
	Build
	// Levels are those that [Rate] gives. A carrier that is there only for its
	// affiliations may have level 0.
	Levels []Goal
}

// newRatedBuild reorders the cards that it is given.
func newRatedBuild(set *dataset.Set, cards []Placed) RatedBuild {
	rating := Rate(set, cards)
	others := cards
	for _, rated := range rating.Skills {
		at := slices.IndexFunc(others, func(card Placed) bool { return card.CardID == rated.Carrier.CardID })
		if at >= 0 && rated.Level > 0 {
			carrier := others[at]
			copy(others[1:], others[:at])
			others[0], others = carrier, others[1:]
		}
	}
	return RatedBuild{Build{rating.Cost, cards}, rating.Levels()}
}

// Level returns the level of the skill with that nickname, or 0.
func (b *RatedBuild) Level(nickname string) int { return levelOf(b.Levels, nickname) }

func (b *RatedBuild) hasSkill() bool {
	return slices.ContainsFunc(b.Levels, func(goal Goal) bool { return goal.Level > 0 })
}
