package dataset

import (
	"fmt"
	"slices"
	"strings"

	"supportdeck/dataset/internal/names"
)

// A Diff says how one set differs from an older one. Things are matched by name,
// so their order and the bits of affiliations make no difference.
type Diff struct {
	// Carriers are where thresholds change.
	Cards, Profiles, Affiliations, Skills, Carriers, Notes Changes
}

// Changes are those to one kind of thing.
type Changes struct {
	New, Changed, Removed []Change
}

// A Change names a thing, and describes it in each set that has it.
type Change struct{ Name, Before, After string }

// String puts the change into words.
func (c Change) String() string {
	switch {
	case c.Before != "" && c.After != "":
		return fmt.Sprintf("%s: %s → %s", c.Name, c.Before, c.After)
	case c.Before+c.After == "":
		return c.Name
	}
	return c.Name + ": " + c.Before + c.After
}

// Compare returns what is new, changed and removed in the newer set.
func Compare(older, newer *Set) Diff {
	compare := func(describe func(*Set) []description) Changes { return changes(describe(older), describe(newer)) }
	return Diff{
		Cards:        compare(describeCards),
		Profiles:     compare(describeProfiles),
		Affiliations: compare(describeAffiliations),
		Skills:       compare(describeSkills),
		Carriers:     compare(describeCarriers),
		Notes:        compare(describeNotes),
	}
}

// A description is a thing's name, and the facts about it that may change.
type description struct {
	name  string
	facts []string
}

func changes(older, newer []description) Changes {
	var c Changes
	before, after := map[string]description{}, map[string]bool{}
	for _, thing := range older {
		before[names.Key(thing.name)] = thing
	}
	for _, thing := range newer {
		old, known := before[names.Key(thing.name)]
		after[names.Key(thing.name)] = true
		var was, is []string
		for i, fact := range thing.facts {
			if known && !names.Equal(old.facts[i], fact) {
				was, is = append(was, old.facts[i]), append(is, fact)
			}
		}
		if !known {
			c.New = append(c.New, Change{Name: thing.name, After: strings.Join(thing.facts, "; ")})
		} else if len(is) > 0 {
			c.Changed = append(c.Changed, Change{thing.name, strings.Join(was, "; "), strings.Join(is, "; ")})
		}
	}
	for _, thing := range older {
		if !after[names.Key(thing.name)] {
			c.Removed = append(c.Removed, Change{Name: thing.name, Before: strings.Join(thing.facts, "; ")})
		}
	}
	return c
}

// alphabetical is the same in two sets that number their affiliations differently.
func (s *Set) alphabetical(affiliations Affiliations) string {
	if affiliations == 0 {
		return "no affiliation"
	}
	return strings.Join(slices.Sorted(slices.Values(s.Names(affiliations))), ", ")
}

func describeCards(s *Set) (things []description) {
	for _, card := range s.Find(Filter{}) {
		awakening := "cannot awaken"
		if card.CanAwaken {
			awakening = "can awaken"
		}
		things = append(things, description{card.String(), []string{fmt.Sprint("cost ", card.Cost), s.alphabetical(card.Affiliations), awakening}})
	}
	return things
}

func describeProfiles(s *Set) (things []description) {
	for _, profile := range s.Profiles() {
		things = append(things, description{name: fmt.Sprintf("%d* %s", profile.Rarity, s.alphabetical(profile.Affiliations))})
	}
	return things
}

func describeAffiliations(s *Set) (things []description) {
	for _, name := range s.Affiliations {
		things = append(things, description{name: name})
	}
	return things
}

func describeSkills(s *Set) (things []description) {
	for _, skill := range s.Skills {
		things = append(things, description{skill.Nickname, []string{skill.Name, fmt.Sprint("up to level ", skill.MaxLevel)}})
	}
	return things
}

func describeCarriers(s *Set) (things []description) {
	for _, skill := range s.Skills {
		for _, carrier := range skill.Carriers {
			things = append(things, description{fmt.Sprintf("%s on %s", skill.Nickname, carrier), []string{
				"needs " + s.alphabetical(AffiliationsOf(carrier.Needs...)),
				"thresholds " + carrier.ThresholdsText(),
			}})
		}
	}
	return things
}

func describeNotes(s *Set) (things []description) {
	add := func(name string, facts ...string) { things = append(things, description{name, facts}) }
	for _, skill := range s.Skills {
		if texts := s.Notes.Effects[skill.Nickname]; texts != nil {
			add("effect of "+skill.Nickname, strings.Join(slices.Compact(slices.Clone(texts)), " / "))
		}
	}
	for _, pair := range s.Notes.Opposed {
		slices.Sort(pair[:])
		add(pair.String() + " are opposed")
	}
	for _, side := range s.Notes.Sides {
		add("side "+side.Name, side.Skill)
	}
	for i, preset := range s.Notes.Presets {
		add("preset "+preset.Name, strings.Trim(fmt.Sprint(preset.Wants), "[]"), fmt.Sprint("in place ", i+1))
	}
	if s.Notes.Source != "" {
		add("source", strings.TrimSpace(s.Notes.Source+" "+s.Notes.Link))
	}
	return things
}

// A Section is one kind of change to one kind of thing, such as "New cards".
type Section struct {
	Title   string
	Changes []Change
}

// Sections returns the parts of the diff that have any change.
func (d Diff) Sections() []Section {
	var sections []Section
	add := func(things string, c Changes) {
		sections = append(sections, Section{"New " + things, c.New}, Section{"Changed " + things, c.Changed}, Section{"Removed " + things, c.Removed})
	}
	add("cards", d.Cards)
	add("profiles", d.Profiles)
	add("affiliations", d.Affiliations)
	add("skills", d.Skills)
	add("carriers", d.Carriers)
	add("notes", d.Notes)
	return slices.DeleteFunc(sections, func(section Section) bool { return len(section.Changes) == 0 })
}
