package dataset

import (
	"cmp"
	"slices"
	"strings"

	"supportdeck/dataset/internal/names"
)

// A Filter picks cards. The zero Filter picks all.
type Filter struct {
	// Name holds words that must all be in a card's name, compared as [NameKey]
	// says. It may start with a rarity, as in "4* Kolar". Text without a letter or
	// a digit, such as "[", is looked for as it stands.
	Name string
	// Rarity, MinRarity and MaxRarity are 0 for any.
	Rarity  int
	MinCost int
	// MaxCost is nil for any.
	MaxCost *int
	// Awakens, if set, is whether the card must be able to awaken or must not.
	Awakens *bool
	// With are affiliations that the card must have. If Exact, it may have no other.
	With  Affiliations
	Exact bool

	MinRarity, MaxRarity int
}

func (f Filter) passesButForName(card Card) bool {
	return (f.Rarity == 0 || card.Rarity == f.Rarity) &&
		card.Rarity >= f.MinRarity && (f.MaxRarity == 0 || card.Rarity <= f.MaxRarity) &&
		card.Cost >= f.MinCost && (f.MaxCost == nil || card.Cost <= *f.MaxCost) &&
		(f.Awakens == nil || card.CanAwaken == *f.Awakens) &&
		card.Affiliations.HasAll(f.With) && (!f.Exact || card.Affiliations == f.With)
}

// Find returns the cards that pass the filter, in the data's order. A card that
// the data lists twice comes once.
func (s *Set) Find(filter Filter) []Card {
	seen := map[CardID]bool{}
	return slices.DeleteFunc(s.passing(filter), func(card Card) bool {
		repeated := seen[card.CardID]
		seen[card.CardID] = true
		return repeated
	})
}

// Repeats returns how many of the data's rows that pass the filter list a card
// again. Statistics count those rows, and [Set.Find] leaves them out.
func (s *Set) Repeats(filter Filter) int { return len(s.passing(filter)) - len(s.Find(filter)) }

// Search is [Set.Find] for a search field. It also returns how many of the cards
// the filter's Name names in full, and those come first. So 1 means that the first
// card is the one meant, and more that the user must choose among so many.
// Next come the names that start as typed, and then the rest.
func (s *Set) Search(filter Filter) (found []Card, named int) {
	typed := parseCardID(filter.Name).Name
	all := s.Find(filter)
	whole := names.Matching(typed, all, func(card Card) string { return card.Name })
	key := NameKey(typed)
	var starting, rest []Card
	for _, card := range all {
		switch {
		case slices.Contains(whole, card):
		case strings.HasPrefix(NameKey(card.Name), key):
			starting = append(starting, card)
		default:
			rest = append(rest, card)
		}
	}
	return slices.Concat(whole, starting, rest), len(whole)
}

// passing returns the data's rows that pass the filter.
func (s *Set) passing(filter Filter) []Card {
	typed := parseCardID(filter.Name)
	filter.Rarity = cmp.Or(typed.Rarity, filter.Rarity)
	form := names.Letters
	if names.Letters(typed.Name) == "" {
		form = names.Key
	}
	words := strings.Fields(typed.Name)
	for i, word := range words {
		words[i] = form(word)
	}
	var found []Card
	for _, card := range s.Cards {
		if filter.passesButForName(card) && (len(words) == 0 || holdsAll(form(card.Name), words)) {
			found = append(found, card)
		}
	}
	return found
}

func holdsAll(name string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(name, word) })
}
