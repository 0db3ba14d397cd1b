package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/advise"
)

type (
	// A Diagnosis explains why a query has no deck, and what would give it one.
	Diagnosis = advise.Diagnosis
	// A Fix is a changed query that has decks.
	Fix = advise.Fix
	// A MissingSkill is a wanted one that a deck lacks.
	MissingSkill = advise.MissingSkill
	// A Cause is why the best deck lacks a wanted skill.
	Cause = advise.Cause
)

// A missing skill has the first of these causes that holds.
const (
	ByCards    = advise.ByCards
	ByCap      = advise.ByCap
	ByOpposite = advise.ByOpposite
	ByScore    = advise.ByScore
)

// Diagnose returns nil if the query has a deck.
func Diagnose(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	return advise.Diagnose(ctx, set, q)
}

// DiagnoseBest is [Diagnose] for a query of [Best]. It returns nil if
// Best has a deck. All its costs are true costs.
func DiagnoseBest(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	return advise.DiagnoseBest(ctx, set, q)
}

// DiagnoseAtlas is [DiagnoseBest] for a query of [Atlas], in which any skill will do.
func DiagnoseAtlas(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	return advise.DiagnoseAtlas(ctx, set, q)
}

// DiagnosePlan is [DiagnoseBest] for a query of [Plan]. It returns nil if there is a plan.
// Its queries keep the collection.
func DiagnosePlan(ctx context.Context, set *dataset.Set, q Query) (*Diagnosis, error) {
	return advise.DiagnosePlan(ctx, set, q)
}

// WhyNoPlan returns only the Text of [DiagnosePlan], which is far quicker to find than
// the fixes. It is empty if there is a plan.
func WhyNoPlan(ctx context.Context, set *dataset.Set, q Query) (string, error) {
	return advise.WhyNoPlan(ctx, set, q)
}

// MissingSkills says why the first of [Best]'s decks lacks each wanted skill that it does. With no
// deck they are all missing, but none is named if some levels must be reached: see
// [DiagnoseBest]. The skills of the highest weights come first.
func MissingSkills(ctx context.Context, set *dataset.Set, q Query, decks []BestDeck) ([]MissingSkill, error) {
	return advise.MissingSkills(ctx, set, q, decks)
}
