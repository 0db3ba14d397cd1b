// Package card describes a Weiß Schwarz card, and reads the abilities that the engine plays.
package card

import (
	"supportdeck/tools/duel/internal/ability"
	"supportdeck/tools/duel/internal/grammar"
)

// Type is what kind of card it is.
type Type uint8

// The types of card.
const (
	Character Type = iota + 1
	Event
	Climax
)

// Types has the types by name.
var Types = map[string]Type{"character": Character, "event": Event, "climax": Climax}

// Colours is a set of colours. A card has one.
type Colours uint8

// The colours.
const (
	Yellow Colours = 1 << iota
	Green
	Red
	Blue
	Purple
)

// ColourNames has the colours by name.
var ColourNames = map[string]Colours{"yellow": Yellow, "green": Green, "red": Red, "blue": Blue, "purple": Purple}

// Icon is a trigger icon, in capitals.
type Icon string

// The icons that the engine plays.
const (
	Soul     Icon = "SOUL"
	Draw     Icon = "DRAW"
	Pool     Icon = "POOL"
	Comeback Icon = "COMEBACK"
	Gate     Icon = "GATE"
	Return   Icon = "RETURN"
	Treasure Icon = "TREASURE"
	Shot     Icon = "SHOT"
	Choice   Icon = "CHOICE"
	Standby  Icon = "STANDBY"
)

// A Card is a printed card. Set its numbers, and then call [Card.Read].
type Card struct {
	Type                     Type
	Colour                   Colours
	Level, Cost, Power, Soul int
	Code, Name               string

	// Tags are what a text can ask for: the type, colour, name, traits and icons.
	Tags []string
	// PlainName is the name as a text would quote it.
	PlainName string
	Icons     []Icon
	Abilities []ability.Ability
	Backup    grammar.Backup
	Copies    grammar.Copies
	// Assist is set on a character with that keyword, and Counter on an event with it.
	Assist, Counter bool
	// Unplayable is set on an event with unmodelled text, as half of its effect would be another card.
	Unplayable bool

	// Lines are those that give an ability or the Backup, in the order of their bits in an [ability.Lines].
	Lines      []string
	BackupLine ability.Lines
	// These hold the lines and the icons that the card plays without.
	Unmodelled, UnknownIcons []string
}
