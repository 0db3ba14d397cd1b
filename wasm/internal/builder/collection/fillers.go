package collection

import (
	"cmp"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/wasm/internal/cards/cardview"
)

// usefulFillers returns the cards that help some skills' carriers, and carry no skill
// themselves. Those that meet the most needs come first, and of those the cheapest.
func usefulFillers(set *dataset.Set, skills []dataset.Skill) []dataset.Card {
	needsMet := map[dataset.CardID]int{}
	var useful []dataset.Card
	for _, card := range set.Find(dataset.Filter{}) {
		for _, skill := range skills {
			needsMet[card.CardID] += mostNeedsMet(card, skill)
		}
		if needsMet[card.CardID] > 0 && len(set.SkillsOf(card.CardID)) == 0 {
			useful = append(useful, card)
		}
	}
	lists.SortBy(useful, func(a, b dataset.Card) int { return cmp.Or(needsMet[b.CardID]-needsMet[a.CardID], a.Cost-b.Cost) })
	return useful
}

// mostNeedsMet takes the carrier that suits the card, since a deck needs only one for a skill.
func mostNeedsMet(card dataset.Card, skill dataset.Skill) (most int) {
	for _, carrier := range skill.Carriers {
		met := 0
		for _, need := range carrier.Needs {
			if card.Affiliations.Has(need) {
				met++
			}
		}
		most = max(most, met)
	}
	return most
}

func needsOf(skills []dataset.Skill) cardview.Needs {
	var aims []cardview.Aim
	for _, skill := range skills {
		for _, carrier := range skill.Carriers {
			aims = append(aims, cardview.Aim{Carrier: carrier, Level: 1})
		}
	}
	return cardview.NewNeeds(aims)
}
