package solver

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"supportdeck/dataset"
)

// acquisitions finds the single cards that would give an empty search in a collection
// a deck: each to obtain or to evolve, in the lowest state that works, and each to free.
func (d *diagnoser) acquisitions() []Fix {
	if !d.catalog.inCollection {
		return nil
	}
	s := newCopySearch(d)
	var fixes []Fix
	for _, card := range s.mostHelpfulFirst() {
		fixes = s.appendObtainFix(fixes, card)
		fixes = s.appendEvolveFix(fixes, card)
	}
	fixes = s.appendFreeFixes(fixes)
	sortBy(fixes, func(a, b Fix) int {
		return cmp.Or(a.Cheapest-b.Cheapest, acquisitionOrder(a)-acquisitionOrder(b), compareCounts(b.Count, a.Count))
	})
	return fixes
}

// acquisitionOrder puts first what asks least of the player.
func acquisitionOrder(fix Fix) int {
	return slices.Index([]ChangeKind{FreeCard, EvolveCard, ObtainCard}, fix.Changes[0].Do)
}

// compareCounts takes decks that were not counted for a tie.
func compareCounts(a, b *big.Int) int {
	if a == nil || b == nil {
		return 0
	}
	return a.Cmp(b)
}

func (s *copySearch) appendObtainFix(fixes []Fix, card dataset.Card) []Fix {
	for state := range s.highestState(card) + 1 {
		added := Placed{card, state}
		if !s.outcome(added).works {
			continue
		}
		text := "Obtain " + card.String()
		if state != dataset.Base {
			text += " and " + evolutionText("it", state)
		}
		return append(fixes, s.addedCopyFix(ObtainCard, text, added))
	}
	return fixes
}

func (s *copySearch) appendFreeFixes(fixes []Fix) []Fix {
	for _, own := range matched(s.catalog.set, s.asked.Collection) {
		added := Placed{own.Card, own.State}
		// The query may have freed some already, and counts those as obtained.
		inUse := own.InUse - count(s.asked.Obtain, added.Placement())
		if inUse > 0 && s.outcome(added).works {
			text := fmt.Sprintf("Free the %s copy of %s that is in use", own.State, own.Card)
			fixes = append(fixes, s.addedCopyFix(FreeCard, text, added))
		}
	}
	return fixes
}

func (s *copySearch) addedCopyFix(kind ChangeKind, text string, card Placed) Fix {
	change := Change{Do: kind, Card: card.CardID, State: card.State}
	outcome := s.outcome(card)
	cost := outcome.others + card.CostAt(card.State)
	return Fix{Text: text, Changes: []Change{change}, Query: s.asked.With(change), Count: outcome.count, Cheapest: cost, CheapestBuild: cost}
}

func (s *copySearch) appendEvolveFix(fixes []Fix, card dataset.Card) []Fix {
	held, owned := s.catalog.holdingsOf[card.CardID]
	if !owned {
		return fixes
	}
	from := s.catalog.owned[held.start].State
	for state := from + 1; state <= s.highestState(card); state++ {
		// Evolving a card gives less than obtaining it evolved, for the old copy goes.
		if !s.named(card.CardID) && !s.outcome(Placed{card, state}).works {
			continue
		}
		change := Change{Do: EvolveCard, Card: card.CardID, From: from, State: state}
		if longer := s.appendFix(fixes, newEdit(evolutionText(card.String(), state), change)); len(longer) > len(fixes) {
			return longer
		}
	}
	return fixes
}

func evolutionText(subject string, state dataset.State) string {
	if state == dataset.Awakened {
		return "awaken " + subject
	}
	return fmt.Sprintf("evolve %s to %s", subject, state)
}
