// Package ability is the language between the cards' text and the engine.
// Package grammar writes it, and package game plays all of it.
package ability

// Kind is when an ability works.
type Kind uint8

// The kinds of ability.
const (
	// Continuous has only Modify steps, which hold for as long as its conditions do.
	Continuous Kind = iota + 1
	// Automatic waits for one of its triggers.
	Automatic
	// Activated is used in the main phase, for its cost.
	Activated
	// Encore brings its card back to the stage, for its cost.
	Encore
	// Played is what an event does when it is played.
	Played
)

// An Ability is a line of text, or one that such a line quotes.
type Ability struct {
	Kind Kind
	// Zone is where its card must be.
	Zone     Zone
	Triggers []Trigger
	// While must hold for it to apply, or to trigger.
	While []Condition
	// PerTurn limits how often it triggers, unless it is 0.
	PerTurn     int
	Cost, Steps []Step
	Text        string
	// Line is the line of its card that it comes from. It is empty if it is granted.
	Line Lines
	// Names are its tests for a card's name or a part of one, and those of the abilities that it grants.
	Names Filter
}

// Lines is a set of a card's lines, with a bit for each.
type Lines uint32

// A Trigger is an event, and the card or player to which it must happen.
type Trigger struct {
	Event   Event
	Subject Cards
}

// An Event is something that happens to a card or to a player. It is not the type of card.
type Event uint8

// The events of cards, and then those of players.
const (
	// Placed is on the stage or in the climax area, from the hand.
	Placed Event = iota
	// Retired is from the stage to the waiting room.
	Retired
	Attacks
	AttacksFrontally
	AttacksFromTheSide
	AttacksDirectly
	Attacked
	AttackEnds
	BecomesReversed
	OpponentReversed
	DealtCancelled
	Triggered
	BacksUp

	UsesAct
	PlaysEvent
	Cancels
	TakesDamage
	LevelsUp
	DrawPhase
	MainPhase
	ClimaxPhase
	AttackPhase
	EncoreStep
	TurnEnds
)

// A Condition compares an amount.
type Condition struct {
	Amount Amount
	Bound  Bound
}

// A Bound is a number's lower or upper limit, or both.
type Bound struct {
	Amount            Amount
	OrLower, OrHigher bool
}

// An Amount is Times a measure, plus Plus. With no measure it is a plain number.
type Amount struct {
	Measure     Measure
	Cards       *Cards
	Times, Plus int
}

// A Measure is something to add up over some cards.
type Measure uint8

// The measures.
const (
	Count Measure = iota + 1
	TotalLevel
	TotalSoul
	// OwnTurn is 1 on the turn of the ability's player, and else 0. It has no cards.
	OwnTurn
)
