// Package frontier chooses a deck's skills, their levels and its size. A choice is
// a level for each skill. [Atlas] finds each choice that is worth its cost, and
// [Best] the unbeaten ones that score most.
//
// Both are one walk over the choices, which rests on one fact: a deck for a choice
// serves every lower choice too. So what an opening, a choice of carriers, is known
// to cost at least, it costs at least in every higher choice. The walk hands these
// bounds up, and asks package cover only about the openings that could still win.
//
// [Plan] takes the openings of one given choice, and finds the deck that is easiest to get.
package frontier

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/cover"
)

// MaxSize is the most cards that a deck holds.
const MaxSize = cover.MaxSlots + 1

// A Problem is the cards on offer, and the skills to choose from.
type Problem struct {
	// Cards may take the free slots.
	Cards []Card
	// Pins are in every deck. They use up none of the copies of Cards.
	Pins   []Card
	Skills []Skill
	// Size is the most cards, and MaxCost the highest cost. Both count the pins.
	// MaxCost is at most [cover.NoBudget].
	Size, MaxCost int
}

// A Card is a card in one state.
type Card struct {
	cover.Item
	State dataset.State
	// Flexible lets the card be in any lower state too, at the same cost.
	Flexible bool
	Opposition
}

// An Opposition says which cards may share a deck. Its sets of skills have a bit for
// each index in [Problem.Skills]. A pin has none: leave out the cards that it bars.
type Opposition struct {
	// Carries has the card's skills that have an opposite, and Bars those opposites.
	Carries, Bars uint64
}

// allowedBy reports whether the card may join cards that bar those skills.
func (o Opposition) allowedBy(barred uint64) bool { return o.Carries&barred == 0 }

// asFreeAs reports whether the card may join any cards that another may.
func (o Opposition) asFreeAs(other Opposition) bool { return o.Carries&^other.Carries == 0 }

// A Skill is a skill whose level is to be chosen.
type Skill struct {
	// MinLevel is 0 if a deck may go without the skill. With MaxLevel 0 it plays no part.
	MinLevel, MaxLevel int
	// Weight is the score of each level.
	Weight   int
	Carriers []Carrier
}

// A Carrier is a card that brings a skill.
type Carrier struct {
	Needs []dataset.Affiliation
	// Thresholds are in whole points, one for each level.
	Thresholds []int
	// Forms are the indexes in [Problem.Cards] of the card in each state on offer.
	// A pin has none.
	Forms []int
}

// A Deck is the cheapest one for a choice. Of equally cheap decks it takes the
// fewest base copies to make, and then has the fewest awakened cards.
type Deck struct {
	// Levels has one for each of the problem's skills.
	Levels []uint8
	// Picks are the cards beside the pins.
	Picks []Pick
	Cost  int
	// Maximal is true for a row of an [Atlas] that no deck beats.
	Maximal bool

	fullCost fullCost
}

// A Pick is an index in [Problem.Cards], and the state that a deck needs it in.
type Pick struct {
	Card  int
	State dataset.State
}
