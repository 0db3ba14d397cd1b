// Package cardtext turns Magic: The Gathering cards into text that a neural net
// can learn from, and turns what the net writes back into cards.
//
// It reads and writes the formats of mtgencode. [Read] takes MTGJSON and Scryfall
// files of any size in little memory, and encoded text however broken: a bad card is
// kept, with its fault. [Encode], [Decode] and [Summarize] work on the result.
// The same input and options always give the same bytes.
package cardtext

import (
	"slices"
	"strings"
)

// A Card has one face or more, with the front first.
type Card struct {
	Faces []Face
	// Status and Fault say what is wrong with the card, if anything.
	Status Status
	Fault  string
}

// A Status says how well formed a card is. A higher one is worse.
type Status int

// The statuses.
const (
	Valid Status = iota
	// Invalid cards have fields that cannot be together, or lack one.
	Invalid
	// Unparsed cards have a field that could not be read.
	Unparsed
)

// A Face holds its fields in encoded form.
type Face struct {
	Rarity, Name, Cost          string
	Supertypes, Types, Subtypes string
	Loyalty, PowerToughness     string
	Text                        string

	// printedName is known only for a card from JSON.
	printedName string
	leftovers   []leftover
}

// A leftover is a field of encoded text that had no place.
type leftover struct {
	position int
	// label is 0 for a surplus field.
	label label
	value string
}

func hasType(types, wanted string) bool { return slices.Contains(strings.Fields(types), wanted) }

// rarities are the names of the encoded rarities.
var rarities = map[string]string{"O": "common", "N": "uncommon", "A": "rare", "Y": "mythic rare", special: "special", basicLand: "basic land"}

const special, basicLand = "E", "L"
