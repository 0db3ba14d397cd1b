// Package stats counts a set's cards and profiles, and writes the statistics
// files of the original Support Deck Builder. A card that the data lists twice
// counts twice, as it does there.
package stats

import (
	"maps"
	"slices"

	"supportdeck/dataset"
)

// A Tally counts some cards, and their profiles.
type Tally struct{ Cards, Profiles int }

func (t *Tally) add(cards int) {
	if cards > 0 {
		t.Cards += cards
		t.Profiles++
	}
}

// A Breakdown is a tally in all and by rarity.
type Breakdown struct {
	Tally `json:"All"`
	// ByRarity is indexed by stars, so its first element is unused.
	ByRarity [dataset.MaxRarity + 1]Tally
}

func (b *Breakdown) add(rarity, cards int) {
	b.Tally.add(cards)
	b.ByRarity[rarity].add(cards)
}

// A CostCount is the number of cards of one cost.
type CostCount struct{ Cost, Cards int }

// A Summary holds every statistic of a set.
type Summary struct {
	All Breakdown
	// Awakening covers the cards that can awaken.
	Awakening Breakdown
	// ByCount[n] covers the cards with exactly n affiliations.
	ByCount []Tally
	// ByCost has each cost that a card has, lowest first.
	ByCost []CostCount
	// Together[a][b] is the number of cards with both affiliations, and so
	// Together[a][a] of those with a.
	Together [][]int
}

// Summarize counts the set.
func Summarize(set *dataset.Set) Summary {
	s := Summary{Together: make([][]int, len(set.Affiliations))}
	for a := range s.Together {
		s.Together[a] = make([]int, len(set.Affiliations))
	}
	costs := map[int]int{}
	for _, profile := range set.Profiles() {
		cards, awakening := len(profile.Members), 0
		for _, card := range profile.Members {
			costs[card.Cost]++
			if card.CanAwaken {
				awakening++
			}
		}
		s.All.add(profile.Rarity, cards)
		s.Awakening.add(profile.Rarity, awakening)
		for len(s.ByCount) <= profile.Affiliations.Len() {
			s.ByCount = append(s.ByCount, Tally{})
		}
		s.ByCount[profile.Affiliations.Len()].add(cards)
		for a := range profile.Affiliations.All() {
			for b := range profile.Affiliations.All() {
				s.Together[a][b] += cards
			}
		}
	}
	for _, cost := range slices.Sorted(maps.Keys(costs)) {
		s.ByCost = append(s.ByCost, CostCount{cost, costs[cost]})
	}
	return s
}

// With counts the cards that have at least these affiliations.
func With(set *dataset.Set, affiliations dataset.Affiliations) Breakdown {
	var b Breakdown
	for _, profile := range set.Profiles() {
		if profile.Affiliations.HasAll(affiliations) {
			b.add(profile.Rarity, len(profile.Members))
		}
	}
	return b
}
