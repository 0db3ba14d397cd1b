package solver

import (
	"cmp"
	"math/big"
	"slices"

	"supportdeck/dataset"
)

// A copySearch tells what one more copy of a card would give an empty search in a
// collection. It takes the place of a search for each card in each state.
//
// Each such deck holds the new copy, or it would be a deck already. So fillers that
// add the same give the same decks but for that slot, and one search serves them all.
// And a copy gives no deck if one that adds at least as much gave none. Neither holds
// for a card that the query names, which is always searched.
type copySearch struct {
	*diagnoser
	// carriers and needed cover every carrier of the query's skills.
	carriers map[dataset.CardID]bool
	needed   dataset.Affiliations
	// opposed are the cards that bar some others from their deck.
	opposed  map[dataset.CardID]bool
	outcomes map[contribution]outcome
	// useless are the contributions that gave no deck.
	useless []contribution
}

func newCopySearch(d *diagnoser) *copySearch {
	s := &copySearch{diagnoser: d, carriers: map[dataset.CardID]bool{}, opposed: map[dataset.CardID]bool{}, outcomes: map[contribution]outcome{}}
	for _, skill := range d.skills {
		for _, carrier := range skill.Carriers {
			s.carriers[carrier.CardID] = true
			s.needed |= dataset.AffiliationsOf(carrier.Needs...)
		}
	}
	if d.rules == bestRules {
		for _, pair := range d.asked.Opposed(d.catalog.set) {
			for _, card := range carriersOf(d.catalog.set, pair[:]) {
				s.opposed[card] = true
			}
		}
	}
	return s
}

// A contribution is what a new copy would bring to a deck. Equal ones have equal outcomes.
type contribution struct {
	// unique is set for a carrier, an opposed card and a named one, which are like no other. Its state
	// counts even if its value does not: copies in two states can trade slots, which
	// makes two decks.
	unique       Placement
	affiliations dataset.Affiliations
	value        dataset.Tenths
	// cost is 0 without a cap.
	cost int
}

func (c contribution) noBetterThan(other contribution) bool {
	return (c.unique == Placement{} || c.unique.Card == other.unique.Card) &&
		other.affiliations.HasAll(c.affiliations) && c.value <= other.value && c.cost >= other.cost
}

// An outcome is the number of decks that a contribution gives, if any, and the lowest
// cost of the other cards in one.
type outcome struct {
	works  bool
	count  *big.Int
	others int
}

// named reports whether a new copy of the card may change which copy the query pins
// or evolves. A deck may then do without the new copy, or lose an old one.
func (s *copySearch) named(card dataset.CardID) bool {
	return slices.Contains(s.asked.Pins, Placement{card, BestState}) ||
		slices.ContainsFunc(s.asked.Evolve, func(evolved Placement) bool { return evolved.Card == card })
}

// mayHelp is false for a card that the rarity limits keep out of every slot.
func (s *copySearch) mayHelp(card dataset.Card) bool {
	return s.carriers[card.CardID] || s.named(card.CardID) || s.asked.allowsRarity(card.Rarity)
}

// highestState returns the last state of a card that may be of use.
func (s *copySearch) highestState(card dataset.Card) dataset.State {
	if s.rules == bestRules && !s.named(card.CardID) {
		return s.asked.lastState(card)
	}
	return card.BestState()
}

// mostHelpfulFirst lists each card once, so that a few failures rule out many.
func (s *copySearch) mostHelpfulFirst() []dataset.Card {
	cards := withEachCardOnce(s.catalog.set).Cards
	sortBy(cards, func(a, b dataset.Card) int {
		return cmp.Or(b.Rarity-a.Rarity, (b.Affiliations&s.needed).Len()-(a.Affiliations&s.needed).Len(), a.Cost-b.Cost)
	})
	return cards
}

func (s *copySearch) outcome(card Placed) outcome {
	highest := s.highestState(card.Card)
	if !s.mayHelp(card.Card) || card.State > highest {
		return outcome{}
	}
	c := s.contributionOf(card)
	if known, searched := s.outcomes[c]; searched {
		return known
	}
	named := s.named(card.CardID)
	if !named && s.ruledOut(card, c, highest) {
		return outcome{}
	}
	var fix Fix
	works := named || s.mayUse(card)
	if works {
		fix, works = s.measure(s.asked.With(Change{Do: ObtainCard, Card: card.CardID, State: card.State}))
	}
	s.outcomes[c] = outcome{works, fix.Count, fix.Cheapest - card.CostAt(card.State)}
	// A carrier that may be no filler, or not in every deck, says nothing of the fillers.
	if !works && !named && !s.opposed[card.CardID] && s.asked.allowsRarity(card.Rarity) {
		s.useless = append(s.useless, c)
	}
	return s.outcomes[c]
}

// ruledOut asks about emax first, which costs the same as the states below it, so
// that one failure settles them all.
func (s *copySearch) ruledOut(card Placed, c contribution, highest dataset.State) bool {
	evolved := Placed{card.Card, min(dataset.Emax, highest)}
	if card.State < evolved.State && !s.outcome(evolved).works {
		return true
	}
	return slices.ContainsFunc(s.useless, c.noBetterThan)
}

func (s *copySearch) contributionOf(card Placed) contribution {
	c := contribution{affiliations: card.Affiliations & s.needed, value: card.ValueAt(s.asked.tier().state(card.State))}
	if s.carriers[card.CardID] || s.opposed[card.CardID] || s.named(card.CardID) {
		c.unique = card.Placement()
	}
	if s.asked.Capped() {
		c.cost = card.CostAt(card.State)
	}
	return c
}
