package advise

import (
	"cmp"
	"math/big"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// A copySearch tells what one more copy of a card would give a search in a collection
// that has no deck, or none that scores enough. It takes the place of a search for each card in each state.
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
	// lastState is the highest that a new copy may have.
	lastState dataset.State
	// useless are the contributions that gave no deck.
	useless []contribution
}

func newCopySearch(d *diagnoser) *copySearch {
	s := &copySearch{diagnoser: d, lastState: dataset.Awakened, carriers: map[dataset.CardID]bool{}, opposed: map[dataset.CardID]bool{}, outcomes: map[contribution]outcome{}}
	for _, skill := range d.skills {
		for _, carrier := range skill.Carriers {
			s.carriers[carrier.CardID] = true
			s.needed |= dataset.AffiliationsOf(carrier.Needs...)
		}
	}
	if d.reading == query.AsBest {
		for _, pair := range d.asked.Opposed(d.catalog.Set) {
			for _, card := range query.CarriersOf(d.catalog.Set, pair[:]) {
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
	unique query.Placement
	gain   cover.Gain
	// cost is 0 without a cap.
	cost int
}

func (c contribution) noBetterThan(other contribution) bool {
	return (c.unique == query.Placement{} || c.unique.Card == other.unique.Card) &&
		other.gain.Covers(c.gain) && c.cost >= other.cost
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
	same := func(named query.Placement) bool { return named.Card == card }
	return slices.ContainsFunc(s.asked.Pins, same) || slices.ContainsFunc(s.asked.Evolve, same)
}

// mayHelp is false for a card that the rarity limits keep out of every slot.
func (s *copySearch) mayHelp(card dataset.Card) bool {
	return s.carriers[card.CardID] || s.named(card.CardID) || query.AllowsRarity(&s.asked, card.Rarity)
}

// highestState returns the last state of a card that may be of use.
func (s *copySearch) highestState(card dataset.Card) dataset.State {
	if s.reading == query.AsBest && !s.named(card.CardID) {
		return min(s.lastState, query.LastState(&s.asked, card))
	}
	return min(s.lastState, card.BestState())
}

// mostHelpfulFirst lists each card once, so that a few failures rule out many.
func (s *copySearch) mostHelpfulFirst() []dataset.Card {
	cards := model.WithEachCardOnce(s.catalog.Set).Cards
	lists.SortBy(cards, func(a, b dataset.Card) int {
		return cmp.Or(b.Rarity-a.Rarity, (b.Affiliations&s.needed).Len()-(a.Affiliations&s.needed).Len(), a.Cost-b.Cost)
	})
	return cards
}

func (s *copySearch) outcome(card query.Placed) outcome {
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
		fix, works = s.measure(s.asked.With(query.Change{Do: query.ObtainCard, Card: card.CardID, State: card.State}))
	}
	s.outcomes[c] = outcome{works, fix.Count, fix.Cheapest - card.CostAt(card.State)}
	// A carrier that may be no filler, or not in every deck, says nothing of the fillers.
	if !works && !named && !s.opposed[card.CardID] && query.AllowsRarity(&s.asked, card.Rarity) {
		s.useless = append(s.useless, c)
	}
	return s.outcomes[c]
}

// ruledOut asks about emax first, which costs the same as the states below it, so
// that one failure settles them all.
func (s *copySearch) ruledOut(card query.Placed, c contribution, highest dataset.State) bool {
	evolved := query.Placed{Card: card.Card, State: min(dataset.Emax, highest)}
	if card.State < evolved.State && !s.outcome(evolved).works {
		return true
	}
	return slices.ContainsFunc(s.useless, c.noBetterThan)
}

func (s *copySearch) contributionOf(card query.Placed) contribution {
	value := card.ValueAt(model.ValuationOf(&s.asked).State(card.State))
	c := contribution{gain: cover.Gain{Affiliations: card.Affiliations & s.needed, Value: int16(value)}}
	if s.carriers[card.CardID] || s.opposed[card.CardID] || s.named(card.CardID) {
		c.unique = card.Placement()
	}
	if s.asked.Capped() {
		c.cost = card.CostAt(card.State)
	}
	return c
}
