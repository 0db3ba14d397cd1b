package dataset

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Filter picks cards. The zero Filter picks all.
type Filter struct {
	// Name holds words that must all be in a card's name, whatever their letter
	// case and accents.
	Name string
	// Rarity is 0 for any.
	Rarity int
}

// Find returns the cards that pass the filter, in the data's order. A card that
// the data lists twice comes once.
func (s *Set) Find(filter Filter) []Card {
	var found []Card
	words, seen := strings.Fields(searchable(filter.Name)), map[CardID]bool{}
	for _, card := range s.Cards {
		if filter.Rarity != 0 && card.Rarity != filter.Rarity || seen[card.CardID] {
			continue
		}
		if len(words) > 0 {
			name := searchable(card.Name)
			if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) }) {
				continue
			}
		}
		found, seen[card.CardID] = append(found, card), true
	}
	return found
}

func searchable(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}
