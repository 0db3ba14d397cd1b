// Package card describes a Weiß Schwarz card, and reads the abilities that the engine plays.
package card

// Type is what kind of card it is.
type Type uint8

// The types of card.
const (
	Character Type = iota + 1
	Event
	Climax
)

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

// A Boost is extra power and soul.
type Boost struct{ Power, Soul int }

// Assist is what a card in the back row gives to those in front of it.
type Assist struct{ Flat, PerLevel int }

// Backup is a counter played from the hand. Its Power is 0 on a card that has none.
type Backup struct{ Power, Level, Cost int }

// A Card is a printed card, with its abilities as numbers.
type Card struct {
	Type                     Type
	Colour                   Colours
	Level, Cost, Power, Soul int
	Assist                   Assist
	Backup                   Backup
	HandEncore               bool

	// Continuous goes to all characters while the climax is in play.
	Continuous Boost
	// Single goes to one character after a draw, when the climax is played.
	Single Boost
	// StockSoul goes to all characters after a card is stocked, when the climax is played.
	StockSoul int

	Icons      []Icon
	Code, Name string
	// CopyLimit is how many cards of this name the text allows, or 0 if it does not say.
	CopyLimit int
	// Unmodelled holds the lines and icons that the card plays without.
	Unmodelled []string
}
