// Package query is what a player asks: its one type, parser and validator, and its words.
package query

import (
	"slices"

	"supportdeck/dataset"
)

const (
	// MaxSize is the number of slots in a support deck.
	MaxSize = 7
	// NoCap is the [Query.MaxCost] that allows any cost.
	NoCap = -1
	// BestState in a [Placement] stands for the card's best state, or its best
	// owned one in a collection.
	BestState dataset.State = -1
)

// A Query says which decks are wanted. Start from [NewQuery] or [ParseQuery].
//
// The fields are described as [Solve] and its advice read them. [Best] says how it
// and [Atlas] differ, and [Plan] reads them as those do.
type Query struct {
	Skills []Goal
	// Wants are the weights that [Best] and [Better] go by. If there are none, those of
	// the set's first preset hold.
	Wants []Want
	// Avoid lists skills whose carriers count as not being in the set. None may be asked for.
	Avoid []string
	// Side names the player's side, or is "". The other sides' skills are avoided unless
	// they are asked for, and its own has weight 1 unless the wants name it.
	Side string
	// AllowOpposed lets a deck hold both skills of an opposed pair. [Solve] always does.
	AllowOpposed bool
	// Size is the exact number of cards.
	Size int
	// MaxCost caps a deck's minimum cost.
	MaxCost int
	// BaseOnly keeps only the decks that hold with every card valued at base.
	BaseOnly bool
	// NoAwakening bars awakened cards. Only [Best], [Atlas] and [Plan] take it.
	NoAwakening bool
	// MinRarity and MaxRarity bound a filler's rarity. Carriers are exempt.
	MinRarity, MaxRarity int
	// MinMatches is how many of the affiliations that the deck's carriers need,
	// taken together, a filler must have.
	MinMatches int
	// Ignore lists cards that are not used as carriers.
	Ignore []dataset.CardID
	// Exclude lists cards that count as not being in the set.
	Exclude []dataset.CardID
	// Pins are in every deck, and pass every filter. A pin is the carrier of the
	// first of the skills that it carries and that no earlier pin has taken.
	Pins []Placement

	// Collection, if set, limits decks to the cards owned, as they are.
	Collection *dataset.Collection
	// Obtain adds a copy of each of these cards to the collection.
	Obtain []Placement
	// Evolve raises the least evolved free copy of each of these cards.
	Evolve []Placement
}

// A Goal is a skill, by nickname or full name, and the level that it must reach.
type Goal struct {
	Skill string
	Level int
}

// NewQuery returns a query for a full deck with no filter and no cap.
func NewQuery(skills ...Goal) Query {
	return Query{Skills: skills, Size: MaxSize, MaxCost: NoCap, MinRarity: dataset.MinRarity, MaxRarity: dataset.MaxRarity}
}

// Capped reports whether the query has a cost cap.
func (q Query) Capped() bool { return q.MaxCost != NoCap }

// OverCap reports whether a cost breaks the cap. A counted deck's true cost may.
func (q Query) OverCap(cost int) bool { return q.Capped() && cost > q.MaxCost }

// Level returns the level asked of the skill with that nickname, or 0.
func (q Query) Level(nickname string) int { return LevelOf(q.Skills, nickname) }

// LevelOf returns the first level that the goals have for a skill, or 0.
func LevelOf(goals []Goal, nickname string) int {
	for _, goal := range goals {
		if goal.Skill == nickname {
			return goal.Level
		}
	}
	return 0
}

// WithLevel returns a query that asks that level of the skill with that
// nickname. A new skill comes last, and level 0 drops it.
func (q Query) WithLevel(nickname string, level int) Query {
	q.Skills = slices.Clone(q.Skills)
	switch at := slices.IndexFunc(q.Skills, func(goal Goal) bool { return goal.Skill == nickname }); {
	case at >= 0 && level == 0:
		q.Skills = slices.Delete(q.Skills, at, at+1)
	case at >= 0:
		q.Skills[at].Level = level
	case level > 0:
		q.Skills = append(q.Skills, Goal{nickname, level})
	}
	return q
}

// AllowsRarity reports whether the rarity limits let such a card in.
func AllowsRarity(q *Query, rarity int) bool { return q.MinRarity <= rarity && rarity <= q.MaxRarity }

// LastState returns the last state that the query allows of a card that is no pin.
func LastState(q *Query, card dataset.Card) dataset.State {
	switch {
	case q.BaseOnly:
		return dataset.Base
	case q.NoAwakening:
		return dataset.Emax
	}
	return card.BestState()
}

// PreferredStates orders the states for a pin that names none. A pin passes every
// filter, so a state that is barred still comes last.
func PreferredStates(q *Query, card dataset.Card) []dataset.State {
	unawakened := []dataset.State{dataset.Emax, dataset.Evo2, dataset.Evo1, dataset.Base}
	switch {
	case !card.CanAwaken:
		return unawakened
	case q.NoAwakening:
		return append(unawakened, dataset.Awakened)
	}
	return append([]dataset.State{dataset.Awakened}, unawakened...)
}
