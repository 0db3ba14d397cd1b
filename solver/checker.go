package solver

import (
	"fmt"
	"slices"

	"supportdeck/dataset"
)

// A checker holds the decks of every search against their query. It shares only the
// reading of that query with them: which cards are pinned, excluded and owned, and which
// skills are opposed. A flaw that it finds is a bug.
type checker struct {
	query         Query
	pins          []Placed
	excludedCards []dataset.CardID
	opposed       []dataset.Pair
	// freeCopies is nil without a collection.
	freeCopies func() map[Placement]int
}

func (c *catalog) newChecker(q Query, pins []occupant) checker {
	return checker{q, mapped(pins, func(pin occupant) Placed { return pin.Placed }), c.excluded, q.Opposed(c.set), c.freeCopies}
}

func flaw(what string) error {
	return fmt.Errorf("solver: internal error: found a deck that %s", what)
}

// checkDeck checks a deck of [Solve].
func (c *checker) checkDeck(d *Deck) error {
	q := &c.query
	switch {
	case len(d.Carriers) != len(q.Skills) || len(d.Carriers)+len(d.Fillers) != q.Size:
		return flaw("has the wrong size")
	case q.OverCap(d.MinCost):
		return flaw("is over the cap")
	case q.BaseOnly && !d.Base:
		return flaw("needs evolved cards")
	}
	pins := slices.Clone(c.pins)
	named := make([]Placed, 0, MaxSize)
	var needed dataset.Affiliations
	for i := range d.Carriers {
		carrier := &d.Carriers[i]
		card := Placed{carrier.Card, carrier.State}
		pinned := carrier.Fixed && take(&pins, card)
		switch {
		case carrier.Level < q.Skills[i].Level:
			return flaw("misses a level")
		case !pinned && slices.Contains(q.Ignore, card.CardID):
			return flaw("has an ignored carrier")
		}
		named = append(named, card)
		needed |= dataset.AffiliationsOf(carrier.Needs...)
	}
	for i := range d.Fillers {
		filler := &d.Fillers[i]
		card := Placed{filler.Members[0], filler.State}
		pinned := filler.Fixed && take(&pins, card)
		switch {
		case len(c.excludedCards) > 0 && slices.ContainsFunc(filler.Members, c.excluded):
			return flaw("has an excluded card")
		case !pinned && (!q.allowsRarity(filler.Rarity) || (filler.Affiliations&needed).Len() < q.MinMatches):
			return flaw("has a filler that a filter bars")
		}
		named = append(named, card)
	}
	if len(pins) > 0 {
		return flaw("lacks a pinned card")
	}
	return c.checkCards(named)
}

// checkBuild checks a deck of [Best], [Atlas] or [Plan], and what the search claims for it.
func (c *checker) checkBuild(b *RatedBuild, claimedCost int, claimed []Goal) error {
	q := &c.query
	missed := func(goal Goal) bool { return b.Level(goal.Skill) < goal.Level }
	switch {
	case len(b.Cards) > q.Size:
		return flaw("has the wrong size")
	case q.OverCap(b.Cost):
		return flaw("is over the cap")
	case slices.ContainsFunc(q.Skills, missed) || slices.ContainsFunc(claimed, missed):
		return flaw("misses a level")
	case len(HeldPairs(c.opposed, b.Levels)) > 0:
		return flaw("holds opposed skills")
	case b.Cost != claimedCost:
		return flaw("has another cost than was found")
	}
	pins := slices.Clone(c.pins)
	for _, card := range b.Cards {
		barred := !q.allowsRarity(card.Rarity) ||
			q.BaseOnly && card.State != dataset.Base ||
			q.NoAwakening && card.State == dataset.Awakened
		if !take(&pins, card) && barred {
			return flaw("has a card that a filter bars")
		}
	}
	if len(pins) > 0 {
		return flaw("lacks a pinned card")
	}
	return c.checkCards(b.Cards)
}

// checkCards checks that the player could have the cards.
func (c *checker) checkCards(cards []Placed) error {
	for _, card := range cards {
		switch {
		case c.excluded(card.Card):
			return flaw("has an excluded card")
		case c.freeCopies != nil && count(cards, card) > c.freeCopies()[card.Placement()]:
			return flaw("has more copies of a card than are free")
		}
	}
	return nil
}

// checkSteps carries out a plan's steps on matched holdings, and then fields its deck.
func checkSteps(plan *PlannedDeck, holdings []dataset.Holding, prices Prices) error {
	holdings = slices.Clone(holdings)
	effort := 0
	for _, step := range plan.Steps {
		var err error
		holdings, err = step.applyTo(holdings)
		if err != nil {
			return flaw("has a step that cannot be done: " + err.Error())
		}
		switch step.Do {
		case Obtain:
			effort += step.Copies * prices.of(step.Card)
		case Awaken:
			effort += prices.of(step.Card)
		}
	}
	if effort != plan.Effort {
		return flaw("takes another effort than was found")
	}
	for _, card := range plan.Cards {
		enough := func(held dataset.Holding) bool {
			return held.CardID == card.CardID && held.State == card.State && held.Free() >= count(plan.Cards, card)
		}
		if !slices.ContainsFunc(holdings, enough) {
			return flaw("its steps do not make")
		}
	}
	return nil
}

func (c *checker) excluded(card dataset.Card) bool {
	return slices.Contains(c.excludedCards, card.CardID)
}

// take removes one copy of a card from a list, and reports whether there was one.
func take(cards *[]Placed, card Placed) bool {
	at := slices.Index(*cards, card)
	if at >= 0 {
		*cards = slices.Delete(*cards, at, at+1)
	}
	return at >= 0
}
