package cardjson

import (
	"cmp"
	"slices"
	"strings"
)

// A Set is one product's cards.
type Set struct {
	Name, Code, ReleaseDate string
	// Modern is set from version 5 of MTGJSON on, and for Scryfall.
	Modern  bool
	entries []Entry
}

// An Entry is one face of one printing.
type Entry struct {
	Rarity, ManaCost, Text      string
	Power, Toughness            string
	Supertypes, Types, Subtypes []string
	// Malformed is set if one of the fields has the wrong JSON type.
	Malformed bool

	name, faceName, loyalty, defense string
	layout, number, side             string
	// names lists all faces, in the old layout.
	names      []string
	unofficial bool
}

// Name returns the name of this face alone.
func (e *Entry) Name() string { return cmp.Or(e.faceName, e.name) }

// Loyalty returns the figure in the corner, which on a battle is its defence.
func (e *Entry) Loyalty() string { return cmp.Or(e.loyalty, e.defense) }

func (e *Entry) textField(key []byte) *string {
	switch string(key) {
	case "name":
		return &e.name
	case "faceName":
		return &e.faceName
	case "rarity":
		return &e.Rarity
	case "manaCost":
		return &e.ManaCost
	case "text":
		return &e.Text
	case "power":
		return &e.Power
	case "toughness":
		return &e.Toughness
	case "loyalty":
		return &e.loyalty
	case "defense":
		return &e.defense
	case "layout":
		return &e.layout
	case "number":
		return &e.number
	case "side":
		return &e.side
	}
	return nil
}

func (e *Entry) listField(key []byte) *[]string {
	switch string(key) {
	case "supertypes":
		return &e.Supertypes
	case "types":
		return &e.Types
	case "subtypes":
		return &e.Subtypes
	case "names":
		return &e.names
	}
	return nil
}

// A Printing is a card as one set has it.
type Printing struct {
	// Faces has the front first.
	Faces []*Entry
	// Skipped is set for jokes, digital variants and what is not played from a deck.
	Skipped bool
}

var (
	skippedSets    = []string{"Unglued", "Unhinged", "Celebration"}
	skippedLayouts = []string{"token", "double_faced_token", "emblem", "art_series", "plane", "planar", "scheme", "phenomenon", "vanguard"}
)

// Printings joins the set's entries into cards, in the order of the file.
func (s *Set) Printings() []Printing {
	// Tokens are numbered apart from cards, and so may share a number with one.
	type identity struct {
		card    string
		skipped bool
	}
	printings, places := make([]Printing, 0, len(s.entries)), map[identity]int{}
	for i := range s.entries {
		entry := &s.entries[i]
		id := identity{entry.card(), s.skips(entry)}
		place, known := places[id]
		if !known {
			place, printings = len(printings), append(printings, Printing{Skipped: id.skipped})
		}
		if id.card != "" {
			places[id] = place
		}
		printings[place].Faces = append(printings[place].Faces, entry)
	}
	for _, place := range places {
		printings[place].Faces = inOrderOnce(printings[place].Faces)
	}
	return printings
}

func (s *Set) skips(e *Entry) bool {
	// Outside a set's file, only the name marks a rebalanced card.
	rebalanced := strings.HasPrefix(e.name, "A-")
	return e.unofficial || rebalanced || slices.Contains(skippedSets, s.Name) || slices.Contains(skippedLayouts, e.layout) || slices.Contains(e.Types, "Conspiracy")
}

// card returns what the faces of one card have in common, or "" if this is the only face.
func (e *Entry) card() string {
	if e.layout == "normal" || e.layout == "" {
		return ""
	}
	// The oldest sets have no collector numbers.
	return cmp.Or(strings.TrimSuffix(e.number, e.letter()), strings.Join(e.names, " // "), e.name)
}

// letter returns the one that ends the collector number, or "".
func (e *Entry) letter() string {
	if last := e.number[max(0, len(e.number)-1):]; last >= "a" && last <= "z" || last >= "A" && last <= "Z" {
		return last
	}
	return ""
}

func inOrderOnce(faces []*Entry) []*Entry {
	slices.SortStableFunc(faces, func(a, b *Entry) int {
		return cmp.Or(
			cmp.Compare(cmp.Or(a.side, a.letter()), cmp.Or(b.side, b.letter())),
			cmp.Compare(slices.Index(a.names, a.name), slices.Index(b.names, b.name)))
	})
	seen := map[string]bool{}
	return slices.DeleteFunc(faces, func(face *Entry) bool {
		repeated := seen[face.Name()]
		seen[face.Name()] = true
		return repeated
	})
}
