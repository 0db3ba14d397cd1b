package ability

// A Zone is a place where a player's cards lie.
type Zone uint8

// The zones.
const (
	Nowhere Zone = iota
	Stage
	Hand
	Deck
	Stock
	Clock
	LevelZone
	Waiting
	Memory
	ClimaxArea
	Resolution
	// Markers lie under the ability's own card.
	Markers
)

func (z Zone) String() string {
	return [...]string{"nowhere", "stage", "hand", "deck", "stock", "clock", "level", "waiting room", "memory", "climax area", "resolution zone", "markers"}[z]
}

// Slots is a set of stage slots, with a bit for each.
type Slots uint8

// The parts of the stage.
const (
	Middle   Slots = 0b00010
	FrontRow Slots = 0b00111
	BackRow  Slots = 0b11000
	AnySlot        = FrontRow | BackRow
)

// Has reports whether a slot, counted from 0, is in the set.
func (s Slots) Has(slot int) bool { return s>>slot&1 != 0 }

// State is how a character lies.
type State uint8

// The states of a character.
const (
	Standing State = iota
	Rested
	Reversed
)

// Cards describes some cards: those of a source that pass a filter, or a pick of them.
type Cards struct {
	From Source
	// Opponent and Zone say where InZone looks, and Opponent who Player is.
	Opponent bool
	Zone     Zone
	Filter   Filter
	Pick     Pick
	// Count is how many to pick, or with UpTo how many at most.
	Count Amount
	UpTo  bool
}

// A Source is where a description starts.
type Source uint8

// The sources.
const (
	InZone Source = iota
	This
	BattleOpponent
	Facing
	// Subject is the card to which the trigger happened.
	Subject
	// Recipient is the card that an amount is being given to.
	Recipient
	// Chosen are the cards of the last Choose step.
	Chosen
	// Seen are the cards that a step last showed, and Rest those of them not chosen.
	Seen
	Rest
	// Player is no card. It is the subject of a player's events.
	Player

	// The rest refer back to earlier words. The grammar replaces them, so the engine meets none.

	It
	ThatCharacter
	// Discarded are all that the ability has put into the waiting room.
	Discarded
)

// A Pick narrows the cards down.
type Pick uint8

// The picks.
const (
	All Pick = iota
	ByChoice
	// InAnyOrder is all of them, in an order that the player chooses.
	InAnyOrder
	Top
	Bottom
)

// A Filter passes the cards that pass each of its tests.
type Filter []Test

// A Test asks one thing of a card. Its check says which other field it reads.
type Test struct {
	Check   Check
	Text    string
	Bound   *Bound
	Zone    Zone
	Slots   Slots
	State   State
	Filters []Filter
}

// A Check is a kind of test.
type Check uint8

// The checks.
const (
	// HasTag asks for a type, colour, name, trait or icon.
	HasTag Check = iota
	NameContains
	LevelIs
	CostIs
	AnyOf
	NoneOf
	// Other is any card but the ability's own.
	Other
	LiesIn
	TopOfClock

	// The rest hold only on the stage.

	InSlots
	InState
	InFront
	InBattle
	PlacedThisTurn
)
