// Package rules says what given cards do, cost and take to make. It has the types of the
// answers, and searches no further than the states of one deck's cards.
package rules

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/query"
)

// A Rating says what a deck of real cards does.
type Rating struct {
	Cost   int
	Totals dataset.Totals
	// Skills has each skill with a carrier in the deck, in the data's order.
	Skills []RatedSkill
}

// A RatedSkill is a skill's level in a deck, which may be 0. Of several carriers
// it shows the first with the highest level.
type RatedSkill struct {
	Skill   *dataset.Skill
	Carrier dataset.Carrier
	Level   int
}

// Rate returns the cost, totals and levels of a deck of real cards.
func Rate(set *dataset.Set, cards []query.Placed) Rating {
	rating := Rating{Cost: costOf(cards), Totals: totalsOf(cards)}
	for i := range set.Skills {
		best := RatedSkill{Skill: &set.Skills[i], Level: -1}
		for _, carrier := range best.Skill.Carriers {
			if !holds(cards, &carrier.Card) {
				continue
			}
			if level := carrier.Level(&rating.Totals); level > best.Level {
				best.Carrier, best.Level = carrier, level
			}
		}
		if best.Level >= 0 {
			// One allocation mostly does, for few cards carry two skills.
			room := len(cards) - len(rating.Skills)
			rating.Skills = append(slices.Grow(rating.Skills, max(0, room)), best)
		}
	}
	return rating
}

// holds compares the affiliations first, for that is much quicker than names are.
func holds(cards []query.Placed, card *dataset.Card) bool {
	for i := range cards {
		if cards[i].Affiliations == card.Affiliations && cards[i].Card == *card {
			return true
		}
	}
	return false
}

// Levels returns the level of each of [Rating.Skills], by nickname.
func (r Rating) Levels() []query.Goal {
	levels := make([]query.Goal, len(r.Skills))
	for i, rated := range r.Skills {
		levels[i] = query.Goal{Skill: rated.Skill.Nickname, Level: rated.Level}
	}
	return levels
}

// NextLevel says what a skill lacks, such as "2.3 more Jedi for level 5". It is
// empty at the skill's last level.
func (r *Rating) NextLevel(set *dataset.Set, rated RatedSkill) string {
	if rated.Level == rated.Skill.MaxLevel {
		return ""
	}
	var lacks []string
	for _, need := range rated.Carrier.Needs {
		if missing := dataset.Whole(rated.Carrier.Thresholds[rated.Level]) - r.Totals[need]; missing > 0 {
			lacks = append(lacks, fmt.Sprintf("%s more %s", missing, set.Affiliations[need]))
		}
	}
	return fmt.Sprintf("%s for level %d", lists.InWords(lacks), rated.Level+1)
}

func costOf(cards []query.Placed) int {
	cost := 0
	for _, card := range cards {
		cost += card.CostAt(card.State)
	}
	return cost
}

func totalsOf(cards []query.Placed) dataset.Totals {
	var totals dataset.Totals
	for _, card := range cards {
		totals.Add(card.Affiliations, card.ValueAt(card.State))
	}
	return totals
}
