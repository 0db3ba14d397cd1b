package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/advise"
)

type (
	// A SkillCosts holds the lowest true cost of each level of a skill.
	SkillCosts = advise.SkillCosts
	// A SizeCost is a deck size that works, and its lowest minimum cost.
	SizeCost = advise.SizeCost
	// A Tradeoff is a choice of levels that has a deck, and in which no level can be raised.
	Tradeoff = advise.Tradeoff
)

// Unreached is the cost of a level that has no deck.
const Unreached = advise.Unreached

// Levels returns the highest level that each of the set's skills can reach, in
// the data's order, with the rest of the query held. A skill that the query
// lacks is added to it. Level 0 means that there is no such deck.
//
// Unlike other searches, it accepts a query with no skill yet.
func Levels(ctx context.Context, set *dataset.Set, q Query) ([]Goal, error) {
	return advise.Levels(ctx, set, q)
}

// LevelCosts returns the costs of each of the set's skills, in the data's order. As
// with [Levels] the rest of the query is held, and it may have no skill yet. Its
// cap is left out.
func LevelCosts(ctx context.Context, set *dataset.Set, q Query) ([]SkillCosts, error) {
	return advise.LevelCosts(ctx, set, q)
}

// Sizes returns each size at which the query has a deck, smallest first. A slot
// may stay empty in the game, so a smaller deck is often a cheaper one.
func Sizes(ctx context.Context, set *dataset.Set, q Query) ([]SizeCost, error) {
	return advise.Sizes(ctx, set, q)
}

// Tradeoffs returns every best choice of levels for the query's skills, whatever
// levels it asks for, under its options. They are in the order of their levels.
func Tradeoffs(ctx context.Context, set *dataset.Set, q Query) ([]Tradeoff, error) {
	return advise.Tradeoffs(ctx, set, q)
}
