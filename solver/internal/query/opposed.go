package query

import (
	"cmp"
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// The methods here take a query that spells names as the set does, as that of [ParseQuery] does.

// Opposed returns the pairs of skills of which a deck may not hold carriers of both. Those are
// the set's, but for each of which the query asks for both skills, by levels or pins.
func (q Query) Opposed(set *dataset.Set) []dataset.Pair {
	if q.AllowOpposed {
		return nil
	}
	lifted := func(pair dataset.Pair) bool {
		// A program may have taken a skill out of the set, and left its notes.
		gone := min(SkillIndex(set, pair[0]), SkillIndex(set, pair[1])) < 0
		return gone || q.AsksFor(set, pair[0]) && q.AsksFor(set, pair[1])
	}
	return slices.DeleteFunc(slices.Clone(set.Notes.Opposed), lifted)
}

// HeldPairs is described at solver.HeldPairs.
func HeldPairs(pairs []dataset.Pair, levels []Goal) []dataset.Pair {
	holds := func(skill string) bool {
		return slices.ContainsFunc(levels, func(goal Goal) bool { return goal.Skill == skill })
	}
	var held []dataset.Pair
	for _, pair := range pairs {
		if holds(pair[0]) && holds(pair[1]) {
			held = append(held, pair)
		}
	}
	return held
}

// Avoided returns the skills of Avoid, and those of the other sides that are not asked for.
func (q Query) Avoided(set *dataset.Set) []string {
	avoided := slices.Clone(q.Avoid)
	for _, side := range set.Notes.Sides {
		if q.Side != "" && side.Name != q.Side && !q.AsksFor(set, side.Skill) {
			avoided = append(avoided, side.Skill)
		}
	}
	return avoided
}

// AsksFor reports whether the query has a level of the skill to reach, or pins one of its carriers.
func (q Query) AsksFor(set *dataset.Set, nickname string) bool {
	carries := func(pin Placement) bool { return slices.Contains(CarriersOf(set, []string{nickname}), pin.Card) }
	return q.Level(nickname) > 0 || slices.ContainsFunc(q.Pins, carries)
}

// AskedFor returns each skill that [Query.AsksFor] holds for.
func AskedFor(q *Query, set *dataset.Set) []string {
	var asked []string
	for _, skill := range set.Skills {
		if q.AsksFor(set, skill.Nickname) {
			asked = append(asked, skill.Nickname)
		}
	}
	return asked
}

// Kept returns those of a deck's levels that a deck for the query can keep. It leaves out
// the avoided skills, and one skill of each opposed pair. That is the one that the
// query does not ask for, or else the one that scores less, or else the lower one.
func (q Query) Kept(set *dataset.Set, levels []Goal) []Goal {
	avoided, opposed, weights := q.Avoided(set), q.Opposed(set), q.Weights(set)
	present := AskedFor(&q, set)
	share := func(goal Goal) int { return goal.Level * ScoreUnit / set.Skills[SkillIndex(set, goal.Skill)].MaxLevel }
	byWorth := slices.Clone(levels)
	lists.SortBy(byWorth, func(a, b Goal) int {
		return cmp.Or(weights[b.Skill]*share(b)-weights[a.Skill]*share(a), share(b)-share(a))
	})
	for _, goal := range byWorth {
		if goal.Level > 0 && !slices.Contains(avoided, goal.Skill) && Opposite(opposed, goal.Skill, present) == "" {
			present = append(present, goal.Skill)
		}
	}
	return slices.DeleteFunc(slices.Clone(levels), func(goal Goal) bool { return goal.Level == 0 || !slices.Contains(present, goal.Skill) })
}

// Opposite returns the first of some skills that is opposed to a skill, or "".
func Opposite(pairs []dataset.Pair, skill string, among []string) string {
	for _, other := range among {
		if slices.Contains(pairs, dataset.Pair{skill, other}) || slices.Contains(pairs, dataset.Pair{other, skill}) {
			return other
		}
	}
	return ""
}

func (q Query) checkAvoided(set *dataset.Set) error {
	for _, skill := range q.Avoid {
		switch {
		case q.Level(skill) > 0:
			return fmt.Errorf("%s is both asked for and avoided", skill)
		case q.AsksFor(set, skill):
			return fmt.Errorf("%s is avoided, but a pinned card carries it", skill)
		}
	}
	return nil
}

// Excluded returns the cards of Exclude, and the carriers of the avoided skills.
func Excluded(q *Query, set *dataset.Set) []dataset.CardID {
	return slices.Concat(q.Exclude, CarriersOf(set, q.Avoided(set)))
}

// CarriersOf returns those of some skills.
func CarriersOf(set *dataset.Set, nicknames []string) []dataset.CardID {
	var cards []dataset.CardID
	for _, skill := range set.Skills {
		if slices.Contains(nicknames, skill.Nickname) {
			cards = append(cards, lists.Map(skill.Carriers, func(carrier dataset.Carrier) dataset.CardID { return carrier.CardID })...)
		}
	}
	return cards
}
