package ability

// A Step is one thing that an ability does. Its Op says which other fields it reads.
type Step struct {
	Op        Op
	Cards     Cards
	To        Place
	Amount    Amount
	Modifiers []Modifier
	Duration  Duration
	If        []Condition
	Steps     []Step
}

// Op is a kind of step.
type Op uint8

// The steps that act, and then those that hold other steps.
const (
	// Choose picks Cards for later steps.
	Choose Op = iota + 1
	// Look and Reveal show Cards, and leave them where they are.
	Look
	Reveal
	// Move puts Cards in the place To.
	Move
	// SetState turns Cards to the state of To.
	SetState
	// Modify gives Cards its Modifiers for a Duration.
	Modify
	// Shuffle shuffles the deck that Cards names.
	Shuffle
	// Damage deals Amount to the opponent.
	Damage
	// TriggerChecks sets the number of trigger checks in this attack to Amount.
	TriggerChecks
	// PayCost pays the ability's cost.
	PayCost

	// Block runs its steps if its conditions hold.
	Block
	// May runs its steps if the player wishes.
	May
	// IfDone runs its steps if the step before it was done in full.
	IfDone
	// Repeat runs its steps Amount times.
	Repeat
	// OneOf runs the one of its steps that the player chooses.
	OneOf
)

// Shows reports whether the step's cards become those that are [Seen].
func (s *Step) Shows() bool {
	fromAnEnd := s.Cards.Pick == Top || s.Cards.Pick == Bottom
	return fromAnEnd && s.To.Zone != Hand && s.To.Zone != Stock && s.To.Zone != Markers
}

// A Place is where a card goes, among its owner's zones.
type Place struct {
	Zone   Zone
	Bottom bool
	// Slots are those to choose from on the stage. With none, it is the slot that the ability's card was in.
	Slots Slots
	// Previous asks for the slot that the trigger's card was in.
	Previous bool
	// Open asks for an empty slot, and Faced for one with a character opposite.
	Open, Faced bool
	State       State
}

// Duration is how long a Modify step lasts.
type Duration uint8

// The durations.
const (
	// Always is for a continuous ability.
	Always Duration = iota
	ThisTurn
	OpponentsNextTurn
)

// A Modifier adds an amount to a stat, or with Grant gives an ability.
type Modifier struct {
	Stat   Stat
	Amount Amount
	Grant  *Ability
}

// A Stat is a number that a card has. Those after Level are true when above 0.
type Stat uint8

// The stats.
const (
	Power Stat = iota + 1
	Soul
	Level
	NoFrontalAttack
	NoSideAttack
	NoDirectAttack
	NoSideAttackPenalty
	NoReverse
	NoStand
	NoMove
	NoOpponentsChoice
	NoColourNeeded
	NoPlay
	// These bar the card's own player, or the opponent, from playing something from the hand.
	NoOwnEvents
	NoOwnBackups
	NoOpponentsEvents
	NoOpponentsBackups
)
