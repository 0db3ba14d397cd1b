package advise

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/model"
	"supportdeck/solver/internal/query"
)

// acquisitions finds the single cards that would give an empty search in a collection
// a deck: each to obtain or to evolve, in the lowest state that works, and each to free.
func (d *diagnoser) acquisitions() []Fix {
	if !d.catalog.InCollection {
		return nil
	}
	s := newCopySearch(d)
	var fixes []Fix
	for _, card := range s.mostHelpfulFirst() {
		fixes = s.appendObtainFix(fixes, card)
		fixes = s.appendEvolveFix(fixes, card)
	}
	fixes = s.appendFreeFixes(fixes)
	for i := range fixes {
		fixes[i].Gains = d.asked.Skills
	}
	lists.SortBy(fixes, func(a, b Fix) int {
		return cmp.Or(a.Cheapest-b.Cheapest, acquisitionOrder(a)-acquisitionOrder(b), compareCounts(b.Count, a.Count))
	})
	return fixes
}

// acquisitionOrder puts first what asks least of the player.
func acquisitionOrder(fix Fix) int {
	return slices.Index([]query.ChangeKind{query.FreeCard, query.EvolveCard, query.ObtainCard}, fix.Changes[0].Do)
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
		added := query.Placed{Card: card, State: state}
		if !s.outcome(added).works {
			continue
		}
		text := "Obtain " + card.String()
		if state != dataset.Base {
			text += " and " + evolutionText("it", state)
		}
		return append(fixes, s.addedCopyFix(query.ObtainCard, text, added))
	}
	return fixes
}

func (s *copySearch) appendFreeFixes(fixes []Fix) []Fix {
	for _, own := range model.Matched(s.catalog.Set, s.asked.Collection) {
		added := query.Placed{Card: own.Card, State: own.State}
		// The query may have freed some already, and counts those as obtained.
		inUse := own.InUse - lists.Count(s.asked.Obtain, added.Placement())
		if inUse > 0 && s.outcome(added).works {
			text := fmt.Sprintf("Free the %s copy of %s that is in use", own.State, own.Card)
			fixes = append(fixes, s.addedCopyFix(query.FreeCard, text, added))
		}
	}
	return fixes
}

func (s *copySearch) addedCopyFix(kind query.ChangeKind, text string, card query.Placed) Fix {
	change := query.Change{Do: kind, Card: card.CardID, State: card.State}
	outcome := s.outcome(card)
	cost := outcome.others + card.CostAt(card.State)
	return Fix{Text: text, Changes: []query.Change{change}, Query: s.asked.With(change), Count: outcome.count, Cheapest: cost, CheapestBuild: cost}
}

func (s *copySearch) appendEvolveFix(fixes []Fix, card dataset.Card) []Fix {
	held, owned := s.catalog.HoldingsOf[card.CardID]
	if !owned {
		return fixes
	}
	from := s.catalog.Owned[held.Start].State
	for state := from + 1; state <= s.highestState(card); state++ {
		// Evolving a card gives less than obtaining it evolved, for the old copy goes.
		if !s.named(card.CardID) && !s.outcome(query.Placed{Card: card, State: state}).works {
			continue
		}
		change := query.Change{Do: query.EvolveCard, Card: card.CardID, From: from, State: state}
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
