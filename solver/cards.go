package solver

import (
	"supportdeck/dataset"
	"supportdeck/solver/internal/advise"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

type (
	// A Build is real cards that make a deck.
	Build = rules.Build
	// A RatedBuild is real cards, and the levels that they give.
	RatedBuild = rules.RatedBuild
	// A Rating says what a deck of real cards does.
	Rating = rules.Rating
	// A RatedSkill is a skill's level in a deck, which may be 0.
	RatedSkill = rules.RatedSkill
	// An OwnedCard is one card of a deck, held against a collection.
	OwnedCard = rules.OwnedCard
	// An Ownership says whether a player can field one card of a deck.
	Ownership = rules.Ownership
)

// A copy counts for one slot only, and for the first of these that it can.
const (
	Free        = rules.Free
	InUse       = rules.InUse
	LessEvolved = rules.LessEvolved
	MoreEvolved = rules.MoreEvolved
	Missing     = rules.Missing
)

// Rate returns the cost, totals and levels of a deck of real cards.
func Rate(set *dataset.Set, cards []Placed) Rating {
	return rules.Rate(set, cards)
}

// Own holds a deck against a collection, card by card. A card that names no state
// takes that of its best owned copy, a free one first. A nil collection owns nothing.
func Own(set *dataset.Set, collection *dataset.Collection, deck []Placement) ([]OwnedCard, error) {
	return rules.Own(set, collection, deck)
}

// HeldPairs returns those of the pairs that a deck holds, even at level 0. Its levels are
// as [Rating.Levels] gives them.
func HeldPairs(pairs []dataset.Pair, levels []Goal) []dataset.Pair {
	return query.HeldPairs(pairs, levels)
}

// Swaps returns the other cards that could take one slot of a build and keep
// every level of the query, cheapest first. Each is in the least evolved state
// that works. A carrier's slot takes only the carriers of its skill.
//
// The cards must be in a [Build]'s order. The query's collection, ignored cards
// and excluded cards apply, and no card adds an opposed pair to those of the other
// slots. Its cap and its filters do not apply.
func Swaps(set *dataset.Set, q Query, cards []Placed, slot int) ([]Placed, error) {
	return advise.Swaps(set, q, cards, slot)
}
