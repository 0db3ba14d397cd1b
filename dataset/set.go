// Package dataset holds a card set: its affiliations, cards and skills, and
// the rules that give a card its value and a carrier its level.
//
// [Parse] reads a set from the text of its six files and its [Notes], and checks it in
// full. A set that it returns is safe to search. To open a folder or a zip, in any
// encoding, use package supportdeck/dataset/userfile.
package dataset

import "slices"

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
	Notes  Notes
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

// Without returns the set as if the cards were not in it. A skill stays even
// if it loses its last carrier.
func (s *Set) Without(cards []CardID) *Set {
	if len(cards) == 0 {
		return s
	}
	rest := &Set{Affiliations: s.Affiliations, Skills: slices.Clone(s.Skills), Notes: s.Notes}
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
