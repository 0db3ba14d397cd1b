package solver

import (
	"fmt"
	"strings"

	"supportdeck/dataset"
)

// String puts the query into words that can follow "a deck has", such as
// "HP 5 and Null 1 in 7 cards, at cost 80 or less".
func (q Query) String() string { return q.inWords(q.goalsInWords(), solveRules) }

func (q Query) inWords(skills string, rules rules) string {
	size, filtered := counted(q.Size, "card"), "fillers"
	if rules == bestRules {
		size, filtered = "up to "+size, "cards"
	}
	parts := []string{skills + " in " + size}
	add := func(applies bool, format string, args ...any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(q.Capped(), "at cost %d or less", q.MaxCost)
	add(q.Collection != nil, "from the collection")
	add(len(q.Obtain) > 0, "after obtaining %s", inWords(mapped(q.Obtain, Placement.String)))
	add(len(q.Evolve) > 0, "after evolving %s", inWords(mapped(q.Evolve, Placement.String)))
	// Such a search keeps the decks that hold evolved copies, if they would do without.
	holdsEvolved := rules == solveRules && q.Collection != nil
	add(q.BaseOnly && holdsEvolved, "needing no evolved card")
	add(q.BaseOnly && !holdsEvolved, "with no evolved card")
	add(q.NoAwakening, "with no awakened card")
	add(q.MinRarity > dataset.MinRarity, "with %s of %d* or more", filtered, q.MinRarity)
	add(q.MaxRarity < dataset.MaxRarity, "with %s of %d* or less", filtered, q.MaxRarity)
	add(q.MinMatches > 0, "with fillers that match %s", counted(q.MinMatches, "affiliation"))
	add(len(q.Pins) > 0, "with %s pinned", inWords(mapped(q.Pins, Placement.String)))
	add(q.Side != "", "for the %s side", q.Side)
	add(len(q.Avoid) > 0, "avoiding %s", inWords(q.Avoid))
	add(len(q.Ignore) > 0, "ignoring %s", inWords(mapped(q.Ignore, dataset.CardID.String)))
	add(len(q.Exclude) > 0, "without %s", inWords(mapped(q.Exclude, dataset.CardID.String)))
	return strings.Join(parts, ", ")
}

func (q Query) goalsInWords() string {
	if len(q.Skills) == 0 {
		return "a skill"
	}
	return inWords(mapped(q.Skills, func(goal Goal) string { return fmt.Sprintf("%s %d", goal.Skill, goal.Level) }))
}

// wantedInWords names the wanted skills, if there is no level to reach and not every skill is wanted.
func (q Query) wantedInWords(set *dataset.Set) string {
	weights := q.Weights(set)
	if len(q.Skills) > 0 || len(weights) == len(set.Skills) || len(weights) == 0 {
		return q.goalsInWords()
	}
	var wanted []string
	for _, skill := range set.Skills {
		if weights[skill.Nickname] > 0 {
			wanted = append(wanted, skill.Nickname)
		}
	}
	return joined(wanted, " or ")
}

// inWords returns "a, b and c".
func inWords(list []string) string { return joined(list, " and ") }

func joined(list []string, last string) string {
	if len(list) < 2 {
		return strings.Join(list, "")
	}
	return strings.Join(list[:len(list)-1], ", ") + last + list[len(list)-1]
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
