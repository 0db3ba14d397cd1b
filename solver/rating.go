package solver

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
)

// A Placed is a real card in a state that it can reach.
type Placed struct {
	dataset.Card
	State dataset.State
}

// Placement returns the card's name and state.
func (p Placed) Placement() Placement { return Placement{p.CardID, p.State} }

// ParseCards reads a deck of named cards, each as [ParsePlacement] does. With an
// error, it still returns the cards that it could read.
func ParseCards(set *dataset.Set, texts []string) ([]Placed, error) {
	var cards []Placed
	var errs []error
	if len(texts) > MaxSize {
		texts, errs = texts[:MaxSize], append(errs, fmt.Errorf("a deck holds at most %d cards, not %d", MaxSize, len(texts)))
	}
	for _, text := range texts {
		placement, err := ParsePlacement(set, text)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		card, err := placement.Resolve(set)
		cards, errs = append(cards, card), append(errs, err)
	}
	return cards, errors.Join(errs...)
}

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
func Rate(set *dataset.Set, cards []Placed) Rating {
	rating := Rating{Cost: costOf(cards), Totals: totalsOf(cards)}
	for i := range set.Skills {
		best := RatedSkill{Skill: &set.Skills[i], Level: -1}
		for _, carrier := range best.Skill.Carriers {
			if !slices.ContainsFunc(cards, func(card Placed) bool { return card.Card == carrier.Card }) {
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

// Levels returns the level of each of [Rating.Skills], by nickname.
func (r Rating) Levels() []Goal {
	levels := make([]Goal, len(r.Skills))
	for i, rated := range r.Skills {
		levels[i] = Goal{rated.Skill.Nickname, rated.Level}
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
	return fmt.Sprintf("%s for level %d", inWords(lacks), rated.Level+1)
}

func costOf(cards []Placed) int {
	cost := 0
	for _, card := range cards {
		cost += card.CostAt(card.State)
	}
	return cost
}

func totalsOf(cards []Placed) dataset.Totals {
	var totals dataset.Totals
	for _, card := range cards {
		totals.Add(card.Affiliations, card.ValueAt(card.State))
	}
	return totals
}
