package cards

import (
	"errors"
	"fmt"
	"slices"

	"supportdeck/dataset"
)

// Found are the cards that pass a search field, the likeliest first.
type Found struct {
	Cards []dataset.Card
	// named is how many of them the text names in full.
	named int
}

// Search returns the cards that pass a filter.
func Search(set *dataset.Set, filter dataset.Filter) Found {
	found, named := set.Search(filter)
	return Found{found, named}
}

// Meant returns the card that Enter takes. It never chooses among cards of one name.
func (f Found) Meant() (dataset.Card, error) {
	if len(f.Cards) == 0 {
		return dataset.Card{}, errors.New("no card has that in its name")
	}
	first := f.Cards[0]
	isNamesake := func(card dataset.Card) bool { return dataset.NameKey(card.Name) == dataset.NameKey(first.Name) }
	if f.named != 1 && slices.ContainsFunc(f.Cards[1:], isNamesake) {
		return dataset.Card{}, fmt.Errorf("several cards are called %s. Choose one, or type its rarity first, as in %d*", first.Name, first.Rarity)
	}
	return first, nil
}
