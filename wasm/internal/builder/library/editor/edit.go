package editor

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"supportdeck/dataset"
)

// An edit changes a copy of a set, and keeps its bits, references and order right. It
// refuses only what would leave a reference dangling; all other rules are those of reading the set.
type edit func(*dataset.Set) error

// apply returns the files of the edited set, and leaves the given one as it is.
func apply(set *dataset.Set, change edit) (dataset.Files, error) {
	edited := &dataset.Set{Affiliations: slices.Clone(set.Affiliations), Cards: slices.Clone(set.Cards), Skills: slices.Clone(set.Skills), Notes: set.Notes}
	for i := range edited.Skills {
		edited.Skills[i].Carriers = slices.Clone(edited.Skills[i].Carriers)
	}
	if err := change(edited); err != nil {
		return nil, err
	}
	files, err := edited.Sorted().Files()
	// The files are not the user's to see here, so only the cause is of use.
	if faults, placed := errors.AsType[dataset.Faults](err); placed {
		return nil, errors.New(faults[0].Cause)
	}
	return files, err
}

func eachCarrier(set *dataset.Set, visit func(*dataset.Skill, *dataset.Carrier)) {
	for i := range set.Skills {
		for j := range set.Skills[i].Carriers {
			visit(&set.Skills[i], &set.Skills[i].Carriers[j])
		}
	}
}

// putCard replaces a card, or adds one if old is the zero ID.
func putCard(old dataset.CardID, card dataset.Card) edit {
	return func(set *dataset.Set) error {
		if other, err := set.Card(card.CardID); err == nil && other.CardID != old {
			return fmt.Errorf("the set already has %s", other)
		}
		eachCarrier(set, func(_ *dataset.Skill, carrier *dataset.Carrier) {
			if carrier.CardID == old {
				carrier.Card = card
			}
		})
		for i := range set.Cards {
			if set.Cards[i].CardID == old {
				set.Cards[i] = card
			}
		}
		if !slices.Contains(set.Cards, card) {
			set.Cards = append(set.Cards, card)
		}
		return nil
	}
}

// removeCard removes a card that carries no skill.
func removeCard(card dataset.CardID) edit {
	return func(set *dataset.Set) error {
		if skills := set.SkillsOf(card); len(skills) > 0 {
			return fmt.Errorf("%s carries %s; take it off that skill first", card, skills[0].Name)
		}
		*set = *set.Without([]dataset.CardID{card})
		return nil
	}
}

// putAffiliation renames an affiliation, or adds one if old is "".
func putAffiliation(old, name string) edit {
	return func(set *dataset.Set) error {
		if found, err := set.FindAffiliations(name); err == nil && set.Affiliations[found[0]] != old {
			return fmt.Errorf("the set already has %s", name)
		}
		if strings.Contains(name, ",") {
			return errors.New("an affiliation's name cannot hold a comma")
		}
		set.Affiliations = put(set.Affiliations, slices.Index(set.Affiliations, old), name)
		return nil
	}
}

// removeAffiliation takes an affiliation that no carrier needs out of the set
// and its cards. Each later one moves down a bit.
func removeAffiliation(name string) edit {
	return func(set *dataset.Set) error {
		found, err := set.FindAffiliations(name)
		if err != nil {
			return err
		}
		gone := found[0]
		earlier := dataset.AffiliationsOf(gone) - 1
		without := func(all dataset.Affiliations) dataset.Affiliations { return all&earlier | all>>1&^earlier }
		set.Affiliations = slices.Delete(set.Affiliations, int(gone), int(gone)+1)
		for i := range set.Cards {
			set.Cards[i].Affiliations = without(set.Cards[i].Affiliations)
		}
		eachCarrier(set, func(skill *dataset.Skill, carrier *dataset.Carrier) {
			if slices.Contains(carrier.Needs, gone) {
				err = fmt.Errorf("%s needs %s for %s; change that first", carrier, name, skill.Name)
			}
			carrier.Affiliations, carrier.Needs = without(carrier.Affiliations), slices.Clone(carrier.Needs)
			for i, need := range carrier.Needs {
				if need > gone {
					carrier.Needs[i]--
				}
			}
		})
		return err
	}
}

// putSkill replaces the skill with the old nickname, or adds one if that is "".
func putSkill(old string, skill dataset.Skill, notes skillNotes, effects []string) edit {
	return func(set *dataset.Set) error {
		for _, name := range []string{skill.Name, skill.Nickname} {
			if other, err := set.FindSkill(name); err == nil && other.Nickname != old {
				return fmt.Errorf("%s already names another skill", name)
			}
		}
		set.Skills = put(set.Skills, slices.IndexFunc(set.Skills, func(s dataset.Skill) bool { return s.Nickname == old }), skill)
		renameInNotes(set, old, skill.Nickname)
		notes.put(set, skill, effects)
		return nil
	}
}

// removeSkill removes a skill. Its carriers stay as cards.
func removeSkill(nickname string) edit {
	return func(set *dataset.Set) error {
		set.Skills = slices.DeleteFunc(set.Skills, func(s dataset.Skill) bool { return s.Nickname == nickname })
		renameInNotes(set, nickname, "")
		return nil
	}
}

// renameInNotes takes "" to drop what is noted of the skill. The notes are a copy afterwards.
func renameInNotes(set *dataset.Set, from, to string) {
	set.Notes = set.Notes.Renamed(func(nickname string) string {
		if nickname == from {
			return to
		}
		return nickname
	})
}

// put replaces the element at a position, or appends if that is negative.
func put[T any](list []T, at int, element T) []T {
	if at < 0 {
		return append(list, element)
	}
	list[at] = element
	return list
}
