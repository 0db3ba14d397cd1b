package solver

import (
	"net/url"

	"supportdeck/dataset"
	"supportdeck/solver/internal/enumerate"
	"supportdeck/solver/internal/query"
)

type (
	// A Query says which decks are wanted.
	Query = query.Query
	// A Goal is a skill, by nickname or full name, and the level that it must reach.
	Goal = query.Goal
	// A Want is a skill, by nickname or full name, and how much it matters, from 0 to [dataset.MaxWeight].
	Want = query.Want
	// A Placement is a named card in a state.
	Placement = query.Placement
	// A Placed is a real card in a state that it can reach.
	Placed = query.Placed
	// A Setting is one flag of the CLI, or one pair in a URL.
	Setting = query.Setting
)

const (
	// MaxSize is the number of slots in a support deck.
	MaxSize = query.MaxSize
	// NoCap is the MaxCost that allows any cost.
	NoCap = query.NoCap
	// BestState in a [Placement] stands for the card's best state, or its best owned one.
	BestState = query.BestState
)

// NewQuery returns a query for a full deck with no filter and no cap.
func NewQuery(skills ...Goal) Query {
	return query.NewQuery(skills...)
}

// ParseQuery reads a query from settings named as the CLI's flags are, which is
// also how a URL holds them. Names take the set's own spelling. Other keys are
// left to the caller. A preset becomes its Wants.
//
// It reads all that it can. With an error, the query lacks only the settings
// that the error names. Whether the settings fit together is for
// [Validate] to say.
func ParseQuery(set *dataset.Set, values url.Values) (Query, error) {
	return query.ParseQuery(set, values)
}

// SettingKeys returns the keys that [ParseQuery] reads.
func SettingKeys() []string {
	return query.SettingKeys()
}

// ParsePlacement reads a card as [dataset.Set.FindCard] does, with an optional
// "@STATE" after it.
func ParsePlacement(set *dataset.Set, text string) (Placement, error) {
	return query.ParsePlacement(set, text)
}

// ParseCards reads a deck of named cards, each as [ParsePlacement] does. With an
// error, it still returns the cards that it could read.
func ParseCards(set *dataset.Set, texts []string) ([]Placed, error) {
	return query.ParseCards(set, texts)
}

// Validate returns the error that [Solve] would start with.
func Validate(set *dataset.Set, q Query) error {
	_, err := enumerate.Compile(set, q)
	return err
}
