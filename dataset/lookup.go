package dataset

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset/internal/names"
)

// NameKey returns the same text for names that match. Letter case, accents,
// spaces, punctuation, quotes and brackets make no difference.
//
// Every lookup in this package goes by it. Where several names match, one that is
// exact but for letter case wins. If several still remain, none is chosen.
func NameKey(name string) string { return names.Fold(name) }

// An AmbiguousError is the error for a name that several cards have.
type AmbiguousError struct {
	// Text is the card as it was written.
	Text       string
	Candidates []CardID
}

func (e *AmbiguousError) Error() string {
	lacks := "its rarity"
	if slices.ContainsFunc(e.Candidates, func(card CardID) bool { return !names.Equal(card.Name, e.Candidates[0].Name) }) {
		lacks = "its exact spelling"
	}
	return fmt.Sprintf("%s needs %s: it could be %s", names.Quote(e.Text), lacks, names.Either(labels(e.Candidates)))
}

// An unknownName puts off finding the nearest names, because callers that try
// several readings of a text never show most of their errors.
type unknownName struct {
	kind, name string
	suggest    func() string
}

func (u unknownName) Error() string {
	if names.Tidy(u.name) == "" {
		return fmt.Sprintf("the %s has no name", u.kind)
	}
	return fmt.Sprintf("no %s is called %s%s", u.kind, names.Quote(u.name), u.suggest())
}

// onlyMatch returns the position of the one known name that matches.
func onlyMatch(kind, name string, known []string) (int, error) {
	found := names.Matching(name, known, names.Itself)
	switch len(found) {
	case 0:
		return 0, unknownName{kind, name, func() string { return names.Suggest(name, known) }}
	case 1:
		return slices.Index(known, found[0]), nil
	}
	return 0, fmt.Errorf("%s needs its exact spelling: it could be %s", names.Quote(name), names.Either(found))
}

// findNamed is onlyMatch for things that have names.
func findNamed[T any](kind, name string, things []T, nameOf func(T) string) (found T, err error) {
	known := make([]string, len(things))
	for i, thing := range things {
		known[i] = nameOf(thing)
	}
	at, err := onlyMatch(kind, name, known)
	if err != nil {
		return found, fmt.Errorf("no %s is called %s: use %s", kind, names.Quote(name), names.Either(known))
	}
	return things[at], nil
}

// FindSkill returns the skill whose nickname or full name matches, as [NameKey]
// says. Its error suggests the nearest names.
func (s *Set) FindSkill(name string) (Skill, error) {
	for _, skill := range s.Skills {
		if names.Equal(skill.Nickname, name) || names.Equal(skill.Name, name) {
			return skill, nil
		}
	}
	// These signs divide a list of skills and levels, in which "HP:2" is not "HP 2".
	if strings.ContainsAny(name, ",:=") {
		return Skill{}, unknownName{"skill", name, func() string {
			known, _ := s.skillNames()
			return names.Suggest(name, known)
		}}
	}
	known, skills := s.skillNames()
	at, err := onlyMatch("skill", name, known)
	if err != nil {
		return Skill{}, err
	}
	return skills[at], nil
}

// skillNames returns the skills' nicknames and other names, and the skill of each.
func (s *Set) skillNames() (known []string, skills []Skill) {
	for _, skill := range s.Skills {
		known, skills = append(known, skill.Nickname), append(skills, skill)
		if NameKey(skill.Name) != NameKey(skill.Nickname) {
			known, skills = append(known, skill.Name), append(skills, skill)
		}
	}
	return known, skills
}

// FindAffiliations returns the affiliations whose names match, as [NameKey] says,
// in the order given. Its error suggests the nearest names.
func (s *Set) FindAffiliations(wanted ...string) ([]Affiliation, error) {
	var found []Affiliation
	for _, name := range wanted {
		at, err := onlyMatch("affiliation", name, s.Affiliations)
		if err != nil {
			return found, err
		}
		if !slices.Contains(found, Affiliation(at)) {
			found = append(found, Affiliation(at))
		}
	}
	return found, nil
}

// Card is [Set.FindCard] for a name and a rarity that are apart.
func (s *Set) Card(id CardID) (Card, error) {
	return s.findCard(id, id.written())
}

// FindCard returns the card written as "4* Agen Kolar", or by its name alone if
// only one card has that. Names match as [NameKey] says. If several cards match,
// the error is an [*AmbiguousError]. If none does, it suggests the nearest.
func (s *Set) FindCard(text string) (Card, error) {
	return s.findCard(parseCardID(text), text)
}

func (s *Set) findCard(wanted CardID, text string) (Card, error) {
	if exact := slices.IndexFunc(s.Cards, func(card Card) bool { return card.CardID == wanted }); exact >= 0 {
		return s.Cards[exact], nil
	}
	ofRarity := slices.DeleteFunc(slices.Clone(s.Cards), func(card Card) bool { return !wanted.allowsRarity(card) })
	found := names.Matching(wanted.Name, ofRarity, func(card Card) string { return card.Name })
	var distinct []CardID
	for _, card := range found {
		if !slices.Contains(distinct, card.CardID) {
			distinct = append(distinct, card.CardID)
		}
	}
	switch len(distinct) {
	case 0:
		return Card{}, unknownName{"card", text, func() string { return names.Offer(labels(s.nearestCards(wanted))) }}
	case 1:
		return found[0], nil
	}
	return Card{}, &AmbiguousError{text, distinct}
}

// nearestCards puts the wanted rarity first among cards that are equally near.
func (s *Set) nearestCards(wanted CardID) []CardID {
	var sameRarity, others []CardID
	for _, card := range s.Cards {
		if card.Rarity == wanted.Rarity {
			sameRarity = append(sameRarity, card.CardID)
		} else {
			others = append(others, card.CardID)
		}
	}
	return names.Nearest(wanted.Name, append(sameRarity, others...), func(id CardID) string { return id.Name })
}

func labels(cards []CardID) []string {
	labels := make([]string, len(cards))
	for i, card := range cards {
		labels[i] = card.String()
	}
	return labels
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
