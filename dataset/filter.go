package dataset

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Filter picks cards. The zero Filter picks all.
type Filter struct {
	// Name holds words that must all be in a card's name, whatever their letter
	// case and accents. It may start with a rarity, as in "4* Kolar".
	Name string
	// Rarity is 0 for any.
	Rarity  int
	MinCost int
	// MaxCost is nil for any.
	MaxCost *int
	// Awakens, if set, is whether the card must be able to awaken or must not.
	Awakens *bool
	// With are affiliations that the card must have. If Exact, it may have no other.
	With  Affiliations
	Exact bool
}

func (f Filter) passesButForName(card Card) bool {
	return (f.Rarity == 0 || card.Rarity == f.Rarity) &&
		card.Cost >= f.MinCost && (f.MaxCost == nil || card.Cost <= *f.MaxCost) &&
		(f.Awakens == nil || card.CanAwaken == *f.Awakens) &&
		card.Affiliations.HasAll(f.With) && (!f.Exact || card.Affiliations == f.With)
}

// Find returns the cards that pass the filter, in the data's order. A card that
// the data lists twice comes once.
func (s *Set) Find(filter Filter) []Card {
	var found []Card
	typed := parseCardID(filter.Name)
	filter.Rarity = cmp.Or(typed.Rarity, filter.Rarity)
	words, seen := strings.Fields(searchable(typed.Name)), map[CardID]bool{}
	for _, card := range s.Cards {
		if !filter.passesButForName(card) || seen[card.CardID] {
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
