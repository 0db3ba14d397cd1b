package query

import (
	"fmt"
	"strings"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// String puts the query into words that can follow "a deck has", such as
// "HP 5 and Null 1 in 7 cards, at cost 80 or less".
func (q Query) String() string { return Describe(&q, GoalsInWords(&q), AsSolve) }

// Describe is [Query.String] for any reading, given the words for the skills.
func Describe(q *Query, skills string, reading Reading) string {
	size, filtered := lists.Counted(q.Size, "card"), "fillers"
	if reading == AsBest {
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
	add(len(q.Obtain) > 0, "after obtaining %s", lists.InWords(lists.Map(q.Obtain, Placement.String)))
	add(len(q.Evolve) > 0, "after evolving %s", lists.InWords(lists.Map(q.Evolve, Placement.String)))
	// Such a search keeps the decks that hold evolved copies, if they would do without.
	holdsEvolved := reading == AsSolve && q.Collection != nil
	add(q.BaseOnly && holdsEvolved, "needing no evolved card")
	add(q.BaseOnly && !holdsEvolved, "with no evolved card")
	add(q.NoAwakening, "with no awakened card")
	add(q.MinRarity > dataset.MinRarity, "with %s of %d* or more", filtered, q.MinRarity)
	add(q.MaxRarity < dataset.MaxRarity, "with %s of %d* or less", filtered, q.MaxRarity)
	add(q.MinMatches > 0, "with fillers that match %s", lists.Counted(q.MinMatches, "affiliation"))
	add(len(q.Pins) > 0, "with %s pinned", lists.InWords(lists.Map(q.Pins, Placement.String)))
	add(q.Side != "", "for the %s side", q.Side)
	add(len(q.Avoid) > 0, "avoiding %s", lists.InWords(q.Avoid))
	add(len(q.Ignore) > 0, "ignoring %s", lists.InWords(lists.Map(q.Ignore, dataset.CardID.String)))
	add(len(q.Exclude) > 0, "without %s", lists.InWords(lists.Map(q.Exclude, dataset.CardID.String)))
	return strings.Join(parts, ", ")
}

// GoalsInWords returns "HP 5 and Null 1", or "a skill".
func GoalsInWords(q *Query) string {
	if len(q.Skills) == 0 {
		return "a skill"
	}
	return lists.InWords(lists.Map(q.Skills, func(goal Goal) string { return fmt.Sprintf("%s %d", goal.Skill, goal.Level) }))
}

// WantedInWords names the wanted skills, if there is no level to reach and not every skill is wanted.
func WantedInWords(q *Query, set *dataset.Set) string {
	weights := q.Weights(set)
	if len(q.Skills) > 0 || len(weights) == len(set.Skills) || len(weights) == 0 {
		return GoalsInWords(q)
	}
	var wanted []string
	for _, skill := range set.Skills {
		if weights[skill.Nickname] > 0 {
			wanted = append(wanted, skill.Nickname)
		}
	}
	return lists.Join(wanted, " or ")
}

// A Reading is how a search reads a query.
type Reading int

const (
	// AsSolve fills every slot, and its filters hold only for fillers.
	AsSolve Reading = iota
	// AsBest may leave slots empty, and its filters hold for every card but the pins.
	AsBest
)
