package query

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
)

// A ChangeKind is what a [Change] does to a query.
type ChangeKind string

// Each of these sets a number to the change's Value.
const (
	// SetLevel is for the change's Skill. Level 0 drops it.
	SetLevel      ChangeKind = "level"
	SetSize       ChangeKind = "size"
	SetMaxCost    ChangeKind = "max_cost"
	SetMinRarity  ChangeKind = "min_rarity"
	SetMaxRarity  ChangeKind = "max_rarity"
	SetMinMatches ChangeKind = "min_matches"
)

// Each of these lifts some options, and takes nothing further.
const (
	AllowEvolved  ChangeKind = "allow_evolved"
	AllowAwakened ChangeKind = "allow_awakened"
	AllowOpposed  ChangeKind = "allow_opposed"
	// LeaveSide takes the player for one of no side.
	LeaveSide ChangeKind = "leave_side"
	// Unavoid is for the change's Skill.
	Unavoid ChangeKind = "unavoid"
	// ResetOptions keeps only the skills, the wants, AllowOpposed and the collection.
	ResetOptions ChangeKind = "reset_options"
	// UseAnyCards leaves the collection out.
	UseAnyCards ChangeKind = "any_cards"
)

// Each of these is about the change's Card.
const (
	Unignore  ChangeKind = "unignore"
	Unexclude ChangeKind = "unexclude"
	// Unpin takes out one pin that names State, which may be [BestState].
	Unpin ChangeKind = "unpin"
	// ObtainCard adds a copy in State.
	ObtainCard ChangeKind = "obtain"
	// EvolveCard raises a free copy from From to State, which may be awakened.
	EvolveCard ChangeKind = "evolve"
	// FreeCard takes a copy in State out of its formation. A query counts it as obtained.
	FreeCard ChangeKind = "free"
)

// A Change is one part of a [Fix], as data. Its kind says which fields count.
type Change struct {
	Do          ChangeKind
	Skill       string
	Value       int
	Card        dataset.CardID
	From, State dataset.State
}

// With returns the query after those changes.
func (q Query) With(changes ...Change) Query {
	for _, change := range changes {
		q = change.applyTo(q)
	}
	return q
}

func (c Change) applyTo(q Query) Query {
	card := Placement{c.Card, c.State}
	switch c.Do {
	case SetLevel:
		q = q.WithLevel(c.Skill, c.Value)
	case SetSize:
		q.Size = c.Value
	case SetMaxCost:
		q.MaxCost = c.Value
	case SetMinRarity:
		q.MinRarity = c.Value
	case SetMaxRarity:
		q.MaxRarity = c.Value
	case SetMinMatches:
		q.MinMatches = c.Value
	case AllowEvolved:
		q.BaseOnly = false
	case AllowAwakened:
		q.NoAwakening = false
	case AllowOpposed:
		q.AllowOpposed = true
	case LeaveSide:
		q.Side = ""
	case Unavoid:
		q.Avoid = lists.Without(q.Avoid, c.Skill)
	case ResetOptions:
		plain := WithCollectionOf(NewQuery(q.Skills...), q)
		plain.Wants, plain.AllowOpposed = q.Wants, q.AllowOpposed
		q = plain
	case UseAnyCards:
		q = WithoutCollection(q)
	case Unignore:
		q.Ignore = lists.Without(q.Ignore, c.Card)
	case Unexclude:
		q.Exclude = lists.Without(q.Exclude, c.Card)
	case Unpin:
		q.Pins = lists.WithoutLast(q.Pins, card)
	case ObtainCard, FreeCard:
		q.Obtain = append(slices.Clone(q.Obtain), card)
	case EvolveCard:
		q.Evolve = append(slices.Clone(q.Evolve), card)
	}
	return q
}

// WithoutCollection returns the query for any cards.
func WithoutCollection(q Query) Query {
	q.Collection, q.Obtain, q.Evolve = nil, nil, nil
	return q
}

// WithCollectionOf returns the query for the cards of another.
func WithCollectionOf(q Query, other Query) Query {
	q.Collection, q.Obtain, q.Evolve = other.Collection, other.Obtain, other.Evolve
	return q
}
