package dataset

import (
	"slices"

	"supportdeck/dataset/internal/names"
)

// A cardIndex finds a set's cards by name.
type cardIndex struct {
	set *Set
	// positions are in set.Cards, by NameKey. A card that is listed twice has its first.
	positions map[string][]int
}

func (s *Set) index() cardIndex {
	positions := make(map[string][]int, len(s.Cards))
	seen := make(map[CardID]bool, len(s.Cards))
	for i, card := range s.Cards {
		if !seen[card.CardID] {
			seen[card.CardID] = true
			key := NameKey(card.Name)
			positions[key] = append(positions[key], i)
		}
	}
	return cardIndex{s, positions}
}

// named returns the positions of the cards that match. Rarity 0 is any rarity.
func (x cardIndex) named(id CardID) []int {
	found := slices.DeleteFunc(slices.Clone(x.positions[NameKey(id.Name)]), func(position int) bool {
		return !id.allowsRarity(x.set.Cards[position])
	})
	if len(found) < 2 {
		return found
	}
	return names.Matching(id.Name, found, func(position int) string { return x.set.Cards[position].Name })
}

// has reports whether some card's name matches.
func (x cardIndex) has(name string) bool { return x.positions[NameKey(name)] != nil }

// hasExactly reports whether some card has the name, but for letter case.
func (x cardIndex) hasExactly(name string) bool {
	return slices.ContainsFunc(x.positions[NameKey(name)], func(position int) bool { return names.Equal(x.set.Cards[position].Name, name) })
}

func (x cardIndex) ids(positions []int) []CardID {
	ids := make([]CardID, len(positions))
	for i, position := range positions {
		ids[i] = x.set.Cards[position].CardID
	}
	return ids
}
