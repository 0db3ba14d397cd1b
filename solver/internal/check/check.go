// Package check holds each deck against its query, with code that is too simple to be wrong.
package check

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// A Checker holds the decks of every search against their query. It shares only the
// reading of that query with them: which cards are pinned, excluded and owned, and which
// skills are opposed. A flaw that it finds is a bug.
type Checker struct {
	Query         query.Query
	Pins          []query.Placed
	excludedCards []dataset.CardID
	opposed       []dataset.Pair
	// freeCopies is nil without a collection.
	freeCopies func() map[query.Placement]int
}

// New returns the checker of a model's decks.
func New(m *model.Model) Checker {
	return Checker{m.Query, m.PinnedCards(), m.Excluded, m.Query.Opposed(m.Set), m.FreeCopies}
}

// Flaw returns the error for a deck that does what it must not.
func Flaw(what string) error {
	return fmt.Errorf("solver: internal error: found a deck that %s", what)
}

// Deck checks a deck of [Solve].
func (c *Checker) Deck(d *rules.Deck) error {
	q := &c.Query
	switch {
	case len(d.Carriers) != len(q.Skills) || len(d.Carriers)+len(d.Fillers) != q.Size:
		return Flaw("has the wrong size")
	case q.OverCap(d.MinCost):
		return Flaw("is over the cap")
	case q.BaseOnly && !d.Base:
		return Flaw("needs evolved cards")
	}
	pins := slices.Clone(c.Pins)
	named := make([]query.Placed, 0, query.MaxSize)
	var needed dataset.Affiliations
	for i := range d.Carriers {
		carrier := &d.Carriers[i]
		card := query.Placed{Card: carrier.Card, State: carrier.State}
		pinned := carrier.Fixed && take(&pins, card)
		switch {
		case carrier.Level < q.Skills[i].Level:
			return Flaw("misses a level")
		case !pinned && slices.Contains(q.Ignore, card.CardID):
			return Flaw("has an ignored carrier")
		}
		named = append(named, card)
		needed |= dataset.AffiliationsOf(carrier.Needs...)
	}
	for i := range d.Fillers {
		filler := &d.Fillers[i]
		card := query.Placed{Card: filler.Members[0], State: filler.State}
		pinned := filler.Fixed && take(&pins, card)
		switch {
		case len(c.excludedCards) > 0 && slices.ContainsFunc(filler.Members, c.isExcluded):
			return Flaw("has an excluded card")
		case !pinned && (!query.AllowsRarity(q, filler.Rarity) || (filler.Affiliations&needed).Len() < q.MinMatches):
			return Flaw("has a filler that a filter bars")
		}
		named = append(named, card)
	}
	if len(pins) > 0 {
		return Flaw("lacks a pinned card")
	}
	return c.checkCards(named)
}

// Build checks a deck of [Best], [Atlas] or [Plan], and what the search claims for it.
func (c *Checker) Build(b *rules.RatedBuild, claimedCost int, claimed []query.Goal) error {
	q := &c.Query
	missed := func(goal query.Goal) bool { return b.Level(goal.Skill) < goal.Level }
	switch {
	case len(b.Cards) > q.Size:
		return Flaw("has the wrong size")
	case q.OverCap(b.Cost):
		return Flaw("is over the cap")
	case slices.ContainsFunc(q.Skills, missed) || slices.ContainsFunc(claimed, missed):
		return Flaw("misses a level")
	case len(query.HeldPairs(c.opposed, b.Levels)) > 0:
		return Flaw("holds opposed skills")
	case b.Cost != claimedCost:
		return Flaw("has another cost than was found")
	}
	pins := slices.Clone(c.Pins)
	for _, card := range b.Cards {
		barred := !query.AllowsRarity(q, card.Rarity) ||
			q.BaseOnly && card.State != dataset.Base ||
			q.NoAwakening && card.State == dataset.Awakened
		if !take(&pins, card) && barred {
			return Flaw("has a card that a filter bars")
		}
	}
	if len(pins) > 0 {
		return Flaw("lacks a pinned card")
	}
	return c.checkCards(b.Cards)
}

// checkCards checks that the player could have the cards.
func (c *Checker) checkCards(cards []query.Placed) error {
	for _, card := range cards {
		switch {
		case c.isExcluded(card.Card):
			return Flaw("has an excluded card")
		case c.freeCopies != nil && lists.Count(cards, card) > c.freeCopies()[card.Placement()]:
			return Flaw("has more copies of a card than are free")
		}
	}
	return nil
}

// Steps carries out a plan's steps on matched holdings, and then fields its deck.
func Steps(plan *rules.PlannedDeck, holdings []dataset.Holding, prices query.Prices) error {
	holdings = slices.Clone(holdings)
	effort := 0
	for _, step := range plan.Steps {
		var err error
		holdings, err = rules.ApplyStep(step, holdings)
		if err != nil {
			return Flaw("has a step that cannot be done: " + err.Error())
		}
		switch step.Do {
		case rules.Obtain:
			effort += step.Copies * query.PriceOf(prices, step.Card)
		case rules.Awaken:
			effort += query.PriceOf(prices, step.Card)
		}
	}
	if effort != plan.Effort {
		return Flaw("takes another effort than was found")
	}
	for _, card := range plan.Cards {
		enough := func(held dataset.Holding) bool {
			return held.CardID == card.CardID && held.State == card.State && held.Free() >= lists.Count(plan.Cards, card)
		}
		if !slices.ContainsFunc(holdings, enough) {
			return Flaw("its steps do not make")
		}
	}
	return nil
}

func (c *Checker) isExcluded(card dataset.Card) bool {
	return slices.Contains(c.excludedCards, card.CardID)
}

// take removes one copy of a card from a list, and reports whether there was one.
func take(cards *[]query.Placed, card query.Placed) bool {
	at := slices.Index(*cards, card)
	if at >= 0 {
		*cards = slices.Delete(*cards, at, at+1)
	}
	return at >= 0
}
