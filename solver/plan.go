package solver

import (
	"context"

	"supportdeck/dataset"
	"supportdeck/solver/internal/optimize"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

type (
	// A PlannedDeck is a deck, and the way to it from what the player owns.
	PlannedDeck = rules.PlannedDeck
	// A Step is one thing that a plan has the player do.
	Step = rules.Step
	// An Action is what a [Step] does.
	Action = rules.Action
	// Prices are the effort of obtaining one base copy of a card, and of awakening one, for each rarity from 1 star up.
	Prices = query.Prices
)

// A step does one of these.
const (
	Obtain = rules.Obtain
	Evolve = rules.Evolve
	Awaken = rules.Awaken
)

// MaxPrice is the highest of [Prices].
const MaxPrice = query.MaxPrice

// DefaultPrices double with each star. They are a guess, and not from the game.
func DefaultPrices() Prices {
	return query.DefaultPrices()
}

// ParsePrices reads prices written as "1,2,4,8,16".
func ParsePrices(text string) (Prices, error) {
	return query.ParsePrices(text)
}

// Plan finds the deck that reaches the query's Skills with the least effort, and of
// those the cheapest. Further ties go to the deck that takes the fewest base copies to
// make, where an owned card that it starts from takes none.
//
// Each card of the deck starts from a free copy in the query's collection, or from a
// base copy, and never goes down a stage. Each stage up to emax uses up one more base
// copy, and owned ones go before any is obtained. Awakening counts as much as one copy.
// Without a collection nothing is owned.
//
// The rest of the query is read as [Best] reads it, but a pin need not be owned, and
// one that names no state takes whichever suits the plan.
//
// Plan returns nil if no deck reaches the levels with any cards. [DiagnosePlan] says why.
func Plan(ctx context.Context, set *dataset.Set, q Query, prices Prices, opts ...Option) (*PlannedDeck, error) {
	return optimize.Plan(ctx, set, q, prices, progressOf(opts))
}
