package solver

import "supportdeck/solver/internal/query"

type (
	// A Change is one part of a [Fix], as data.
	Change = query.Change
	// A ChangeKind is what a [Change] does to a query.
	ChangeKind = query.ChangeKind
)

// Each of these sets a number to the change's Value.
const (
	SetLevel      = query.SetLevel
	SetSize       = query.SetSize
	SetMaxCost    = query.SetMaxCost
	SetMinRarity  = query.SetMinRarity
	SetMaxRarity  = query.SetMaxRarity
	SetMinMatches = query.SetMinMatches
)

// Each of these lifts some options.
const (
	AllowEvolved  = query.AllowEvolved
	AllowAwakened = query.AllowAwakened
	AllowOpposed  = query.AllowOpposed
	LeaveSide     = query.LeaveSide
	Unavoid       = query.Unavoid
	ResetOptions  = query.ResetOptions
	UseAnyCards   = query.UseAnyCards
)

// Each of these is about the change's Card.
const (
	Unignore   = query.Unignore
	Unexclude  = query.Unexclude
	Unpin      = query.Unpin
	ObtainCard = query.ObtainCard
	EvolveCard = query.EvolveCard
	FreeCard   = query.FreeCard
)
