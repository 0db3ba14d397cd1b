package solver

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"supportdeck/dataset"
)

// acquisitions finds the single cards that would give an empty search in a
// collection a deck. Each such deck holds the new copy, or it would be a deck
// already. So fillers that help alike give the same decks but for that slot, and
// one search serves them all.
func (d *diagnoser) acquisitions() []Fix {
	if !d.catalog.inCollection {
		return nil
	}
	s := acquisitionSearch{diagnoser: d, carriers: map[dataset.CardID]bool{}, outcomes: map[contribution]outcome{}}
	for _, skill := range d.skills {
		for _, carrier := range skill.Carriers {
			s.carriers[carrier.CardID] = true
			s.needed |= dataset.AffiliationsOf(carrier.Needs...)
		}
	}
	var fixes []Fix
	for _, card := range s.mostHelpfulFirst() {
		// Evolving a card gives less than obtaining it evolved, for the old copy
		// goes. So only a state that works when obtained is worth a second search.
		obtained, evolved := false, false
		for state := dataset.Base; state <= s.highestState(card) && (!obtained || !evolved); state++ {
			if !s.promising(card, state) {
				continue
			}
			if !obtained {
				fixes, obtained = append(fixes, s.obtainFix(Placed{card, state})), true
			}
			if !evolved {
				before := len(fixes)
				fixes = s.appendEvolveFix(fixes, Placed{card, state})
				evolved = len(fixes) > before
			}
		}
	}
	sortBy(fixes, func(a, b Fix) int {
		return cmp.Or(a.Cheapest-b.Cheapest, len(a.Query.Obtain)-len(b.Query.Obtain), compareCounts(b.Count, a.Count))
	})
	return fixes
}

// compareCounts takes decks that were not counted for a tie.
func compareCounts(a, b *big.Int) int {
	if a == nil || b == nil {
		return 0
	}
	return a.Cmp(b)
}

// An acquisitionSearch tries obtaining each card, with as few searches as it can.
type acquisitionSearch struct {
	*diagnoser
	// carriers and needed cover every carrier of the query's skills.
	carriers map[dataset.CardID]bool
	needed   dataset.Affiliations
	outcomes map[contribution]outcome
	// useless are the contributions that gave no deck.
	useless []contribution
}

// A contribution is what a new card would bring to a deck. Cards with equal ones
// give the same decks, so the search for one is kept for the others.
type contribution struct {
	// carrier is set for a carrier, which is like no other card.
	carrier      dataset.CardID
	affiliations dataset.Affiliations
	value        dataset.Tenths
	// cost is 0 without a cap.
	cost int
}

func (c contribution) noBetterThan(other contribution) bool {
	return (c.carrier == dataset.CardID{} || c.carrier == other.carrier) &&
		other.affiliations.HasAll(c.affiliations) && c.value <= other.value && c.cost >= other.cost
}

// An outcome is the number of decks that a contribution gives, if any, and the lowest
// cost of the other cards in one.
type outcome struct {
	works  bool
	count  *big.Int
	others int
}

// mostHelpfulFirst lists each card once, so that a few failures rule out many.
func (s *acquisitionSearch) mostHelpfulFirst() []dataset.Card {
	seen := map[dataset.CardID]bool{}
	var cards []dataset.Card
	for _, card := range s.catalog.set.Cards {
		if !seen[card.CardID] && (s.carriers[card.CardID] || s.pinned(card.CardID) || s.asked.allowsRarity(card.Rarity)) {
			cards, seen[card.CardID] = append(cards, card), true
		}
	}
	sortBy(cards, func(a, b dataset.Card) int {
		return cmp.Or(b.Rarity-a.Rarity, (b.Affiliations&s.needed).Len()-(a.Affiliations&s.needed).Len(), a.Cost-b.Cost)
	})
	return cards
}

// promising reports whether obtaining the card in that state gives a deck. It
// asks about emax first, which costs the same as the states below it, and whose
// failure rules them out unless the card is pinned.
func (s *acquisitionSearch) promising(card dataset.Card, state dataset.State) bool {
	if s.pinned(card.CardID) {
		return s.search(Placed{card, state}).works
	}
	evolved := min(max(state, dataset.Emax), s.highestState(card))
	return s.outcome(Placed{card, evolved}).works && s.outcome(Placed{card, state}).works
}

// highestState returns the last state of a card that the query lets into a deck.
func (s *acquisitionSearch) highestState(card dataset.Card) dataset.State {
	if s.rules == bestRules && !s.pinned(card.CardID) {
		return s.asked.lastState(card)
	}
	return card.BestState()
}

// pinned reports whether a new copy of the card may change a pin. What it then
// gives says nothing of any other card.
func (s *acquisitionSearch) pinned(card dataset.CardID) bool {
	return slices.Contains(s.asked.Pins, Placement{card, BestState})
}

func (s *acquisitionSearch) outcome(card Placed) outcome {
	if s.pinned(card.CardID) {
		return s.search(card)
	}
	c := contribution{affiliations: card.Affiliations & s.needed, value: card.ValueAt(s.asked.tier().state(card.State))}
	if s.carriers[card.CardID] {
		c.carrier = card.CardID
	}
	if s.asked.Capped() {
		c.cost = card.CostAt(card.State)
	}
	known, searched := s.outcomes[c]
	if searched || slices.ContainsFunc(s.useless, c.noBetterThan) {
		return known
	}
	known = s.search(card)
	if !known.works && s.asked.allowsRarity(card.Rarity) {
		s.useless = append(s.useless, c)
	}
	s.outcomes[c] = known
	return known
}

func (s *acquisitionSearch) search(card Placed) outcome {
	fix, works := s.measure(s.obtaining(card))
	return outcome{works, fix.Count, fix.Cheapest - card.CostAt(card.State)}
}

func (s *acquisitionSearch) obtaining(card Placed) Query {
	q := s.asked
	q.Obtain = append(slices.Clone(q.Obtain), card.Placement())
	return q
}

func (s *acquisitionSearch) obtainFix(card Placed) Fix {
	text := "Obtain " + card.String()
	if card.State != dataset.Base {
		text += " and " + evolutionText("it", card.State)
	}
	outcome := s.outcome(card)
	cost := outcome.others + card.CostAt(card.State)
	return Fix{Text: text, Query: s.obtaining(card), Count: outcome.count, Cheapest: cost, CheapestBuild: cost}
}

func (s *acquisitionSearch) appendEvolveFix(fixes []Fix, card Placed) []Fix {
	if held := s.catalog.holdingsOf(card.CardID); len(held) == 0 || held[0].State >= card.State {
		return fixes
	}
	q := s.asked
	q.Evolve = append(slices.Clone(q.Evolve), card.Placement())
	return s.appendFix(fixes, evolutionText(card.String(), card.State), q)
}

func evolutionText(subject string, state dataset.State) string {
	if state == dataset.Awakened {
		return "awaken " + subject
	}
	return fmt.Sprintf("evolve %s to %s", subject, state)
}
