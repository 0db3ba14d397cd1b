package dataset

import (
	"fmt"

	"supportdeck/dataset/internal/names"
)

// Warnings returns what is allowed in a set, but likely a slip. They name the
// files of [Set.Files], and the lines there.
func (s *Set) Warnings() Faults {
	var warnings Faults
	warn := func(file string, line int, format string, args ...any) {
		warnings = append(warnings, Fault{file, line, fmt.Sprintf(format, args...)})
	}
	if len(s.Cards) == 0 {
		warn(cardNamesFile, 0, "the set has no card yet")
	}
	if len(s.Skills) == 0 {
		warn(skillNamesFile, 0, "the set has no skill yet")
	}
	var used Affiliations
	seen := map[CardID]bool{}
	for i, card := range s.Cards {
		if seen[card.CardID] {
			warn(cardNamesFile, i+1, "%s is listed twice, and statistics count both", names.Quote(card.String()))
		}
		seen[card.CardID] = true
		used |= card.Affiliations
	}
	for i, name := range s.Affiliations {
		if !used.Has(Affiliation(i)) {
			warn(affiliationsFile, i+1, "no card has the affiliation %s", names.Quote(name))
		}
	}
	const deckSize = 7
	mostReached, line := deckSize*(Whole(MaxRarity)+Tenths(Awakened)), 0
	for _, skill := range s.Skills {
		line++
		if len(skill.Carriers) == 0 {
			warn(levelsFile, line, "%s has no carrier", names.Quote(skill.Name))
		}
		for _, carrier := range skill.Carriers {
			line++
			if Whole(carrier.Thresholds[skill.MaxLevel-1]) > mostReached {
				warn(levelsFile, line, "no deck reaches the last threshold of %s, for no total passes %s", names.Quote(carrier.String()), mostReached)
			}
		}
	}
	return warnings
}
