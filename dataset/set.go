// Package dataset holds a card set: its affiliations, cards and skills, and
// the rules that give a card its value and a carrier its level.
//
// [Parse] reads a set from the text of its six files and checks it in full. A
// set that it returns is safe to search. To open a folder or a zip, in any
// encoding, use package supportdeck/dataset/userfile.
package dataset

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset/internal/names"
)

// The limits of a card set. [Parse] refuses a set that passes one.
const (
	MaxAffiliations = 64
	MaxCards        = 50_000
	MaxSkills       = 64
	MaxCarriers     = 32 // of one skill
	MaxLevels       = 10
	MaxNeeds        = 3     // of one carrier
	MaxNumber       = 9_999 // a cost or a threshold
	MaxFileBytes    = 8 << 20
)

// A Set is one edition of the card data. Treat it as read-only: searches share it.
type Set struct {
	// Affiliations are the names of the affiliations, indexed by [Affiliation].
	Affiliations []string
	// Cards are in the data's order. A card listed twice there is here twice.
	Cards  []Card
	Skills []Skill
}

// Names returns the names of the affiliations, in the data's order.
func (s *Set) Names(affiliations Affiliations) []string {
	return s.NamesOf(slices.Collect(affiliations.All()))
}

// NamesOf returns the names of the affiliations, in the order given.
func (s *Set) NamesOf(affiliations []Affiliation) []string {
	listed := make([]string, len(affiliations))
	for i, affiliation := range affiliations {
		listed[i] = s.Affiliations[affiliation]
	}
	return listed
}

// FindSkill returns the skill with that nickname or full name, in any letter
// case. Its error suggests the nearest names.
func (s *Set) FindSkill(name string) (Skill, error) {
	var known []string
	key := names.Key(name)
	for _, skill := range s.Skills {
		if names.Key(skill.Nickname) == key || names.Key(skill.Name) == key {
			return skill, nil
		}
		known = append(known, skill.Nickname, skill.Name)
	}
	return Skill{}, unknownName{"skill", name, func() string { return names.Suggest(name, known) }}
}

// FindAffiliations returns the affiliations with those names, in any letter case
// and in the order given. Its error suggests the nearest names.
func (s *Set) FindAffiliations(wanted ...string) ([]Affiliation, error) {
	var found []Affiliation
	for _, name := range wanted {
		at := slices.IndexFunc(s.Affiliations, func(known string) bool { return names.Equal(known, name) })
		if at < 0 {
			return found, unknownName{"affiliation", name, func() string { return names.Suggest(name, s.Affiliations) }}
		}
		if !slices.Contains(found, Affiliation(at)) {
			found = append(found, Affiliation(at))
		}
	}
	return found, nil
}

// SkillsOf returns the skills that a card carries, each with that card as its only carrier.
func (s *Set) SkillsOf(card CardID) []Skill {
	var carried []Skill
	for _, skill := range s.Skills {
		if at := slices.IndexFunc(skill.Carriers, func(carrier Carrier) bool { return carrier.CardID == card }); at >= 0 {
			skill.Carriers = skill.Carriers[at : at+1]
			carried = append(carried, skill)
		}
	}
	return carried
}

// An unknownName puts off finding the nearest names, because callers that try
// several readings of a text never show most of their errors.
type unknownName struct {
	kind, name string
	suggest    func() string
}

func (u unknownName) Error() string {
	return fmt.Sprintf("no %s is called %s%s", u.kind, names.Quote(u.name), u.suggest())
}

// Card returns the card with that identity, in any letter case. Its error
// suggests the nearest cards.
func (s *Set) Card(id CardID) (Card, error) {
	return s.findCard(id, id.String())
}

// FindCard returns the card written as "4* Agen Kolar", or by its name alone
// if only one rarity has that name. Letter case does not matter. Its error
// suggests the nearest cards.
func (s *Set) FindCard(text string) (Card, error) {
	return s.findCard(parseCardID(text), text)
}

// findCard takes any rarity if the wanted one is 0.
func (s *Set) findCard(wanted CardID, text string) (Card, error) {
	if exact := slices.IndexFunc(s.Cards, func(card Card) bool { return card.CardID == wanted }); exact >= 0 {
		return s.Cards[exact], nil
	}
	var found []Card
	key := names.Key(wanted.Name)
	for _, card := range s.Cards {
		if (wanted.Rarity == 0 || wanted.Rarity == card.Rarity) &&
			names.Key(card.Name) == key && !slices.Contains(found, card) {
			found = append(found, card)
		}
	}
	switch len(found) {
	case 0:
		return Card{}, unknownName{"card", text, func() string { return suggestCards(wanted, s.Cards) }}
	case 1:
		return found[0], nil
	}
	choices := make([]string, len(found))
	for i, card := range found {
		choices[i] = card.String()
	}
	return Card{}, fmt.Errorf("%s needs its rarity: it could be %s", names.Quote(text), names.Either(choices))
}

// Without returns the set as if the cards were not in it. A skill stays even
// if it loses its last carrier.
func (s *Set) Without(cards []CardID) *Set {
	if len(cards) == 0 {
		return s
	}
	rest := &Set{Affiliations: s.Affiliations, Skills: slices.Clone(s.Skills)}
	rest.Cards = slices.DeleteFunc(slices.Clone(s.Cards), func(card Card) bool {
		return slices.Contains(cards, card.CardID)
	})
	for i, skill := range s.Skills {
		rest.Skills[i].Carriers = slices.DeleteFunc(slices.Clone(skill.Carriers), func(carrier Carrier) bool {
			return slices.Contains(cards, carrier.CardID)
		})
	}
	return rest
}

// parseCardID splits a rarity off the front of text. The rarity is 0 if there is none.
func parseCardID(text string) CardID {
	for _, star := range []string{"*", "★"} {
		prefix, name, found := strings.Cut(text, star)
		if rarity, err := strconv.Atoi(strings.TrimSpace(prefix)); found && err == nil && rarity > 0 {
			return CardID{Name: names.Tidy(name), Rarity: rarity}
		}
	}
	return CardID{Name: names.Tidy(text)}
}

// suggestCards puts the wanted rarity first among cards that are equally near.
func suggestCards(wanted CardID, cards []Card) string {
	sameRarity := slices.DeleteFunc(slices.Clone(cards), func(card Card) bool { return card.Rarity != wanted.Rarity })
	return names.SuggestFunc(wanted.Name, append(sameRarity, cards...), func(card Card) string { return card.Name }, Card.String)
}
